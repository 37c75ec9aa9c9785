// Making a setup, and refusing one that can't be played.
import { checkSetup, setupFor } from "../carrom/index.ts";
import { ok, printable, type Refused, type Result, shortened } from "../core/index.ts";
import { refuseWith } from "../words/index.ts";
import { checkName, nameKey } from "../words/names.ts";
import {
  MAX_ENTRANTS,
  MAX_MATCH_SCORE,
  MAX_ROUND_MINUTES,
  MAX_ROUNDS,
  MAX_TITLE_LETTERS,
  MIN_ENTRANTS,
} from "./limits.ts";
import { teamName } from "./queries.ts";
import type { Scores, Team, TournamentSetup } from "./state.ts";

export const DEFAULT_ROUND_CLOCK = { minutes: 45, warningMinutes: 5 } as const;

/** Enough to leave one entrant unbeaten, and at least three. */
export function defaultRounds(entrants: number): number {
  return Math.max(3, Math.ceil(Math.log2(entrants)));
}

/** A Swiss under tournament rules, with any changes. Teams of two make it doubles. */
export function tournamentSetupFor(
  entrants: readonly Team[],
  changes: Partial<TournamentSetup> = {},
): TournamentSetup {
  return {
    title: "",
    entrants,
    format: "swiss",
    rounds: Math.max(defaultRounds(entrants.length), changes.imported?.length ?? 0),
    final: false,
    game: setupFor("tournament", { players: entrants[0]?.length === 2 ? 4 : 2, breaker: "toss" }),
    clock: DEFAULT_ROUND_CLOCK,
    seed: null,
    ...changes,
  };
}

export function isWithin(number: number, least: number, most: number): boolean {
  return Number.isInteger(number) && number >= least && number <= most;
}

export function checkScores(scores: Scores): Refused | undefined {
  if (scores.every((score) => isWithin(score, 0, MAX_MATCH_SCORE))) return undefined;
  return refuseWith("bad-score", "tourney-bad-score", { most: MAX_MATCH_SCORE });
}

export function checkRounds(rounds: number, least: number): Refused | undefined {
  if (isWithin(rounds, least, MAX_ROUNDS)) return undefined;
  return refuseWith("bad-rounds", "tourney-bad-rounds", { least, most: MAX_ROUNDS });
}

export function badEntrantCount(): Refused {
  return refuseWith("bad-entrants", "tourney-count", { least: MIN_ENTRANTS, most: MAX_ENTRANTS });
}

export function checkTitle(typed: string): Result<string> {
  const title = printable(typed.replace(/\s+/g, " ").trim()).normalize();
  if (shortened(title, MAX_TITLE_LETTERS) === title) return ok(title);
  return refuseWith("bad-title", "tourney-title-long", { most: MAX_TITLE_LETTERS });
}

/** A team's names, tidied. `taken` holds the `nameKey` of everybody else, and gains theirs. */
export function checkTeam(typed: Team, size: number, taken: Set<string>): Result<Team> {
  const names: string[] = [];
  for (const each of typed) {
    const name = checkName(each);
    if (!name.ok) return name;
    names.push(name.value);
  }
  if (names.length !== size) {
    const key = size === 1 ? "tourney-needs-one" : "tourney-needs-two";
    return refuseWith("bad-team", key, { name: teamName(names) });
  }
  for (const name of names) {
    if (taken.has(nameKey(name))) return refuseWith("name-taken", "tourney-name-twice", { name });
    taken.add(nameKey(name));
  }
  return ok(names);
}

function checkImported({ imported = [], entrants, format }: TournamentSetup): Refused | undefined {
  if (imported.length > 0 && format === "knockout") {
    return refuseWith("wrong-format", "tourney-not-in-knockout");
  }
  for (const [at, matches] of imported.entries()) {
    const ids = matches.flatMap(({ sides }) => sides).filter((id) => id !== null);
    const areKnown = ids.every((id) => isWithin(id, 0, entrants.length - 1));
    if (ids.length === 0 || !areKnown || new Set(ids).size < ids.length) {
      return refuseWith("bad-import", "tourney-bad-import", { round: at + 1 });
    }
    const refused = matches.map(({ scores }) => scores && checkScores(scores)).find(Boolean);
    if (refused) return refused;
  }
  return undefined;
}

function checkPlay({ game, clock }: TournamentSetup): Refused | undefined {
  if (game.players === 3 || game.practice || game.position || game.handicaps) {
    return refuseWith("bad-setup", "tourney-bad-game");
  }
  const isTimed = ({ minutes, warningMinutes }: NonNullable<typeof clock>): boolean =>
    isWithin(minutes, 1, MAX_ROUND_MINUTES) && isWithin(warningMinutes, 0, minutes - 1);
  if (clock && !isTimed(clock)) {
    return refuseWith("bad-clock", "tourney-bad-clock", { most: MAX_ROUND_MINUTES });
  }
  const checked = checkSetup(game);
  return checked.ok ? undefined : checked;
}

/** The setup with its names and title tidied. `start` takes only one that has passed. */
export function checkTournamentSetup(setup: TournamentSetup): Result<TournamentSetup> {
  if (!isWithin(setup.entrants.length, MIN_ENTRANTS, MAX_ENTRANTS)) return badEntrantCount();
  const leastRounds = setup.format === "swiss" ? setup.imported?.length || 1 : 1;
  const refused =
    checkPlay(setup) ?? checkRounds(setup.rounds, leastRounds) ?? checkImported(setup);
  if (refused) return refused;
  const title = checkTitle(setup.title);
  if (!title.ok) return title;
  const taken = new Set<string>();
  const entrants: Team[] = [];
  for (const typed of setup.entrants) {
    const team = checkTeam(typed, setup.game.players / 2, taken);
    if (!team.ok) return team;
    entrants.push(team.value);
  }
  return ok({ ...setup, title: title.value, entrants });
}
