// Who may come and go, and whom a latecomer plays.
import { ok, type Refused, type Result } from "../core/index.ts";
import { refuseWith } from "../words/index.ts";
import { nameKey } from "../words/names.ts";
import { MAX_ENTRANTS, MIN_ENTRANTS } from "./limits.ts";
import type { MoveOfType, TournamentOutcome } from "./moves.ts";
import { changedMeanwhile, phaseOf, tournamentOver } from "./progress.ts";
import {
  awaitsScore,
  drawOrder,
  entrantName,
  finalOf,
  hasPlayed,
  isActive,
  isBye,
  isRoundInPlay,
  latestMatchOf,
  listedEntrants,
  meetings,
  sittingOut,
  winnerOf,
} from "./queries.ts";
import { badEntrantCount, checkTeam } from "./setup.ts";
import type { EntrantId, Team, TournamentState } from "./state.ts";

export function noChange(): Refused {
  return refuseWith("no-change", "tourney-no-change");
}

function checkNames(state: TournamentState, names: Team, own?: EntrantId): Result<Team> {
  const others = state.entrants.flatMap((entrant, id) =>
    id === own || entrant.removed ? [] : entrant.names,
  );
  return checkTeam(names, state.teamSize, new Set(others.map(nameKey)));
}

/** Those with a bye in the latest round, the lowest in the draw first. */
function byeHolders(state: TournamentState): EntrantId[] {
  const byes = new Set(state.rounds.at(-1)?.matches.flatMap((m) => (isBye(m) ? m.sides[0] : [])));
  return drawOrder(state)
    .filter((id) => byes.has(id) && isActive(state, id))
    .reverse();
}

/** A latecomer joins the round in play if somebody whom they haven't met has no opponent in it. */
function arrive(state: TournamentState, id: EntrantId, wait?: boolean): Result<TournamentOutcome> {
  if (state.ended) return tournamentOver();
  if (state.rounds.length === 0 || latestMatchOf(state, id)) return ok({});
  if (finalOf(state)) return refuseWith("too-late", "tourney-late-final");
  if (state.format === "knockout") {
    const [opponent] = state.rounds.length === 1 ? byeHolders(state) : [];
    return opponent === undefined
      ? refuseWith("too-late", "tourney-late-knockout")
      : ok({ opponent });
  }
  if (wait || !isRoundInPlay(state)) return ok({});
  const haveMet = meetings(state);
  const isNew = id === state.entrants.length;
  const free = [...byeHolders(state), ...sittingOut(state)];
  const opponent = free.find((other) => isNew || !haveMet(id, other));
  return ok(opponent === undefined ? {} : { opponent });
}

export function attemptEntry(
  state: TournamentState,
  move: MoveOfType<"enter">,
): Result<TournamentOutcome> {
  if (state.entrants.length >= MAX_ENTRANTS) return badEntrantCount();
  const names = checkNames(state, move.names);
  if (!names.ok) return names;
  const arrived = arrive(state, state.entrants.length, move.wait);
  return arrived.ok ? ok({ ...arrived.value, names: names.value }) : arrived;
}

/**
 * An opponent left waiting, or given a forfeit in a round that is still in play, plays somebody else
 * who has no match, if they haven't met.
 */
function attemptRemoval(state: TournamentState, id: EntrantId): Result<TournamentOutcome> {
  if (hasPlayed(state, id)) {
    return refuseWith("has-played", "tourney-has-played", { name: entrantName(state, id) });
  }
  if (listedEntrants(state).length <= MIN_ENTRANTS) return badEntrantCount();
  const match = latestMatchOf(state, id);
  if (match && finalOf(state)) return refuseWith("too-late", "tourney-late-final");
  if (!match || isBye(match) || state.ended || state.format === "knockout") return ok({});
  const waiting = match.sides.find((side) => side !== id)!;
  const isFree = awaitsScore(match) || (winnerOf(match) === waiting && isRoundInPlay(state));
  if (!isFree || !isActive(state, waiting)) return ok({});
  const haveMet = meetings(state);
  const opponent = [...byeHolders(state), ...sittingOut(state)].find(
    (other) => !haveMet(waiting, other),
  );
  return ok(opponent === undefined ? {} : { opponent });
}

export function attemptEntrantChange(
  state: TournamentState,
  move: MoveOfType<"come-back" | "withdraw" | "remove" | "rename">,
): Result<TournamentOutcome> {
  const entrant = state.entrants[move.entrant];
  if (!entrant) return changedMeanwhile();
  if (entrant.removed) return move.type === "remove" ? noChange() : changedMeanwhile();
  if (move.type === "remove") return attemptRemoval(state, move.entrant);
  if (move.type === "come-back") {
    return entrant.withdrawn ? arrive(state, move.entrant, move.wait) : noChange();
  }
  if (move.type === "withdraw") {
    if (entrant.withdrawn) return noChange();
    return phaseOf(state) === "over" ? tournamentOver() : ok({});
  }
  const names = checkNames(state, move.names, move.entrant);
  if (!names.ok) return names;
  const isSame = names.value.every((name, at) => name === entrant.names[at]);
  return isSame ? noChange() : ok({ names: names.value });
}
