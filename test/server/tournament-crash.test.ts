// The built server is killed around the last stroke of a tournament's matches.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { carrom, computerMove, seatToMove, setupFor, SKILLS } from "../../src/carrom/index.ts";
import { play, seededRandom, unwrap } from "../../src/core/index.ts";
import { field } from "../../src/tournament/evening.fixture.ts";
import { tournamentSetupFor } from "../../src/tournament/index.ts";
import { runParlour } from "../support/command.ts";
import { Browser, type Line } from "./browser.ts";
import { testFolder } from "./fixtures.ts";
import { QUIETLY, serve } from "./serve.ts";

const GAME = setupFor("quick", { hints: false });
/** How long after the last stroke is sent. Null waits for its answer. */
const KILL_AFTER_MS = [0, 5, 20, null];

/** Plays both sides up to the stroke that would end the game, and gives that one unplayed. */
async function playToLastStroke(line: Line, game: { tableId: string }) {
  const random = seededRandom(1);
  for (;;) {
    const { state, lastEntry: after } = (await line.ask("view", game)).view;
    const seat = seatToMove(state) ?? state.board.seat;
    const move =
      state.phase === "rack"
        ? { type: "rack" }
        : computerMove(state, SKILLS.master, 20_000, random);
    const call = { ...game, seat, move, moveId: `m${after}`, after };
    if (unwrap(play(carrom, state, seat, move, random)).state.phase === "over") return call;
    await line.ask("move", call);
  }
}

test("a match's result enters once, whenever the server dies, and `parlour backup` has it", async () => {
  const data = testFolder();
  let server = await serve(data);
  let line = await new Browser(server.port).dial();
  const viewOf = async (id) => (await line.ask("view", { tableId: id })).view;
  const setup = tournamentSetupFor(field(2 * KILL_AFTER_MS.length), { game: GAME });
  const { tableId } = await line.ask("startTournament", { setup });
  const matchAt = async (at) => (await viewOf(tableId)).state.rounds[0].matches[at];

  for (const [at, delay] of KILL_AFTER_MS.entries()) {
    const game = await line.ask("playMatch", {
      tableId,
      match: (await matchAt(at)).id,
      here: [0, 1],
    });
    const last = await playToLastStroke(line, game);
    const answered = line.call("move", last).catch(() => {});
    await (delay === null ? answered : delay && sleep(delay));
    await server.stop("SIGKILL");

    server = await serve(data);
    line = await new Browser(server.port).dial();
    const { finished } = await viewOf(game.tableId);
    expect((await matchAt(at)).verdict !== null).toBe(finished);
    if (delay === null) expect(finished).toBe(true);
    await line.ask("move", last);
    const { scores } = (await viewOf(game.tableId)).result;
    expect((await matchAt(at)).verdict).toEqual({ scores, onScreen: true });
    expect((await viewOf(tableId)).lastEntry).toBe(at + 2);
  }

  const { state, extras } = await viewOf(tableId);
  const copy = path.join(data, "copy.db");
  expect((await runParlour(data, ["backup", copy])).status).toBe(0);
  line = await new Browser(
    (await serve(testFolder(), [...QUIETLY, "--database", copy])).port,
  ).dial();
  expect(await viewOf(tableId)).toMatchObject({ state, extras });
  expect(await line.ask("tournaments", { finished: false })).toHaveLength(1);
});
