import {
  listed,
  ok,
  refuse,
  unwrap,
  type Refused,
  type Result,
  type Seat,
} from "../../core/index.ts";
import { accountOf, craps, type CrapsEvent } from "../../craps/index.ts";
import type { MoveOf, NumberedEntry } from "../api/games.ts";
import { ABSENT_SHOOTER_MS, READY_MS } from "../limits.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { isPresent, isShared, seatOfPlayer } from "../tables/permissions.ts";
import type { AskedMove, MoveMaker, Newcomer, Referee } from "../tables/referee.ts";

export interface CrapsFacts {
  /** The number of the latest roll's entry, or 0. */
  readonly lastRoll: number;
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

/** Holds a roll for other households' players, but never for longer than `READY_MS`. */
function waitForOthers(table: LockedCraps, household: string): Refused | undefined {
  const unready = table.row.seats.flatMap((seat, at) => {
    if (seat.kind !== "person" || seat.holders.includes(household)) return [];
    return isPresent(table.row, seat) && !accountOf(table.state, at)?.ready
      ? [seat.name ?? ""]
      : [];
  });
  if (unready.length === 0) return undefined;
  const { now } = table.work;
  const started = table.row.clock;
  const clock = started && "deadline" in started ? started : { deadline: now + READY_MS };
  if (clock.deadline <= now) return undefined;
  table.set({ clock });
  const seconds = Math.ceil((clock.deadline - now) / 1000);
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

/** A player's row mirrors their money at the table, so that lists needn't open it. */
async function mirrorMoney(table: LockedCraps, events: CrapsEvent[]): Promise<void> {
  const { transaction } = table.work;
  for (const [at, seat] of table.row.seats.entries()) {
    if (seat.kind !== "person" || seat.playerId === null) continue;
    const left = events.find((event) => event.type === "left" && event.seat === at);
    if (left?.type === "left") {
      await transaction.updatePlayer(seat.playerId, { total: left.total, tableId: null });
      table.setSeat(at, { kind: "open" });
      continue;
    }
    const before = accountOf(table.saved.snapshot.state, at);
    const now = accountOf(table.state, at);
    if (!now || !before) continue;
    if (now.total !== before.total)
      await transaction.updatePlayer(seat.playerId, { total: now.total });
    if (now.granted !== before.granted) {
      // The lifetime figure stays out of the table, where everyone there could read it.
      const { granted } = (await transaction.player(seat.playerId))!;
      const given = now.granted - before.granted;
      await transaction.updatePlayer(seat.playerId, { granted: granted + given });
    }
  }
}

async function afterEntry(
  table: LockedCraps,
  entry: NumberedEntry<"craps">,
  events: CrapsEvent[],
): Promise<void> {
  if (entry.move.type === "roll") {
    table.setFacts({ lastRoll: entry.number });
    table.set({ clock: null });
  }
  if (table.state.shooter !== table.saved.snapshot.state.shooter) {
    table.set({ clock: null, dueAt: null });
  }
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
  const waitingUntil = table.row.dueAt ?? table.work.now + ABSENT_SHOOTER_MS;
  table.set({
    dueAt: standIn(table) === undefined ? null : waitingUntil,
    finished: table.row.seats.every(({ kind }) => kind === "open"),
  });
}

async function onDeadline(table: LockedCraps): Promise<void> {
  const { shooter } = table.state;
  const to = standIn(table);
  if (shooter === null || to === undefined) return;
  unwrap(await table.record(shooter, { type: "pass-dice", to }));
}

async function removePlayer(table: LockedCraps, seat: Seat): Promise<void> {
  unwrap(await table.record(seat, { type: "leave", force: true }));
}

async function expire(table: LockedCraps): Promise<void> {
  for (const [at, { kind }] of table.row.seats.entries()) {
    if (kind === "person") await removePlayer(table, at);
  }
}

/** A player sits at one table at a time, so this first leaves any other, if the bets allow. */
async function takeSeat(
  table: LockedCraps,
  seat: Seat,
  { household, player }: Newcomer,
): Promise<Result<null>> {
  if (!player) return refuse("no-player", "Choose a player to bring their money.");
  const { id: playerId, name, tableId: formerTable } = player;
  const { work } = table;
  if (formerTable !== null) {
    const former = unwrap(await work.openAs("craps", formerTable));
    const left = await former.record(seatOfPlayer(former.row, playerId), { type: "leave" });
    if (!left.ok) return left;
  }
  // Read afresh, since leaving may have refunded a commission.
  const { total } = (await work.transaction.player(playerId))!;
  const sat = await table.record(seat, { type: "sit", rack: total });
  if (!sat.ok) return sat;
  table.setSeat(seat, { kind: "person", holders: [household], playerId, name });
  await work.transaction.updatePlayer(playerId, { tableId: table.row.id });
  return ok(null);
}

export const crapsReferee: Referee<"craps"> = {
  engine: craps,
  snapshotVersion: 1,
  firstFacts: { lastRoll: 0 },
  makers: MAKERS,
  checkMove,
  afterEntry,
  beforeSave,
  onDeadline,
  expire,
  takeSeat,
  async giveSeat(table, seat, to) {
    if (to.kind === "computer") return refuse("bad-seats", "The computer doesn't play craps.");
    return table.record(seat, { type: "leave" });
  },
  removePlayer,
  otherMembers: () => [],
  resultOf: () => null,
};
