import { openHost } from "../../src/commands/database.ts";
import { seededRandom, unwrap, type Random } from "../../src/core/index.ts";
import { craps } from "../../src/craps/index.ts";
import { MACHINE_HOUSEHOLD, openTable, type Connection, type Table } from "../../src/host/index.ts";
import type { Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";
import { CRAPS_PLAYERS } from "./players.ts";

const [YOUNG, OLD] = [10, 10_000];
const SAMPLES = 300;
const TOLERANCE = 1.2;

async function newTable(connection: Connection, name: string): Promise<Table<"craps">> {
  const { id } = unwrap(await connection.call("addPlayer", { name }));
  const { tableId } = await CRAPS_PLAYERS.start(connection, id);
  return unwrap(await openTable(connection, "craps", craps, tableId));
}

/** The time of the table's next move, in ms. A player who is nearly broke takes a fresh $100. */
async function timeMove(table: Table<"craps">, random: Random): Promise<number> {
  const { state } = table.view;
  const isPoor = state.players.some(({ rack }) => rack < 10);
  const move = isPoor ? ({ type: "fresh" } as const) : CRAPS_PLAYERS.choose(state, random).move;
  const started = performance.now();
  unwrap(await table.play(0, move));
  return performance.now() - started;
}

async function playUntil(entry: number, table: Table<"craps">, random: Random): Promise<void> {
  while (table.view.lastEntry < entry - 1) await timeMove(table, random);
}

/** Craps, the game that can run so long, on the host over SQLite. Old and young take turns. */
export async function history(file: string, seed: number): Promise<Target[]> {
  const random = seededRandom(seed);
  const { host, close } = await openHost({ database: file });
  const connection = host.connect(MACHINE_HOUSEHOLD, { dice: random });
  const old = await newTable(connection, "Old hand");
  await playUntil(OLD, old, random);
  const times = { young: [] as number[], old: [] as number[] };
  for (let sample = 0; sample < SAMPLES; sample++) {
    const young = await newTable(connection, `Newcomer ${sample}`);
    await playUntil(YOUNG, young, random);
    // Two in a row, so that each side has bets and rolls alike.
    times.young.push((await timeMove(young, random)) + (await timeMove(young, random)));
    times.old.push((await timeMove(old, random)) + (await timeMove(old, random)));
    await young.close();
  }
  await close();
  const [early, late] = [median(times.young) / 2, median(times.old) / 2];
  console.log(
    `a move: ${early.toFixed(2)} ms at entry ${YOUNG}, ${late.toFixed(2)} ms at ${OLD}\n`,
  );
  return [
    {
      name: "a move's cost at the 10,000th entry against the 10th",
      measured: `${(late / early).toFixed(2)}×`,
      wanted: `at most ${TOLERANCE}×`,
      met: late / early <= TOLERANCE,
    },
  ];
}
