// Checks the entries of a craps table that come from outside, by playing them.
import { ok, refuse, type Entry, type Result } from "../core/index.ts";
import {
  BET_KINDS,
  craps,
  type CrapsMove,
  type CrapsOutcome,
  type CrapsSetup,
  type CrapsState,
  isSameSpot,
  MAX_SEATS,
  playerAt,
  type Spot,
  spotsOf,
} from "../craps/index.ts";
import { refusalOf } from "../words/index.ts";
import { listOf } from "./carrom.ts";
import { causeOf, firstIssue, unplayable } from "./damage.ts";
import { crapsMoveSchema } from "./craps.ts";
import { wholeNumber, z } from "./zod.ts";

type CrapsEntry = Entry<CrapsMove, CrapsOutcome>;

const seatSchema = wholeNumber(0, MAX_SEATS - 1);
const face = wholeNumber(1, 6);
const storedBet = z.strictObject({
  kind: z.enum(BET_KINDS),
  number: z.optional(z.int()),
  amount: wholeNumber(0),
  called: z.optional(z.enum(["on", "off"])),
});

const entrySchema = z.strictObject({
  seat: seatSchema,
  move: z.union([
    crapsMoveSchema,
    z.strictObject({ type: z.literal("sit"), rack: wholeNumber(0) }),
    z.strictObject({ type: z.literal("pass-dice"), to: seatSchema }),
    z.strictObject({ type: z.literal("leave"), force: z.optional(z.literal(true)) }),
  ]),
  outcome: z.strictObject({
    dice: z.optional(z.tuple([face, face])),
    bets: z.optional(listOf(storedBet, 200)),
  }),
});

/**
 * Why an entry can't be one that a table made. The betting limits aren't asked, since they may
 * be stricter now than when the bet was taken.
 */
function problemBefore(
  state: CrapsState,
  { seat, move, outcome }: CrapsEntry,
  spots: readonly Spot[],
): string | undefined {
  const isSeated = playerAt(state, seat) !== undefined;
  if (move.type === "sit") return isSeated ? "That seat is taken." : undefined;
  if (!isSeated || (move.type === "pass-dice" && !playerAt(state, move.to)))
    return "Nobody is in that seat.";
  if (move.type === "roll" && (seat !== state.shooter || !outcome.dice || move.dice)) {
    return "It is not a roll that the shooter made.";
  }
  const held = [...spots, ...(playerAt(state, seat)?.bets ?? [])];
  const isOnFelt = (bet: Spot): boolean => held.some((spot) => isSameSpot(spot, bet));
  return outcome.bets?.every(isOnFelt) === false ? "This table has no such bet." : undefined;
}

function stateAfter(
  state: CrapsState,
  entry: CrapsEntry,
  spots: readonly Spot[],
): Result<CrapsState> {
  const problem = problemBefore(state, entry, spots);
  if (problem) return refuse("bad-entry", problem);
  const after = craps.apply(state, entry).state;
  const isPaidFor = after.players.every(({ rack }) => Number.isSafeInteger(rack) && rack >= 0);
  return isPaidFor ? ok(after) : refuse("bad-entry", "It bets money that the player doesn't have.");
}

/** The entries, and the state that they end in. */
export function readCrapsEntries(
  setup: CrapsSetup,
  stored: readonly unknown[],
): Result<{ entries: CrapsEntry[]; state: CrapsState }> {
  const spots = spotsOf(setup.rules);
  const entries: CrapsEntry[] = [];
  let state = craps.start(setup);
  for (const item of stored) {
    const entry = entrySchema.safeParse(item);
    const after: Result<CrapsState> = entry.success
      ? stateAfter(state, entry.data, spots)
      : { ok: false, error: refusalOf("bad-entry", firstIssue(entry.error)) };
    if (!after.ok) return unplayable(entries.length, causeOf(after.error));
    state = after.value;
    entries.push(entry.data!);
  }
  return ok({ entries, state });
}
