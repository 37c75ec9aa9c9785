// One player's seat at craps. It follows them from table to table.
import { ok, refuse, type Result, type Seat } from "../../core/index.ts";
import {
  accountOf,
  craps,
  isDecision,
  isLocked,
  positionOf,
  type Account,
  type CrapsEvent,
  type CrapsState,
  type CrapsPlayerMove,
  type BetPosition,
  type TableRules,
} from "../../craps/index.ts";
import {
  openTable,
  type Connection,
  type Table,
  type TableUpdate,
  type TableView,
} from "../../host/api/index.ts";

interface TableSeat {
  readonly table: Table<"craps">;
  readonly seat: Seat;
}

type UpdateListener = (update: TableUpdate<"craps">, before: TableView<"craps">) => void;

const EMPTY_ACCOUNT: Account = { rack: 0, total: 0, granted: 0, ready: false };

/** Sits at a table with these rules, or else wherever the player already is. */
async function sitAndOpen(
  connection: Connection,
  playerId: string,
  rules: TableRules | undefined,
): Promise<Result<TableSeat>> {
  const sat = await connection.call("sitAtCraps", { playerId, rules });
  if (!sat.ok) return sat;
  const table = await openTable(connection, "craps", craps, sat.value.tableId);
  return table.ok ? ok({ table: table.value, seat: sat.value.seat }) : table;
}

export class SeatedPlayer {
  readonly #connection: Connection;
  readonly #playerId: string;
  readonly #listeners = new Set<UpdateListener>();
  #tableSeat: TableSeat;
  #decisions = 0;
  #isTableGone = false;

  /** Use `SeatedPlayer.open`. */
  private constructor(connection: Connection, playerId: string, tableSeat: TableSeat) {
    this.#connection = connection;
    this.#playerId = playerId;
    this.#tableSeat = tableSeat;
    this.#relay();
  }

  /** Passes on the news of the present table. */
  #relay(): void {
    let before = this.table.view;
    this.#isTableGone = false;
    this.table.onProblem((problem) => {
      this.#isTableGone = problem?.code === "no-table";
      for (const listener of this.#listeners) listener({ view: before }, before);
    });
    this.table.subscribe((update) => {
      const own = update.step?.events.filter(({ seat }) => seat === this.seat) ?? [];
      this.#decisions += own.filter((event) => "bet" in event && isDecision(event)).length;
      for (const listener of this.#listeners) listener(update, before);
      before = update.view;
    });
  }

  /** Seats a player: at a table with these rules, or else at their own, or else at classic. */
  static async open(
    connection: Connection,
    playerId: string,
    rules?: TableRules,
  ): Promise<Result<SeatedPlayer>> {
    const tableSeat = await sitAndOpen(connection, playerId, rules);
    return tableSeat.ok ? ok(new SeatedPlayer(connection, playerId, tableSeat.value)) : tableSeat;
  }

  /** The table that the player is at now. */
  get table(): Table<"craps"> {
    return this.#tableSeat.table;
  }

  /** The player's seat there. */
  get seat(): Seat {
    return this.#tableSeat.seat;
  }

  /** The game as it stands. */
  get state(): CrapsState {
    return this.table.view.state;
  }

  /** The player's bets against the puck. */
  get position(): BetPosition {
    return positionOf(this.state, this.seat);
  }

  /** The player's money. */
  get account(): Account {
    return (this.isSeated && accountOf(this.state, this.seat)) || EMPTY_ACCOUNT;
  }

  /** How many of the player's bets the dice have decided while this program has run. */
  get decisions(): number {
    return this.#decisions;
  }

  /** The table is no longer in the database, as when an older backup has been restored. */
  get isTableGone(): boolean {
    return this.#isTableGone;
  }

  /** False once another program has moved the player, or removed them. */
  get isSeated(): boolean {
    const isOurs = this.table.view.seats[this.seat]?.playerId === this.#playerId;
    return isOurs && !this.#isTableGone && accountOf(this.state, this.seat) !== undefined;
  }

  /** Whether the dice are with the player, or with someone else of the same household. */
  get mayRoll(): boolean {
    return this.table.view.seats[this.state.shooter ?? this.seat]?.mine ?? false;
  }

  /** Adds a listener, who hears of every move, made here or elsewhere. */
  listen(listener: UpdateListener): void {
    this.#listeners.add(listener);
  }

  /** Makes a move. It is saved by the time that this resolves. */
  async play(move: CrapsPlayerMove): Promise<Result<CrapsEvent[]>> {
    if (!this.isSeated) return refuse("stale", "You have left that table, in another window.");
    const isOurRoll = move.type === "roll" && this.mayRoll;
    return this.table.play(isOurRoll ? (this.state.shooter ?? this.seat) : this.seat, move);
  }

  /** Takes down every bet that can go. It is no refusal if none can. */
  async takeDownAll(): Promise<Result<CrapsEvent[]>> {
    const { puck, bets } = this.position;
    if (bets.every((bet) => isLocked(puck, bet))) return ok([]);
    return this.play({ type: "down", targets: [] });
  }

  /** Goes to a table with these rules, or else to wherever the player now sits. */
  async moveTo(rules?: TableRules): Promise<Result<null>> {
    const former = this.table;
    const sat = await this.#connection.call("sitAtCraps", { playerId: this.#playerId, rules });
    if (!sat.ok) return sat;
    if (sat.value.tableId === former.view.id && this.isSeated) return ok(null);
    await former.close();
    const tableSeat = await sitAndOpen(this.#connection, this.#playerId, undefined);
    if (!tableSeat.ok) return tableSeat;
    this.#tableSeat = tableSeat.value;
    this.#relay();
    return ok(null);
  }

  /** Learns what other programs have done, and follows the player if one has moved them. */
  async catchUp(): Promise<Result<null>> {
    await this.table.refresh();
    return this.isSeated ? ok(null) : this.moveTo();
  }
}
