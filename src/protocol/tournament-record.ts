// Checks the entries of a tournament that come from outside, by playing them.
import { canonicalJson, type Entry, ok, type Refused, type Result } from "../core/index.ts";
import {
  isActive,
  MAX_ENTRANTS,
  NO_DICE,
  type Pairing,
  phaseOf,
  tournament,
  type TournamentMove,
  type TournamentOutcome,
  type TournamentSetup,
  type TournamentState,
} from "../tournament/index.ts";
import { refuseWith } from "../words/index.ts";
import { listOf } from "./carrom.ts";
import { causeOf, firstIssue, unplayable } from "./damage.ts";
import { organiserMoveSchema } from "./tournament.ts";
import { wholeNumber, z } from "./zod.ts";

type TournamentEntry = Entry<TournamentMove, TournamentOutcome>;

const index = wholeNumber(0);
const verdict = z.union([
  z.strictObject({ scores: z.tuple([index, index]) }),
  z.strictObject({ forfeit: z.literal([0, 1]) }),
]);
const pairing = z.strictObject({
  sides: z.tuple([index, z.nullable(index)]),
  slot: z.optional(index),
});

const entrySchema = z.strictObject({
  seat: z.literal(0),
  move: z.union([
    organiserMoveSchema,
    z.strictObject({ type: z.literal("screen-result"), match: index, verdict }),
  ]),
  outcome: z.strictObject({
    pairings: z.optional(listOf(pairing, MAX_ENTRANTS)),
    opponent: z.optional(index),
    names: z.optional(listOf(z.string(), 2)),
    title: z.optional(z.string()),
  }),
});

function isLegalRound(
  state: TournamentState,
  round: number,
  pairings: readonly Pairing[],
): boolean {
  const ids = pairings.flatMap(({ sides }) => sides).filter((id) => id !== null);
  return (
    round === state.rounds.length + 1 &&
    phaseOf(state) === "next-round" &&
    ids.length > 0 &&
    new Set(ids).size === ids.length &&
    ids.every((id) => isActive(state, id))
  );
}

/** Any legal round is taken, since a later Parlour may pair differently. A bracket has no choices. */
function checkEntry(
  state: TournamentState,
  { move, outcome }: TournamentEntry,
): Refused | undefined {
  const wrong = (): Refused => refuseWith("damaged", "file-wrong-outcome");
  if (move.type === "pair-round" && state.format !== "knockout") {
    return isLegalRound(state, move.round, outcome.pairings ?? []) ? undefined : wrong();
  }
  const attempted = tournament.attempt(state, 0, move, NO_DICE);
  if (!attempted.ok) return attempted;
  return canonicalJson(attempted.value) === canonicalJson(outcome) ? undefined : wrong();
}

/** How much more checking a file may ask for, in `workOf`'s units. All its tournaments draw on it. */
export interface WorkAllowance {
  left: number;
}

const QUICK_MOVES = new Set(["score", "forfeit", "clear-score", "screen-result", "undo-step"]);
const QUICK_MOVE_SHARE = 1 / 50;

/** A short entry can be slow to check: most moves go through every entrant and every match. */
function workOf({ entrants, rounds }: TournamentState, { type }: TournamentMove): number {
  const size = rounds.reduce((sum, { matches }) => sum + matches.length, entrants.length);
  return QUICK_MOVES.has(type) ? size * QUICK_MOVE_SHARE : size;
}

/** The entries, and the state that they end in. The setup has passed `checkTournamentSetup`. */
export function readTournamentEntries(
  setup: TournamentSetup,
  stored: readonly unknown[],
  allowance: WorkAllowance,
): Result<{ entries: TournamentEntry[]; state: TournamentState }> {
  const entries: TournamentEntry[] = [];
  let state = tournament.start(setup);
  for (const item of stored) {
    const entry = entrySchema.safeParse(item);
    if (!entry.success) return unplayable(entries.length, firstIssue(entry.error));
    allowance.left -= workOf(state, entry.data.move);
    if (allowance.left < 0) return refuseWith("too-large", "file-guest-tournaments");
    const refused = checkEntry(state, entry.data);
    if (refused) return unplayable(entries.length, causeOf(refused.error));
    state = tournament.apply(state, entry.data).state;
    entries.push(entry.data);
  }
  return ok({ entries, state });
}
