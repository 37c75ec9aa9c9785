import { expect, onTestFinished, test, vi } from "vitest";
import { refuse } from "../../../core/index.ts";
import {
  lesson,
  named,
  progress,
  puzzle,
  record as recordFor,
} from "../../../host/academy/academy.fixture.ts";
import { ask, testHost } from "../../../host/host.fixture.ts";
import { setHost } from "../../shell/host.ts";
import { learnerId, loadProgress, record } from "./use-progress.ts";

function connect() {
  const { home } = testHost();
  const line = { isDown: false };
  setHost({
    call: async (...asked) => (line.isDown ? refuse("offline", "Down.") : home.call(...asked)),
    listen: (listener) => home.listen(listener),
    newId: () => home.newId(),
  });
  learnerId.value = "";
  return { home, line };
}

test("a failed first try that wasn't saved still comes before the try that solves it", async () => {
  const { home, line } = connect();
  line.isDown = true;
  expect(await record(puzzle("a", false))).toBeUndefined();
  line.isDown = false;
  const after = await record(puzzle("a", true));
  expect(after).toEqual(await progress(home, null));
  expect([after.attempts, after.puzzleRating.rating < 1000]).toEqual([2, true]);
});

test("a try that wasn't saved outlives a reload, and a damaged one is left out", async () => {
  const stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { line } = connect();
  line.isDown = true;
  await record(puzzle("a", false));
  const left = JSON.parse(stored.get("parlour.learner.unsent") ?? "[]");
  // This page's own copy goes to a host that the reloaded page never meets.
  line.isDown = false;
  await record(lesson("cut", 0));
  const damaged = [null, { id: "x", playerId: null, attempt: { kind: "exam" } }];
  stored.set("parlour.learner.unsent", JSON.stringify([...damaged, ...left]));
  const { home } = connect();
  await loadProgress();
  expect(await progress(home, null)).toMatchObject({
    attempts: 1,
    puzzles: { a: { solved: false } },
  });
  expect(stored.get("parlour.learner.unsent")).toBe("[]");
});

test("what is done for a player who was removed meanwhile is kept under no name", async () => {
  const { home } = connect();
  const { playerId } = await named(home, "Ann");
  learnerId.value = playerId;
  await loadProgress();
  await ask(home, "removePlayer", { playerId });
  await record(lesson("cut", 0));
  expect((await progress(home, null)).lessons).toEqual({ cut: [0] });
});

test("where nobody has been chosen, the only player with progress is the learner", async () => {
  const { home } = connect();
  const [ann, bo] = [await named(home, "Ann"), await named(home, "Bo")];
  async function chosenFrom(before) {
    learnerId.value = before;
    await loadProgress();
    return learnerId.value;
  }
  expect(await chosenFrom(null)).toBeNull();
  await recordFor(home, bo.playerId, lesson("cut", 0));
  expect([await chosenFrom(null), await chosenFrom("")]).toEqual([bo.playerId, ""]);
  await recordFor(home, ann.playerId, lesson("cut", 0));
  expect(await chosenFrom(null)).toBeNull();
});
