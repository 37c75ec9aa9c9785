import { listed, refuse, unwrap, type Refused, type Seat } from "../../core/index.ts";
import {
  accountOf,
  craps,
  isDecision,
  isSameSpot,
  spotAt,
  type CrapsEvent,
} from "../../craps/index.ts";
import type { MoveOf, NumberedEntry } from "../api/games.ts";
import type { WhileAway } from "../api/views.ts";
import { ABSENT_SHOOTER_MS, READY_LAPSE_MS, READY_MS, READY_SLACK_MS } from "../limits.ts";
import type { TableRow } from "../storage/store.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { holds, isPresent, isShared, nameAt } from "../tables/permissions.ts";
import type { AskedMove, MoveMaker, Referee } from "../tables/referee.ts";
import { expire, giveSeat, leave, mirrorMoney, removePlayer, takeSeat } from "./seats.ts";

export interface CrapsFacts {
  /** The number of the latest roll's entry, or 0. */
  readonly lastRoll: number;
  /** When the dice go on from a shooter who is away. */
  readonly passDiceAt?: number | null;
  readonly whileAway?: readonly WhileAway[];
}

type LockedCraps = LockedTable<"craps">;

const MAKERS: Record<MoveOf<"craps">["type"], MoveMaker> = {
  bet: "player",
  set: "player",
  press: "player",
  down: "player",
  on: "player",
  off: "player",
  undo: "player",
  repeat: "player",
  fresh: "player",
  "top-up": "player",
  ready: "player",
  roll: "player",
  sit: "host",
  leave: "host",
  "pass-dice": "host",
};

/** When the wait for the others ends, if the shooter has asked to roll. */
function readyBy({ clock }: TableRow): number | null {
  return clock && "deadline" in clock ? clock.deadline : null;
}

/** Holds a roll for other households' players, but never for longer than `READY_MS`. */
function waitForOthers(table: LockedCraps, household: string): Refused | undefined {
  const unready = table.row.seats.flatMap((seat, at) => {
    if (seat.kind !== "person" || seat.holders.includes(household)) return [];
    return isPresent(table.row, seat) && !accountOf(table.state, at)?.ready
      ? [nameAt(table.row, at) ?? ""]
      : [];
  });
  if (unready.length === 0) return undefined;
  const { now } = table.work;
  const deadline = readyBy(table.row) ?? now + READY_MS;
  if (deadline <= now) return undefined;
  if (!table.row.clock) table.set({ clock: { deadline } });
  const seconds = Math.ceil((deadline - now) / 1000);
  const message = `Waiting for ${listed(unready)}. The dice can go in ${seconds} s at the latest.`;
  return table.refuseAndSave(refuse("not-ready", message));
}

function checkMove(table: LockedCraps, asked: AskedMove<"craps">): Refused | undefined {
  const { household, seat, move, after, dice } = asked;
  if (dice && move.type === "roll" && isShared(household, table.row)) {
    return refuse("shared-table", "Chosen dice can't be rolled at a table with friends.");
  }
  if (after < table.row.facts.lastRoll) {
    return refuse("stale", "The dice have rolled since you saw the table. Look again.");
  }
  if (move.type !== "roll" || seat !== table.state.shooter) return undefined;
  if (after !== table.row.lastEntry) {
    return refuse("stale", "The bets have changed since you saw the table. Look again.");
  }
  return waitForOthers(table, household);
}

function withRoll({ seat, rolls, bets }: WhileAway, events: readonly CrapsEvent[]): WhileAway {
  const summed = [...bets];
  for (const event of events) {
    if (event.seat !== seat || !("bet" in event) || !isDecision(event)) continue;
    const at = summed.findIndex((bet) => isSameSpot(bet, event.bet));
    const net = (summed[at]?.net ?? 0) + event.net;
    summed[at < 0 ? summed.length : at] = { ...spotAt(event.bet.kind, event.bet.number), net };
  }
  return { seat, rolls: rolls + 1, bets: summed };
}

