// A tournament that is being set up. A reload keeps it.
import { type CarromSetup, setupFor } from "../../../carrom/index.ts";
import type { Result } from "../../../core/index.ts";
import { z } from "../../../protocol/zod.ts";
import {
  checkTournamentSetup,
  DEFAULT_ROUND_CLOCK,
  defaultRounds,
  type Team,
  TOURNAMENT_FORMATS,
  type TournamentFormat,
  type TournamentSetup,
  tournamentSetupFor,
} from "../../../tournament/index.ts";
import {
  RULE_SET_KEYS,
  rulesOf,
  type SavedRules,
  savedRules,
} from "../../carrom/menu/house-rules.ts";
import { rememberedPerTab } from "../../shell/remembered.ts";
import { typedNumber } from "../typed-number.ts";

/** Stored, so only add optional fields. Numbers are as typed, and an empty one is the usual. */
const draftSchema = z.object({
  names: z.string(),
  /** Those of the last tournament that was started. */
  lastNames: z.string(),
  teamSize: z.literal([1, 2]),
  format: z.enum(TOURNAMENT_FORMATS),
  title: z.string(),
  rounds: z.string(),
  final: z.boolean(),
  isDrawn: z.boolean(),
  ruleSet: z.enum(RULE_SET_KEYS),
  /** Saved rules, which take the rule set's place. */
  houseName: z.nullable(z.string()),
  isTimed: z.boolean(),
  minutes: z.string(),
  warningMinutes: z.string(),
});

export type TournamentDraft = z.infer<typeof draftSchema>;

const BLANK: TournamentDraft = {
  names: "",
  lastNames: "",
  teamSize: 1,
  format: "swiss",
  title: "",
  rounds: "",
  final: false,
  isDrawn: true,
  ruleSet: "tournament",
  houseName: null,
  isTimed: true,
  minutes: "",
  warningMinutes: "",
};

export const draft = rememberedPerTab(
  "tournaments.draft",
  BLANK,
  (stored) => draftSchema.safeParse(stored).success,
);

export function changeDraft(changes: Partial<TournamentDraft>): void {
  draft.value = { ...draft.peek(), ...changes };
}

/** A club's rules and clock are kept for its next evening. */
export function putDraftAway(): void {
  changeDraft({
    names: "",
    lastNames: draft.peek().names,
    title: "",
    rounds: "",
    final: BLANK.final,
    isDrawn: BLANK.isDrawn,
  });
}

export function offeredHouseRules(): SavedRules[] {
  return savedRules.value.filter(({ threePlayers }) => !threePlayers);
}

/** Rules that have since been deleted give way to their rule set. */
export function chosenHouseRules({ houseName }: TournamentDraft): SavedRules | undefined {
  return offeredHouseRules().find(({ name }) => name === houseName);
}

export function gameOfDraft(from: TournamentDraft): CarromSetup {
  const house = chosenHouseRules(from);
  return setupFor(house?.ruleSet ?? from.ruleSet, {
    players: from.teamSize === 1 ? 2 : 4,
    breaker: "toss",
    hints: false,
    ...(house && { rules: rulesOf(house), houseName: house.name }),
  });
}

function numberOr(typed: string, usual: number): number {
  return typed.trim() === "" ? usual : typedNumber(typed);
}

/** Without a final between the top two. */
export function roundsFor(
  from: TournamentDraft,
  format: TournamentFormat,
  entrants: number,
): number {
  if (format === "swiss") return numberOr(from.rounds, defaultRounds(entrants));
  return format === "knockout" ? Math.ceil(Math.log2(entrants)) : entrants - 1 + (entrants % 2);
}

export function clockOfDraft(from: TournamentDraft): NonNullable<TournamentSetup["clock"]> {
  const minutes = numberOr(from.minutes, DEFAULT_ROUND_CLOCK.minutes);
  const usualWarning = Math.min(DEFAULT_ROUND_CLOCK.warningMinutes, Math.floor((minutes || 0) / 2));
  return { minutes, warningMinutes: numberOr(from.warningMinutes, usualWarning) };
}

export function setupOfDraft(
  from: TournamentDraft,
  teams: readonly Team[],
  seed: number,
): Result<TournamentSetup> {
  const { title, format } = from;
  return checkTournamentSetup(
    tournamentSetupFor(teams, {
      title,
      format,
      ...(format === "swiss" && { rounds: roundsFor(from, format, teams.length) }),
      final: from.final && format !== "knockout",
      game: gameOfDraft(from),
      clock: from.isTimed ? clockOfDraft(from) : null,
      seed: from.isDrawn ? seed : null,
    }),
  );
}
