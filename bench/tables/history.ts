// What a roll, a join and an undo cost at a young table and at an old one, over SQLite.
import { carrom, seatToMove, setupFor } from "../../src/carrom/index.ts";
import { openHost } from "../../src/commands/database.ts";
import { seededRandom, unwrap } from "../../src/core/index.ts";
import { craps } from "../../src/craps/index.ts";
import { MACHINE_HOUSEHOLD, openTable, type Connection, type Table } from "../../src/host/index.ts";
import type { Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";
import { CRAPS_PLAYERS } from "./players.ts";

const [YOUNG, OLD] = [10, 10_000];
const SAMPLES = 200;
const TOLERANCE = 1.2;

/** Counts the bytes of every answer and notice, as JSON. */
function metered(connection: Connection, meter: { bytes: number }): Connection {
  const count = <Value>(value: Value): Value => {
    meter.bytes += JSON.stringify(value).length;
    return value;
  };
  connection.listen(count);
  return {
    call: async (name, argument) => count(await connection.call(name, argument)),
    listen: (listener) => connection.listen(listener),
    newId: () => connection.newId(),
    close: () => connection.close(),
  };
}

/** One household's two games, each played to the same length. */
interface Games {
  readonly board: Table<"carrom">;
  readonly felt: Table<"craps">;
}

/** A soft stroke that touches nothing, so that a board can last for ever. */
async function miss(board: Table<"carrom">): Promise<void> {
  const seat = seatToMove(board.view.state) ?? 0;
  const towards = seat === 0 ? 1 : -1;
  const strike = { x: 0, y: -252.6 * towards, vx: 0, vy: 100 * towards };
  unwrap(await board.play(seat, { type: "strike", strike }));
}

/** Bets on the field, with a fresh $100 if need be, so that each roll decides a bet. */
async function bet(felt: Table<"craps">): Promise<void> {
  if (felt.view.state.players[0]!.rack < 5) unwrap(await felt.play(0, { type: "fresh" }));
  unwrap(await felt.play(0, { type: "bet", wagers: [{ kind: "field", amount: 5 }] }));
}

async function playTo(entries: number, host: Connection, name: string): Promise<Games> {
  const { id: playerId } = unwrap(await host.call("addPlayer", { name }));
  const sat = await CRAPS_PLAYERS.start(host, playerId);
  const felt = unwrap(await openTable(host, "craps", craps, sat.tableId));
  while (felt.view.lastEntry < entries - 2) {
    await bet(felt);
    unwrap(await felt.play(0, { type: "roll" }));
  }
  const seats = [0, 1].map(() => ({ kind: "person", playerId: null }) as const);
  const started = unwrap(await host.call("startCarrom", { setup: setupFor("family"), seats }));
  const board = unwrap(await openTable(host, "carrom", carrom, started.tableId));
  unwrap(await board.play(0, { type: "rack" }));
  while (board.view.lastEntry < entries - 1) await miss(board);
  return { board, felt };
}

interface Action {
  prepare(games: Games): Promise<void>;
  run(games: Games, host: Connection): Promise<unknown>;
}

const ACTIONS: Record<string, Action> = {
  "a roll": {
    prepare: ({ felt }) => bet(felt),
    run: async ({ felt }) => unwrap(await felt.play(0, { type: "roll" })),
  },
  "a join": {
    prepare: ({ board }) => miss(board),
    // The calls of a carrom page as it opens.
    async run({ board: { view } }, host) {
      for (const name of ["view", "watch", "view"] as const) {
        unwrap<unknown>(await host.call(name, { tableId: view.id }));
      }
      unwrap(await host.call("recentEvents", { tableId: view.id, upTo: view.lastEntry }));
    },
  },
  "an undo": {
    prepare: ({ board }) => miss(board),
    run: async ({ board }, host) =>
      unwrap(await host.call("undoStroke", { tableId: board.view.id })),
  },
};

/** Old and young take turns. Each young table is new, and the old ones grow a little older. */
export async function history(file: string, seed: number): Promise<Target[]> {
  const opened = await openHost({ database: file });
  const meter = { bytes: 0 };
  const host = metered(opened.host.connect(MACHINE_HOUSEHOLD, { dice: seededRandom(seed) }), meter);
  const old = await playTo(OLD, host, "Old hand");
  const samples: { name: string; isOld: boolean; ms: number; bytes: number }[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const young = await playTo(YOUNG, host, `Newcomer ${sample}`);
    for (const [name, action] of Object.entries(ACTIONS)) {
      for (const games of sample % 2 ? [young, old] : [old, young]) {
        await action.prepare(games);
        const [bytes, started] = [meter.bytes, performance.now()];
        await action.run(games, host);
        const ms = performance.now() - started;
        samples.push({ name, isOld: games === old, ms, bytes: meter.bytes - bytes });
        await games.board.refresh();
      }
    }
    // Plain strokes between the samples, so that an undo isn't among the last few entries.
    for (let stroke = 0; stroke <= YOUNG; stroke++) await miss(old.board);
    await Promise.all([young.board.close(), young.felt.close()]);
  }
  await opened.close();
  return Object.keys(ACTIONS).flatMap((name) =>
    (["ms", "bytes"] as const).map((unit) => {
      const [early, late] = [false, true].map((isOld) =>
        median(
          samples.filter((one) => one.name === name && one.isOld === isOld).map((one) => one[unit]),
        ),
      ) as [number, number];
      const shown = (value: number): string => value.toFixed(unit === "ms" ? 2 : 0);
      return {
        name: `${name} at entry ${OLD} against entry ${YOUNG}`,
        measured: `${(late / early).toFixed(2)}× (${shown(late)} and ${shown(early)} ${unit})`,
        wanted: `at most ${TOLERANCE}×`,
        met: late / early <= TOLERANCE,
      };
    }),
  );
}
