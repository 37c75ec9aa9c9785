// A carrom game as a file that a player can keep and open again.
import {
  auditEntry,
  carrom,
  type CarromEntry,
  type CarromOutcome,
  type CarromRecord,
  type CarromState,
  type CarromSetup,
  RULE_SETS,
  undoMove,
  undoTargets,
} from "../carrom/index.ts";
import { ok, printable, type Refused, type Result, type Seat } from "../core/index.ts";
import { phrase, refusalOf, refuseWith, type Words } from "../words/index.ts";
import {
  ALL_PIECES,
  carromMoveSchema,
  carromSetupSchema,
  coinSchema,
  listOf,
  piecesSchema,
  pointShape,
  seatSchema,
} from "./carrom.ts";
import { causeOf, firstIssue, unplayable } from "./damage.ts";
import { decodeText } from "./decode-text.ts";
import { wholeNumber, z } from "./zod.ts";

/** Who had a seat up to and including entry number `until`, counted from 1. */
export interface FormerName {
  readonly seat: Seat;
  readonly until: number;
  readonly name: string;
}

export interface RecordFile {
  readonly record: CarromRecord;
  /** Who sat in each seat at the end. */
  readonly names: readonly string[];
  /** Oldest first. It is left out unless a seat changed hands. */
  readonly formerNames?: readonly FormerName[];
}

/** Who sat in each seat when an entry was made. */
export function namesAt({ names, formerNames = [] }: RecordFile, entryNumber: number): string[] {
  return names.map(
    (name, seat) =>
      formerNames.find((former) => former.seat === seat && former.until >= entryNumber)?.name ??
      name,
  );
}

const FORMAT = "parlour-carrom";
/** Version 2 added Quick, house rules, handicaps, three players and longer names. */
const VERSION = 2;
const MEGABYTE = 1024 * 1024;
/** In bytes. A long best of three takes about a quarter of it. */
export const RECORD_FILE_LIMIT = 16 * MEGABYTE;
const MOST_ENTRIES = 20_000;
const MOST_FORMER_NAMES = 100;
/** In UTF-16 units: a player's longest name, with room for the "(2)" of a namesake. */
export const LONGEST_NAME = 500;
const LONGEST_NAME_IN_VERSION_1 = 100;

const outcomeSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("stroke"),
    coins: listOf(z.extend(coinSchema, { pocketed: z.boolean() }), ALL_PIECES),
    striker: z.strictObject({ ...pointShape, pocketed: z.boolean() }),
    touched: z.boolean(),
    directHit: z.optional(wholeNumber(0)),
    duration: z.number().check(z.gte(0), z.lte(600)),
    returned: piecesSchema,
  }),
  z.strictObject({ type: z.literal("flower"), breaker: seatSchema, pieces: piecesSchema }),
  z.strictObject({ type: z.literal("timeout"), returned: piecesSchema }),
  z.strictObject({ type: z.literal("none") }),
]) satisfies z.ZodMiniType<CarromOutcome>;

// An undo names the number of entries that it goes back to, so no state is part of the format.
const entrySchema = z.strictObject({
  seat: seatSchema,
  move: z.union([
    carromMoveSchema,
    z.strictObject({ type: z.literal("timeout") }),
    z.strictObject({ type: z.literal("time-up") }),
    z.strictObject({
      type: z.literal("concede"),
      claimed: z.literal(true),
      claimant: z.optional(seatSchema),
    }),
    z.strictObject({ type: z.literal("undo"), to: wholeNumber(0) }),
  ]),
  outcome: outcomeSchema,
});

const headingSchema = z.object({ format: z.literal(FORMAT), version: wholeNumber(1) });

const nameSchema = z.pipe(z.string().check(z.maxLength(LONGEST_NAME)), z.transform(printable));
const formerNameSchema = z.object({ seat: seatSchema, until: wholeNumber(0), name: nameSchema });

const fileSchema = z.extend(headingSchema, {
  names: listOf(nameSchema, 4),
  formerNames: z.optional(listOf(formerNameSchema, MOST_FORMER_NAMES)),
  setup: carromSetupSchema,
  entries: listOf(z.unknown(), MOST_ENTRIES),
});

/** The oldest version that holds this game, so that an old Parlour opens it or says why it can't. */
function versionFor({ record, names, formerNames = [] }: RecordFile): number {
  const { rules, players, handicaps, houseName } = record.setup;
  const hasLongName = [...names, ...formerNames.map(({ name }) => name)].some(
    (name) => name.length > LONGEST_NAME_IN_VERSION_1,
  );
  const hasNewRule = Object.entries(rules).some(
    ([key, value]) => value !== undefined && !(key in RULE_SETS.family),
  );
  return hasNewRule || hasLongName || players === 3 || handicaps || houseName ? VERSION : 1;
}