/** Sums up the rolls that each absent player misses, until they next move or see a roll. */
function noteMissedRolls(
  table: LockedCraps,
  entry: NumberedEntry<"craps">,
  events: CrapsEvent[],
): void {
  const { row } = table;
  const { whileAway = [] } = row.facts;
  if (entry.move.type === "pass-dice") return;
  const others = whileAway.filter(({ seat }) => seat !== entry.seat);
  if (entry.move.type !== "roll") return table.setFacts({ whileAway: others });
  const missed = row.seats.flatMap((sitter, seat) => {
    if (sitter.kind !== "person" || seat === entry.seat || isPresent(row, sitter)) return [];
    return withRoll(
      others.find((each) => each.seat === seat) ?? { seat, rolls: 0, bets: [] },
      events,
    );
  });
  table.setFacts({ whileAway: missed });
}

async function afterEntry(
  table: LockedCraps,
  entry: NumberedEntry<"craps">,
  events: CrapsEvent[],
): Promise<void> {
  if (entry.move.type === "roll") {
    table.setFacts({ lastRoll: entry.number });
    table.set({ clock: null, played: true });
  }
  if (table.state.shooter !== table.saved.snapshot.state.shooter) {
    table.setFacts({ passDiceAt: null });
    table.set({ clock: null });
  }
  const isLate = table.work.now > (readyBy(table.row) ?? Infinity) + READY_SLACK_MS;
  if (isLate && entry.seat !== table.state.shooter) table.set({ clock: null });
  noteMissedRolls(table, entry, events);
  await mirrorMoney(table, events);
}

/** Who would take the dice from a shooter who is away. */
function standIn({ row, state: { shooter } }: LockedCraps): Seat | undefined {
  if (shooter === null || isPresent(row, row.seats[shooter])) return undefined;
  return row.seats
    .map((_, step) => (shooter + step) % row.seats.length)
    .find((seat) => isPresent(row, row.seats[seat]));
}

function beforeSave(table: LockedCraps): void {
  const { row, state, work } = table;
  const waitingUntil = row.facts.passDiceAt ?? work.now + ABSENT_SHOOTER_MS;
  const passDiceAt = standIn(table) === undefined ? null : waitingUntil;
  if (passDiceAt !== (row.facts.passDiceAt ?? null)) table.setFacts({ passDiceAt });
  const shooter = row.seats[state.shooter ?? -1];
  const hasGone = isPresent(table.saved, shooter) && !isPresent(row, shooter);
  const hasLapsed = work.now >= (readyBy(row) ?? Infinity) + READY_LAPSE_MS;
  if (hasGone || hasLapsed) table.set({ clock: null });
  table.set({ finished: row.seats.every(({ kind }) => kind === "open") });
}

function deadlineOf(row: TableRow<"craps">): number | null {
  const ready = readyBy(row);
  return row.facts.passDiceAt ?? (ready === null ? null : ready + READY_LAPSE_MS);
}

async function onDeadline(table: LockedCraps): Promise<void> {
  const { shooter } = table.state;
  const to = standIn(table);
  if (shooter === null || to === undefined || !table.row.facts.passDiceAt) return;
  unwrap(await table.record(shooter, { type: "pass-dice", to }));
}

export const crapsReferee: Referee<"craps"> = {
  engine: craps,
  snapshotVersion: 2,
  snapshotEvery: null,
  firstFacts: { lastRoll: 0 },
  makers: MAKERS,
  checkMove,
  afterEntry,
  beforeSave,
  deadlineOf,
  onDeadline,
  expire,
  takeSeat,
  giveSeat,
  leave,
  removePlayer,
  otherMembers: () => [],
  resultOf: () => null,
  notesOf: () => null,
  extrasFor: (household, { seats, facts: { whileAway = [] } }) => ({
    whileAway: whileAway.filter(({ seat }) => holds(household, seats[seat])),
  }),
};
