import "fake-indexeddb/auto";
import { describe, expect, test, vi } from "vitest";
import { openForTest, scratchFile, usePostgres } from "../../../test/server/fixtures.ts";
import { openIndexedDbStore } from "../../web/device/indexed-db-store.ts";
import { ask, codeOf } from "../host.fixture.ts";
import { club } from "./club.fixture.ts";

const postgres = usePostgres();
let browsers = 0;
const STORES = {
  SQLite: async () => (await openForTest(scratchFile())).store,
  PostgreSQL: async () => (await openForTest(await postgres.newDatabase())).store,
  IndexedDB: () => openIndexedDbStore({ name: `club ${++browsers}` }),
};
const concede = (game) => ({ ...game, seat: 1, move: { type: "concede" }, moveId: "m", after: 0 });

async function gameInPlay(kind) {
  const scene = await club({}, await STORES[kind]());
  const { organiser, tableId, matches } = scene;
  const game = await ask(organiser, "playMatch", { tableId, match: matches[0], here: [0, 1] });
  return { ...scene, game };
}

for (const kind of Object.keys(STORES)) {
  describe.skipIf(kind === "PostgreSQL" && postgres.isAbsent)(`in ${kind}`, () => {
    test("a game's end and a typed score race, and only one counts", { tags: "slow" }, async () => {
      const { host, organiser, table, matches, game, now } = await gameInPlay(kind);
      const score = { type: "score", match: matches[0], scores: [3, 25], confirmed: ["live-game"] };
      const answers = await Promise.all([
        organiser.call("move", concede(game)),
        table.play(0, score),
      ]);
      const [played, typed] = answers.map(codeOf);
      expect(["ok overwrite", "not-now ok"]).toContain(`${played} ${typed}`);
      const { state, lastEntry } = await now();
      expect([lastEntry, "forfeit" in state.rounds[0].matches[0].verdict]).toEqual([
        2,
        played === "ok",
      ]);
      expect(codeOf(await host.backUp("guest"))).toBe("ok");
    });
  });
}

// These come last: once modules are reset, a store's errors are of another class than it expects.
for (const kind of ["SQLite", "IndexedDB"]) {
  describe(`in ${kind}`, () => {
    test("a new host loads the referee, within a move or without", { tags: "slow" }, async () => {
      const { store, environment, tableId, game } = await gameInPlay(kind);
      const freshHost = async () => {
        vi.resetModules();
        const fresh = await import("../index.ts");
        expect(fresh.membersOf(await store.table(tableId))).toMatchObject([{ household: "guest" }]);
        return fresh.createHost({ store, environment }).connect("guest");
      };
      await ask(await freshHost(), "move", concede(game));
      const { view } = await ask(await freshHost(), "view", { tableId });
      expect(view.state.rounds[0].matches[0].verdict).toEqual({ forfeit: 1, onScreen: true });
    });
  });
}
