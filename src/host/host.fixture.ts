import { carrom, setupFor } from "../carrom/index.ts";
import { seededRandom, unwrap } from "../core/index.ts";
import { craps, loadedDice, TABLES } from "../craps/index.ts";
import { createHost, createMemoryStore, MACHINE_HOUSEHOLD, openTable, TICK_MS } from "./index.ts";

export const HERE = { kind: "person", playerId: null } as const;
export const OPEN = { kind: "open" } as const;
export const COMPUTER = { kind: "computer", level: "club" } as const;

export const bet = (kind, amount) => ({ type: "bet", wagers: [{ kind, amount }] }) as const;
export const ROLL = { type: "roll" } as const;

/** A soft stroke that touches nothing, from the south or the north. */
export function miss(seat) {
  const towards = seat === 0 ? 1 : -1;
  return {
    type: "strike",
    strike: { x: 0, y: -252.6 * towards, vx: 0, vy: 100 * towards },
  } as const;
}

/** White has covered the queen, and wins the board from the south with `POT`. */
export const LAST_COIN = {
  pieces: [
    { colour: "white", x: 300, y: 300 },
    { colour: "black", x: -200, y: 300 },
  ],
  queen: { status: "covered", side: 0 },
} as const;
export const POT = { type: "strike", strike: { x: 0, y: -252.6, vx: 560, vy: 1070 } } as const;

/** Rewrites a carrom table as version 0.1 left it: no facts but the result, and no `to` in an undo. */
export function asReleased(records, tableId) {
  const row = records.get(`table/${tableId}`);
  const changed = new Map([[`table/${tableId}`, { ...row, facts: { result: row.facts.result } }]]);
  for (let number = 1; number <= row.lastEntry; number++) {
    const entry = records.get(`entry/${tableId}/${number}`);
    changed.set(`entry/${tableId}/${number}`, { ...entry, move: { ...entry.move, to: undefined } });
  }
  records.save(changed);
}

export const codeOf = (result) => (result.ok ? "ok" : result.error.code);

/** Lets notices already sent be followed. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** One store, a clock that the test moves, dice that it sets, and any number of processes. */
export function testHost(store = createMemoryStore()) {
  const fair = seededRandom(1);
  let now = 1_000_000;
  let ids = 0;
  let dice = fair;
  const environment = {
    now: () => now,
    newId: () => `id${++ids}`,
    digest: (secret) => `digest of ${secret.length} ${Buffer.from(secret).toString("hex")}`,
    random: { below: (limit) => dice.below(limit), fraction: () => fair.fraction() },
  };
  const newProcess = () => createHost({ store, environment });
  const host = newProcess();
  return {
    store,
    environment,
    host,
    newProcess,
    home: host.connect(MACHINE_HOUSEHOLD),
    guest: host.connect("guest"),
    setDice: (...rolls) => void (dice = loadedDice(rolls, fair)),
    skip: (ms) => void (now += ms),
    pass: async (ms, hosts = [host]) => {
      for (let passed = 0; passed < ms; passed += TICK_MS) {
        now += TICK_MS;
        for (const each of hosts) await each.tick();
      }
      await settled();
    },
  };
}

export const ask = async (line, name, argument = {}) => unwrap(await line.call(name, argument));
export const openCraps = async (line, id) => unwrap(await openTable(line, "craps", craps, id));
export const openCarrom = async (line, id) => unwrap(await openTable(line, "carrom", carrom, id));

export async function sitAtCasino(line, name) {
  const { id: playerId } = await ask(line, "addPlayer", { name });
  const { tableId } = await ask(line, "sitAtCraps", { playerId, rules: TABLES.casino });
  return { playerId, tableId, table: await openCraps(line, tableId) };
}

export async function join(line, tableId, name) {
  const { id: playerId } = await ask(line, "addPlayer", { name });
  return { playerId, ...(await ask(line, "takeSeat", { tableId, playerId })) };
}

export async function startBoard(line, seats, setup = setupFor("family")) {
  const { tableId } = await ask(line, "startCarrom", { setup, seats });
  const table = await openCarrom(line, tableId);
  unwrap(await table.play(0, { type: "rack" }));
  return { tableId, table };
}

/** Ann, at home, and Bo, a guest, both have the board open. */
export async function friendsAtBoard(setup?) {
  const scene = testHost();
  const { tableId, table: ann } = await startBoard(scene.home, [HERE, OPEN], setup);
  await join(scene.guest, tableId, "Bo");
  const bo = await openCarrom(scene.guest, tableId);
  await settled();
  return { ...scene, tableId, ann, bo };
}
