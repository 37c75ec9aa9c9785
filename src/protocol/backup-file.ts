// A household's players, money, games, tournaments and attempts as one file. docs/backup.md describes it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type CarromRecord, LEVELS } from "../carrom/index.ts";
import { type GameRecord, ok, printable, type Refused, type Result } from "../core/index.ts";
import {
  accountOf,
  type CrapsMove,
  type CrapsOutcome,
  type CrapsSetup,
  MAX_SEATS,
} from "../craps/index.ts";
import {
  checkTournamentSetup,
  MAX_ROUND_MINUTES,
  type TournamentMove,
  type TournamentOutcome,
  type TournamentSetup,
} from "../tournament/index.ts";
import { phrase, type PlainKey, refuseWith, type Words } from "../words/index.ts";
import { attemptSchema } from "./attempts.ts";
import { carromSetupSchema, listOf } from "./carrom.ts";
import { LONGEST_NAME, packedEntries, readCarromEntries } from "./carrom-record.ts";
import { tableRulesSchema } from "./craps.ts";
import { readCrapsEntries } from "./craps-record.ts";
import { causeOf, firstIssue } from "./damage.ts";
import { decodeText } from "./decode-text.ts";
import { tournamentSetupSchema } from "./tournament.ts";
import { readTournamentEntries, type WorkAllowance } from "./tournament-record.ts";
import { wholeNumber, z } from "./zod.ts";

const FORMAT = "parlour-backup";
/** Version 2 added `attempts`, and version 3 tournaments. */
const VERSION = 3;
const MOST_PLAYERS = 1000;
const MOST_TABLES = 50_000;
const MOST_ENTRIES = 1_000_000;
const MOST_ATTEMPTS = 1_000_000;
const MOST_FORMER_SITTERS = 100;

const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
const time = wholeNumber(0, 8e15);
const name = z.pipe(
  z.string().check(z.minLength(1), z.maxLength(LONGEST_NAME)),
  z.transform(printable),
);

const playerSchema = z.object({
  id,
  name,
  total: wholeNumber(0),
  granted: z.int(),
  createdAt: time,
});

const seatSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("person"), name: z.nullable(name), playerId: z.nullable(id) }),
  /** Somebody of another household. */
  z.object({ kind: z.literal("friend"), name: z.nullable(name) }),
  z.object({ kind: z.literal("computer"), level: z.enum(LEVELS) }),
  z.object({ kind: z.literal("open") }),
]);

const anyTable = z.object({
  id,
  seats: listOf(seatSchema, MAX_SEATS),
  formerSitters: listOf(
    z.object({
      seat: wholeNumber(0, MAX_SEATS - 1),
      until: wholeNumber(0),
      sitter: seatSchema,
    }),
    MOST_FORMER_SITTERS,
  ),
  createdAt: time,
  updatedAt: time,
  /** One for each entry. They tell whether two copies of a table have had the same play. */
  moveIds: listOf(id, MOST_ENTRIES),
  entries: listOf(z.unknown(), MOST_ENTRIES),
});

const tableSchema = z.discriminatedUnion("game", [
  z.extend(anyTable, {
    game: z.literal("carrom"),
    setup: carromSetupSchema,
    /** By seat. Null for a game from before hints were counted. */
    hints: z.nullable(listOf(wholeNumber(0), 4)),
    /** What is left of a time limit, in ms. */
    timeLeft: z.optional(z.number().check(z.gte(0))),
    /** The match that it is played for, in a tournament of the same file. */
    tournament: z.optional(
      z.object({ tournamentId: id, match: wholeNumber(0), round: wholeNumber(1) }),
    ),
    /** It is a match of a tournament that is not in the file. */
    loneMatch: z.optional(z.literal(true)),
  }),
  z.extend(anyTable, {
    game: z.literal("tournament"),
    setup: tournamentSetupSchema,
    /** What is left on the round's clock, in ms. */
    timeLeft: z.optional(z.number().check(z.gte(0), z.lte(MAX_ROUND_MINUTES * 60_000))),
    /** Each match's latest game on screen. */
    games: listOf(
      z.object({ match: wholeNumber(0), tableId: id, status: z.enum(["live", "played", "drawn"]) }),
      MOST_TABLES,
    ),
  }),
  z.extend(anyTable, {
    game: z.literal("craps"),
    setup: z.strictObject({ rules: tableRulesSchema, practice: z.literal(false) }),
  }),
]);

