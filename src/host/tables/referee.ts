// All that the host knows of a particular game is behind its referee.
import { z } from "zod";
import type { Random, Refused, Result, Seat } from "../../core/index.ts";
import { carromMoveSchema } from "../../protocol/carrom.ts";
import { crapsMoveSchema } from "../../protocol/craps.ts";
import type { VacantSeat } from "../api/connection.ts";
import type { EngineOf, EventOf, GameName, MoveOf, NumberedEntry, StateOf } from "../api/games.ts";
import type { GameResult, SummaryNotes, ViewExtras } from "../api/views.ts";
import type { CarromFacts } from "../carrom/facts.ts";
import { carromReferee } from "../carrom/referee.ts";
import { crapsReferee, type CrapsFacts } from "../craps/referee.ts";
import type { Member, PlayerRow, TableRow } from "../storage/store.ts";
import type { TournamentFacts } from "../tournament/facts.ts";
import { ORGANISER_MOVES } from "../tournament/move-types.ts";
import type { LockedTable } from "./locked-table.ts";

/** What each referee keeps in a table's row. It is stored, so only add optional fields. */
export interface Facts {
  carrom: CarromFacts;
  craps: CrapsFacts;
  tournament: TournamentFacts;
}

export type MoveMaker = "player" | "host";

export interface AskedMove<G extends GameName> {
  readonly household: string;
  readonly seat: Seat;
  readonly move: MoveOf<G>;
  /** The number of the last entry that the player saw. */
  readonly after: number;
  readonly dice: Random | undefined;
}

/** Who is sitting down. Without a player, they play under no name. */
export interface Newcomer {
  readonly household: string;
  readonly player: PlayerRow | null;
}

/** What the host does for one game that its rules can't: those know nothing of people or time. */
export interface Referee<G extends GameName> {
  readonly engine: EngineOf<G>;
  /** Raise it when the state's shape changes, and old snapshots are rebuilt from their entries. */
  readonly snapshotVersion: number;
  /** A snapshot is kept with every so many entries, if the game's recent past is ever needed. */
  readonly snapshotEvery: number | null;
  readonly firstFacts: Facts[G];
  /** Every type of move in the game, and who may make it. */
  readonly makers: Readonly<Record<string, MoveMaker>>;

  /** About how many bytes a state takes, in a game where it grows. A quota is charged for that. */
  sizeOf?(state: StateOf<G>): number;
  /** Who may move at a table that has no seats. */
  checkMayMove?(household: string, row: TableRow<G>): Refused | undefined;
  /** Whether what a move asks for has just been done, so that it is answered and not played. */
  isDoneAlready?(table: LockedTable<G>, asked: AskedMove<G>): Promise<boolean>;
  /** Refuses a move that the rules would allow but the table doesn't. */
  checkMove(table: LockedTable<G>, asked: AskedMove<G>): Refused | undefined;
  /** Keeps seats, clocks and players' money in step with an entry. */
  afterEntry(table: LockedTable<G>, entry: NumberedEntry<G>, events: EventOf<G>[]): Promise<void>;
  /** Brings the clock and `finished` up to date. */
  beforeSave(table: LockedTable<G>): void;
  /** A game that was played for this table has ended, in this same transaction. */
  onGameEnded?(table: LockedTable<G>, gameId: string, result: GameResult): Promise<void>;
  /** When the referee must next act unasked. */
  deadlineOf(row: TableRow<G>): number | null;
  onDeadline(table: LockedTable<G>): Promise<void>;
  /** Ends a guest's table that has been idle for too long. */
  expire(table: LockedTable<G>): Promise<void>;

  /** Refuses to let any seat be given away or left, where the seats are reserved. */
  checkSeatsFree?(row: TableRow<G>): Refused | undefined;
  takeSeat(table: LockedTable<G>, seat: Seat, newcomer: Newcomer): Promise<Result<null>>;
  giveSeat(table: LockedTable<G>, seat: Seat, to: VacantSeat, by: string): Promise<Result<null>>;
  /** Takes a household away from the table, as far as the game allows. */
  leave(table: LockedTable<G>, household: string): Promise<void>;
  /** The seat's player is being deleted, and their money with them. */
  removePlayer(table: LockedTable<G>, seat: Seat): Promise<void>;

  /** Those who have the table in their lists without a seat at it. */
  otherMembers(row: TableRow<G>): Member[];
  resultOf(row: TableRow<G>): GameResult | null;
  notesOf(row: TableRow<G>): SummaryNotes[G];
  extrasFor(household: string, row: TableRow<G>, now: number): ViewExtras[G];
  /** The extras that travel with each entry. Every household is sent the same. */
  newsOf?(row: TableRow<G>, now: number): Partial<ViewExtras[G]>;
}

/** The tournament's joins them when it is first needed, so that a host in a page starts sooner. */
const REFEREES: { [G in GameName]?: Referee<G> } = { carrom: carromReferee, craps: crapsReferee };

/** What a player may send, at any table. */
export const moveSchema: z.ZodType<MoveOf<GameName>> = z.union([
  carromMoveSchema,
  crapsMoveSchema,
  z.looseObject({ type: z.enum(ORGANISER_MOVES) }) as z.ZodType<MoveOf<"tournament">>,
]);

/** IndexedDB ends a transaction that waits for a script, so `transact` loads it and starts again. */
export class RefereeNotLoaded extends Error {
  readonly game: GameName;

  constructor(game: GameName) {
    super(`The referee of ${game} is not loaded.`);
    this.game = game;
  }
}

export async function loadReferee(game: GameName): Promise<void> {
  if (game !== "tournament") return;
  REFEREES.tournament ??= (await import("../tournament/referee.ts")).tournamentReferee;
}

export function refereeOf<G extends GameName>(game: G): Referee<G> {
  const referee: Referee<G> | undefined = REFEREES[game];
  if (referee) return referee;
  throw game === "tournament" ? new RefereeNotLoaded(game) : new Error(`There is no game ${game}.`);
}