function storedEntries(record: CarromRecord): z.output<typeof entrySchema>[] {
  const targets = undoTargets(record);
  return record.entries.map(({ seat, move, outcome }, index) => {
    if (move.type !== "undo") return { seat, move, outcome };
    const to = targets.get(index);
    if (to === undefined) throw new Error("An undo restores a position that never arose.");
    return { seat, move: { type: "undo", to }, outcome };
  });
}

/** The entries as a file holds them, but with 0 for each coin that a stroke left where it was. */
export function packedEntries(record: CarromRecord): unknown[] {
  let state = carrom.start(record.setup);
  return storedEntries(record).map((entry, index) => {
    const { pieces } = state.board;
    state = carrom.apply(state, record.entries[index]!).state;
    if (entry.outcome.type !== "stroke") return entry;
    const coins = entry.outcome.coins.map((coin, at) =>
      !coin.pocketed && coin.x === pieces[at]?.x && coin.y === pieces[at].y ? 0 : coin,
    );
    return { ...entry, outcome: { ...entry.outcome, coins } };
  });
}

const packedSchema = z.looseObject({
  outcome: z.looseObject({ coins: listOf(z.unknown(), ALL_PIECES) }),
});

function unpacked(stored: unknown, { board: { pieces } }: CarromState): unknown {
  const { data } = packedSchema.safeParse(stored);
  if (!data) return stored;
  const coins = data.outcome.coins.map((coin, at) =>
    coin === 0 ? { ...pieces[at], pocketed: false } : coin,
  );
  return { ...data, outcome: { ...data.outcome, coins } };
}

/** JSON, with one entry on each line. */
export function writeRecordFile(file: RecordFile): string {
  const { record, names, formerNames } = file;
  const heading = JSON.stringify({
    format: FORMAT,
    version: versionFor(file),
    names,
    formerNames: formerNames?.length ? formerNames : undefined,
    setup: record.setup,
  });
  const lines = storedEntries(record).map((entry) => JSON.stringify(entry));
  return `${heading.slice(0, -1)},"entries":[\n${lines.join(",\n")}\n]}\n`;
}

function damaged(cause: Words): Refused {
  return refuseWith("damaged", "file-record-damaged", { cause });
}

function readEntry(stored: unknown, states: readonly CarromState[]): Result<CarromEntry> {
  const parsed = entrySchema.safeParse(stored);
  if (!parsed.success)
    return { ok: false, error: refusalOf("bad-entry", firstIssue(parsed.error)) };
  const { seat, move, outcome } = parsed.data;
  if (move.type !== "undo") return ok({ seat, move, outcome });
  const state = states[move.to];
  if (!state) return refuseWith("bad-entry", "file-undo");
  return ok({ seat, move: undoMove(state, move.to), outcome });
}

/** Checks each entry against the rules, in the position that it was made in. */
export function readCarromEntries(
  setup: CarromSetup,
  stored: readonly unknown[],
): Result<CarromEntry[]> {
  let state = carrom.start(setup);
  const states = [state];
  const entries: CarromEntry[] = [];
  for (const item of stored) {
    const failed = ({ error }: Refused): Refused => unplayable(entries.length, causeOf(error));
    const entry = readEntry(unpacked(item, state), states);
    if (!entry.ok) return failed(entry);
    const after = auditEntry(state, entry.value);
    if (!after.ok) return failed(after);
    state = after.value;
    states.push(state);
    entries.push(entry.value);
  }
  return ok(entries);
}

function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    if (text.includes(FORMAT)) return damaged(phrase("file-cut-short"));
    return ok(undefined);
  }
}

export function readRecordFile(bytes: Uint8Array): Result<RecordFile> {
  if (bytes.length > RECORD_FILE_LIMIT) {
    return refuseWith("too-large", "file-record-large", {
      megabytes: RECORD_FILE_LIMIT / MEGABYTE,
    });
  }
  const json = parseJson(decodeText(bytes));
  if (!json.ok) return json;
  const heading = headingSchema.safeParse(json.value);
  if (!heading.success) return refuseWith("not-a-record", "file-not-record");
  if (heading.data.version > VERSION) {
    return refuseWith("too-new", "file-record-newer");
  }
  const file = fileSchema.safeParse(json.value);
  if (!file.success) return damaged(firstIssue(file.error));
  const { names, formerNames, setup } = file.data;
  if (names.length !== setup.players) return damaged(phrase("file-names"));
  const entries = readCarromEntries(setup, file.data.entries);
  if (!entries.ok) return damaged(causeOf(entries.error));
  return ok({
    record: { setup, entries: entries.value },
    names,
    ...(formerNames && { formerNames }),
  });
}