const keptAttempt = z.object({ id, playerId: z.nullable(id), at: time, attempt: attemptSchema });

const headingSchema = z.object({ format: z.string(), version: wholeNumber(1) });

const fileSchema = z.object({
  madeAt: time,
  players: listOf(playerSchema, MOST_PLAYERS),
  tables: listOf(tableSchema, MOST_TABLES),
  attempts: z.optional(listOf(keptAttempt, MOST_ATTEMPTS)),
  checksum: z.string(),
});

export type BackupPlayer = z.output<typeof playerSchema>;
export type BackupAttempt = z.output<typeof keptAttempt>;
export type BackupSeat = z.output<typeof seatSchema>;
type StoredTable = z.output<typeof tableSchema>;
type Unpacked<Game, Played> = Omit<Extract<StoredTable, { game: Game }>, "setup" | "entries"> &
  Played;
export type BackupTable =
  | Unpacked<"carrom", CarromRecord>
  | (Unpacked<"tournament", GameRecord<TournamentSetup, TournamentMove, TournamentOutcome>> & {
      /** What its entries come to. The file's own word for it is not read. */
      readonly title: string;
    })
  | Unpacked<"craps", GameRecord<CrapsSetup, CrapsMove, CrapsOutcome>>;

export interface HouseholdBackup {
  readonly madeAt: number;
  readonly players: readonly BackupPlayer[];
  readonly tables: readonly BackupTable[];
  readonly attempts: readonly BackupAttempt[];
}

