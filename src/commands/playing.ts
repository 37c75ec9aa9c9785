// The life of `parlour craps`: reads its flags, and wires the game to saved or practice money.
import { ok, quoted, refuse, seededRandom, type Random, type Result } from "../core/index.ts";
import { loadedDice, parseDiceList, parseDollars } from "../craps/index.ts";
import {
  createPracticeHost,
  MACHINE_HOUSEHOLD,
  StorageError,
  type Connection,
  type Host,
} from "../host/index.ts";
import { playCraps } from "../terminal/craps/index.ts";
import { resolveTable } from "../terminal/table-option.ts";
import { nodeEnvironment, openHost } from "./database.ts";

export interface CrapsFlags {
  readonly player?: string;
  readonly new?: true;
  readonly saved?: true;
  readonly table?: string;
  readonly practice?: string;
  readonly seed?: string;
  readonly dice?: string;
  readonly plain?: true;
  readonly json?: true;
  readonly database?: string;
}

const PASSING_FAULTS = new Set(["busy", "full", "unavailable"]);

function parseSeed(text: string): Result<number> {
  if (/^\s*\d{1,15}\s*$/.test(text)) return ok(Number(text));
  return refuse("bad-seed", `A seed is a whole number of up to 15 figures, not ${quoted(text)}.`);
}

function valueOf<Value>(flag: string, result: Result<Value>): Value {
  if (!result.ok) throw new Error(`--${flag}: ${result.error.message}`);
  return result.value;
}

/** Nothing, unless the player has chosen the dice: the host then refuses them among friends. */
function chosenDice({ seed, dice }: CrapsFlags): Random | undefined {
  const seeded = seed === undefined ? undefined : seededRandom(valueOf("seed", parseSeed(seed)));
  if (dice === undefined) return seeded;
  return loadedDice(valueOf("dice", parseDiceList(dice)), seeded ?? nodeEnvironment.random);
}

function openPractice(): { host: Host; close(): Promise<void> } {
  const host = createPracticeHost(nodeEnvironment);
  return { host, close: () => host.close() };
}

/** A person at the prompt can make room and try again, so a move that isn't saved is only refused. */
function survivingFullDisk(connection: Connection): Connection {
  return {
    call: (name, argument) =>
      connection.call(name, argument).catch((error: unknown) => {
        const isPassing = error instanceof StorageError && PASSING_FAULTS.has(error.fault);
        if (!isPassing || name !== "move") throw error;
        return refuse("not-saved", `That was not done. ${error.message}`);
      }),
    listen: (listener) => connection.listen(listener),
    newId: () => connection.newId(),
    close: () => connection.close(),
  };
}

export async function play(flags: CrapsFlags): Promise<void> {
  const { player, table, json, plain, database } = flags;
  const dice = chosenDice(flags);
  const rules = table === undefined ? undefined : valueOf("table", await resolveTable(table));
  const practice =
    flags.practice === undefined ? undefined : valueOf("practice", parseDollars(flags.practice));
  const money = flags.new ? "new" : flags.saved && "saved";
  const opened = practice === undefined ? await openHost({ database }) : openPractice();
  try {
    const local = opened.host.connect(MACHINE_HOUSEHOLD, { dice });
    const connection = json ? local : survivingFullDisk(local);
    await playCraps(connection, { player, money, rules, practice, json, plain });
  } finally {
    await opened.close();
  }
}
