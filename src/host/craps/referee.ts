import { listed, refuse, unwrap, type Refused, type Seat } from "../../core/index.ts";
import { accountOf, craps, type CrapsEvent } from "../../craps/index.ts";
import type { AskedMove, LockedTable, Mover, Referee } from "../tables/locked-table.ts";
import type { MoveOf, NumberedEntry } from "../api/games.ts";
import { ABSENT_SHOOTER_MS, READY_MS } from "../limits.ts";
import { isPresent } from "../tables/permissions.ts";

type Table = LockedTable<"craps">;

const MOVERS: Record<MoveOf<"craps">["type"], Mover> = {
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
function waitForOthers(table: Table, household: string): Refused | undefined {
  const unready = table.row.seats.flatMap((seat, at) => {
    if (seat.kind !== "person" || seat.holders.includes(household)) return [];
    return isPresent(table.row, seat) && !accountOf(table.state, at)?.ready
      ? [seat.name ?? ""]
      : [];
  });
  if (unready.length === 0) return undefined;
  const { now } = table.at;
  const started = table.row.clock;
  const clock = started && "deadline" in started ? started : { deadline: now + READY_MS };
  if (clock.deadline <= now) return undefined;
  table.set({ clock });
  const seconds = Math.ceil((clock.deadline - now) / 1000);
  const message = `Waiting for ${listed(unready)}. The dice can go in ${seconds} s at the latest.`;
  return refuse("not-ready", message);
}

function checkMove(table: Table, asked: AskedMove<"craps">): Refused | undefined {
  const { household, seat, move, after } = asked;
  if (after < table.row.lastRoll) {
    return refuse("stale", "The dice have rolled since you saw the table. Look again.");
  }
  if (move.type !== "roll" || seat !== table.state.shooter) return undefined;
  if (after !== table.row.lastEntry) {
    return refuse("stale", "The bets have changed since you saw the table. Look again.");
  }
  return waitForOthers(table, household);
}

/** A player's row mirrors their money at the table, so that lists needn't open it. */
async function mirrorMoney(table: Table, events: CrapsEvent[]): Promise<void> {
  const { transaction } = table.at;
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
  table: Table,
  entry: NumberedEntry<"craps">,
  events: CrapsEvent[],
): Promise<void> {
  if (entry.move.type === "roll") table.set({ lastRoll: entry.number, clock: null });
  if (table.state.shooter !== table.saved.snapshot.state.shooter) {
    table.set({ clock: null, dueAt: null });
  }
  await mirrorMoney(table, events);
}

/** Who would take the dice from a shooter who is away. */
function standIn({ row, state: { shooter } }: Table): Seat | undefined {
  if (shooter === null || isPresent(row, row.seats[shooter])) return undefined;
  return row.seats
    .map((_, step) => (shooter + step) % row.seats.length)
    .find((seat) => isPresent(row, row.seats[seat]));
}

function beforeSave(table: Table): void {
  const waitingUntil = table.row.dueAt ?? table.at.now + ABSENT_SHOOTER_MS;
  table.set({
    dueAt: standIn(table) === undefined ? null : waitingUntil,
    finished: table.row.seats.every(({ kind }) => kind === "open"),
  });
}

async function onDeadline(table: Table): Promise<void> {
  const { shooter } = table.state;
  const to = standIn(table);
  if (shooter === null || to === undefined) return;
  unwrap(await table.record(shooter, { type: "pass-dice", to }));
}

async function expire(table: Table): Promise<void> {
  for (const [at, { kind }] of table.row.seats.entries()) {
    if (kind === "person") unwrap(await table.record(at, { type: "leave", force: true }));
  }
}

export const crapsReferee: Referee<"craps"> = {
  engine: craps,
  snapshotVersion: 1,
  movers: MOVERS,
  checkMove,
  afterEntry,
  beforeSave,
  onDeadline,
  expire,
};