export function sha256Of(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** The lists as the file has them. A list that a later version added is missing from older files. */
interface WrittenLists {
  readonly players: readonly unknown[];
  readonly tables: readonly unknown[];
  readonly attempts?: readonly unknown[];
}

/** Of the JSON without its spacing, so that a change of line ends is no damage. */
function checksumOf({ players, tables, attempts }: WrittenLists): string {
  const parts = [players, ...tables, attempts].filter((part) => part !== undefined);
  return sha256Of(parts.map((part) => sha256Of(JSON.stringify(part))).join());
}

/** JSON, with one table or attempt on each line. */
export function writeBackup({ madeAt, players, tables, attempts }: HouseholdBackup): string {
  const packed = tables.map((table) =>
    table.game === "carrom" ? { ...table, entries: packedEntries(table) } : table,
  );
  const checksum = checksumOf({ players, tables: packed, attempts });
  const heading = JSON.stringify({ format: FORMAT, version: VERSION, madeAt, checksum, players });
  const lists = Object.entries({ tables: packed, attempts }).map(
    ([list, rows]) => `"${list}":[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]`,
  );
  return `${[heading.slice(0, -1), ...lists].join(",")}}\n`;
}

export function damagedBackup(cause: Words): Refused {
  return refuseWith("damaged", "file-backup-damaged", { cause });
}

const hasTwins = (ids: readonly string[]): boolean => new Set(ids).size < ids.length;

function playersAt({ seats }: Pick<StoredTable, "seats">): string[] {
  return seats.flatMap((seat) => (seat.kind === "person" ? (seat.playerId ?? []) : []));
}

/** Plays a table's entries, and holds its seats and their money against where they lead. */
function readTable(
  table: StoredTable,
  players: readonly BackupPlayer[],
  allowance: WorkAllowance,
): Result<BackupTable> {
  const wrong = (key: PlainKey): Refused => refuseWith("damaged", key);
  if (table.moveIds.length !== table.entries.length || hasTwins(table.moveIds))
    return wrong("file-moves");
  if (hasTwins(playersAt(table))) return wrong("file-two-seats");
  if (table.game === "carrom") {
    if (table.setup.practice || table.seats.length !== table.setup.players)
      return wrong("file-seats");
    const entries = readCarromEntries(table.setup, table.entries);
    return entries.ok ? ok({ ...table, entries: entries.value }) : entries;
  }
  if (table.game === "tournament") {
    if (table.seats.length + table.formerSitters.length > 0) return wrong("file-seats");
    const setup = checkTournamentSetup(table.setup);
    if (!setup.ok) return setup;
    const read = readTournamentEntries(setup.value, table.entries, allowance);
    if (!read.ok) return read;
    const { entries, state } = read.value;
    return ok({ ...table, setup: setup.value, entries, title: state.title });
  }
  const played = readCrapsEntries(table.setup, table.entries);
  if (!played.ok) return played;
  const fits = (seat: BackupSeat, at: number): boolean => {
    const account = accountOf(played.value.state, at);
    if (seat.kind !== "person") return seat.kind === (account ? "friend" : "open");
    return (
      account !== undefined &&
      account.total === players.find((player) => player.id === seat.playerId)?.total
    );
  };
  if (table.seats.length === MAX_SEATS && table.seats.every(fits))
    return ok({ ...table, entries: played.value.entries });
  return wrong("file-money");
}

/** Whether each game's tournament is in the file, and each tournament's games are for its matches. */
function matchesAgree(tables: readonly StoredTable[]): boolean {
  const byId = new Map(tables.map((table) => [table.id, table]));
  return tables.every((table) => {
    if (table.game === "craps") return true;
    if (table.game === "carrom")
      return !table.tournament || byId.get(table.tournament.tournamentId)?.game === "tournament";
    return (
      !hasTwins(table.games.map(({ match }) => String(match))) &&
      table.games.every(({ tableId, match }) => {
        const game = byId.get(tableId);
        const link = game?.game === "carrom" ? game.tournament : undefined;
        return link?.tournamentId === table.id && link.match === match;
      })
    );
  });
}

function readContents(json: unknown, allowance: WorkAllowance): Result<HouseholdBackup> {
  const file = fileSchema.safeParse(json);
  if (!file.success) return damagedBackup(firstIssue(file.error));
  const { madeAt, players, attempts = [], checksum } = file.data;
  const atCraps = file.data.tables.filter(({ game }) => game === "craps").flatMap(playersAt);
  if (
    [players, file.data.tables, attempts].some((rows) => hasTwins(rows.map((row) => row.id))) ||
    hasTwins(atCraps)
  ) {
    return damagedBackup(phrase("file-twice"));
  }
  const learners = new Set([null, ...players.map((player) => player.id)]);
  if (attempts.some(({ playerId }) => !learners.has(playerId)))
    return damagedBackup(phrase("file-changed"));
  if (!matchesAgree(file.data.tables)) return damagedBackup(phrase("file-wrong-match"));
  const tables: BackupTable[] = [];
  for (const stored of file.data.tables) {
    const table = readTable(stored, players, allowance);
    if (!table.ok) {
      if (allowance.left < 0) return table;
      const { game } = stored;
      const cause = causeOf(table.error);
      if (game === "tournament") return damagedBackup(phrase("file-bad-tournament", { cause }));
      return damagedBackup(
        phrase("file-bad-game", { number: String(tables.length + 1), game, cause }),
      );
    }
    tables.push(table.value);
  }
  if (checksum === checksumOf(json as WrittenLists))
    return ok({ madeAt, players, tables, attempts });
  return damagedBackup(phrase("file-changed"));
}

/** Nothing in the file is believed until every game in it has been played through its engine. */
export function readBackup(bytes: Uint8Array, mostWork = Infinity): Result<HouseholdBackup> {
  const text = decodeText(bytes);
  const notABackup = refuseWith("not-a-backup", "file-not-backup");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return text.includes(FORMAT) ? damagedBackup(phrase("file-cut-short")) : notABackup;
  }
  const { data: heading } = headingSchema.safeParse(json);
  if (heading?.format === "parlour-carrom") {
    return refuseWith("not-a-backup", "file-is-record");
  }
  if (heading?.format !== FORMAT) return notABackup;
  if (heading.version <= VERSION) return readContents(json, { left: mostWork });
  return refuseWith("too-new", "file-backup-newer");
}
