import { signal } from "@preact/signals";
import { afterEach, describe as group, expect, onTestFinished, test, vi } from "vitest";
import { describe, routineMove, RULE_SETS, setupFor } from "../../../carrom/index.ts";
import { rows } from "../../../carrom/rules/games.fixture.ts";
import { refuse, unwrap } from "../../../core/index.ts";
import { ABSENT_PLAYER_MS } from "../../../host/api/index.ts";
import {
  ask,
  COMPUTER,
  HERE,
  join,
  miss,
  OPEN,
  openCarrom,
  settled,
  testHost,
} from "../../../host/host.fixture.ts";
import { MACHINE_HOUSEHOLD } from "../../../host/index.ts";
import { CATALOGUE } from "../../../words/english.generated.ts";
import { createTranslator } from "../../../words/translator.ts";
import { translator } from "../../language/words.ts";
import { linesOf, reviewedGameOf } from "../review/strokes.ts";
import { AutomaticMoves } from "./automatic-moves.ts";
import { CarromPresenter } from "./presenter.ts";
import { shownResult } from "./result.ts";
import { namesAtEntry, namesThroughout, problemWords, recordNames } from "./wording.ts";

const MID_GAME = setupFor("family", {
  position: { pieces: rows(9, 9) },
  rules: { ...RULE_SETS.family, clock: 15 },
});
const INTO_THE_COINS = { ...miss(1).strike, vx: 1500, vy: -3000 };
const DISK_FULL = refuse("storage-full", "The disk is full.");
const UNANSWERED = refuse("unanswered", "The connection dropped.");

/** A screen at a real host, whose moves wait in `held` until the test passes or answers them. */
async function screenAt(seats: object[] = [HERE, HERE], setup = MID_GAME) {
  const scene = testHost();
  const { tableId } = await ask(scene.home, "startCarrom", { setup, seats });
  const direct = scene.host.connect(MACHINE_HOUSEHOLD);
  const held = [];
  const link = { calls: [], isDeaf: false, answers: {} };
  const connection = {
    newId: () => direct.newId(),
    listen: (listener) => direct.listen((notice) => link.isDeaf || listener(notice)),
    async call(name, argument) {
      link.calls.push(name);
      const send = () => direct.call(name, argument);
      if (name !== "move") return link.answers[name] ?? send();
      return new Promise((answer) => held.push({ send, answer }));
    },
  };
  const table = await openCarrom(connection, tableId);
  const otherTab = await openCarrom(scene.home, tableId);
  const presenter = new CarromPresenter(connection, table);
  presenter.follow();
  await settled();

  /** Gives the oldest held move this answer, or else the host's. */
  async function answer(given?) {
    await settled();
    const move = held.shift();
    move.answer(given ?? (await move.send()));
    await settled();
  }
  async function elsewhere(...moves) {
    for (const [seat, move] of moves) unwrap(await otherTab.play(seat, move));
    await settled();
  }
  /** Makes the screen's next look at the table find this view, with no entries that lead to it. */
  async function jumpTo(view) {
    link.answers.view = { ok: true, value: { view, missed: [] } };
    await table.refresh();
    delete link.answers.view;
  }
  const parts = { tableId, table, presenter, held, link, answer, elsewhere, jumpTo };
  return {
    ...scene,
    ...parts,
    strike: (saved?) => {
      void presenter.strike(0, miss(0).strike, table.view.state.board.pieces, saved);
      return presenter.stroke.value;
    },
    stop: () => presenter.finish(presenter.stroke.value),
    lines: () =>
      presenter.log.value.map(({ entryNumber, event }) =>
        describe(event, namesAtEntry(table.view, entryNumber)),
      ),
    showing: () => ({
      stroke: presenter.stroke.value?.seat,
      rulings: presenter.log.value.length,
      problem: presenter.problem.value && problemWords(presenter.problem.value),
    }),
  };
}

const misses = (count) => Array.from({ length: count }, (_, at) => [at % 2, miss(at % 2)]);

group("other people's moves", () => {
  test("strokes are shown one at a time, and what follows one waits for it", async () => {
    const { presenter, elsewhere, showing, stop } = await screenAt();
    await elsewhere([0, miss(0)], [0, { type: "guide", on: false }], [1, miss(1)]);
    expect(showing()).toEqual({ stroke: 0, rulings: 0 });
    const first = presenter.stroke.value;
    presenter.finish(first);
    presenter.finish(first);
    expect(showing()).toEqual({ stroke: 1, rulings: 2 });
    stop();
    expect(showing()).toEqual({ rulings: 3 });
  });

  test("a screen that falls behind hurries, and loses no ruling", async () => {
    const { elsewhere, showing } = await screenAt();
    await elsewhere(...misses(10));
    expect(showing()).toEqual({ stroke: 1, rulings: 7 });
  });

  test("an undo cuts short the strokes that it takes back", async () => {
    const { home, tableId, elsewhere, showing } = await screenAt();
    await elsewhere(...misses(2));
    await ask(home, "undoStroke", { tableId });
    await settled();
    expect(showing()).toEqual({ rulings: 3 });
  });

  test("a jump shows the true board and log at once, without the history", async () => {
    const { presenter, table, link, elsewhere, jumpTo, showing, stop } = await screenAt();
    await elsewhere(...misses(1));
    const backup = table.view;
    await elsewhere([1, miss(1)], [0, miss(0)]);
    stop();
    stop();
    await jumpTo(backup);
    expect([presenter.state.value, presenter.stroke.value]).toEqual([backup.state, undefined]);
    await settled();
    expect(showing()).toEqual({ rulings: 1, problem: expect.stringContaining("has changed") });
    expect(link.calls).not.toContain("entries");
  });

  test("a change of language changes a problem that is showing, and no record's names", async () => {
    const { table, elsewhere, jumpTo, showing } = await screenAt();
    const backup = table.view;
    await elsewhere(...misses(1));
    await jumpTo(backup);
    const names = recordNames(table.view);
    const catalogue = CATALOGUE.replace(/^game-changed = .*/m, "game-changed = மாறியது.").replace(
      /^seat-player = Player/m,
      "seat-player = வீரர்",
    );
    translator.value = createTranslator("ta", catalogue, "none");
    onTestFinished(() => void (translator.value = undefined));
    expect(showing().problem).toBe("மாறியது.");
    expect(namesThroughout(table.view)(1)).toBe("வீரர் 2");
    expect(recordNames(table.view)).toEqual(names);
  });

  test("a log that can't be fetched says so, and can be asked for again", async () => {
    const { presenter, table, link, elsewhere, jumpTo, showing } = await screenAt();
    await elsewhere(...misses(1));
    const backup = table.view;
    await elsewhere([1, miss(1)]);
    link.answers.recentEvents = UNANSWERED;
    await jumpTo(backup);
    await settled();
    expect(showing().problem).toBe("The last rulings are missing. The connection dropped.");
    link.answers = {};
    presenter.problem.value.retry();
    await settled();
    expect(showing()).toEqual({ rulings: 1 });
  });
});

group("your own stroke", () => {
  test("moves at once, goes on through the host's answer, and is ruled when it stops", async () => {
    const { presenter, table, strike, answer, showing, stop } = await screenAt();
    const stroke = strike();
    presenter.sink("white");
    expect([showing(), presenter.sunk.value]).toEqual([{ stroke: 0, rulings: 0 }, []]);
    expect(strike()).toBe(stroke);
    await answer();
    expect(presenter.stroke.value).toBe(stroke);
    expect([showing().rulings, presenter.sunk.value]).toEqual([0, ["white"]]);
    expect(unwrap(await table.history())[0].outcome).toMatchObject({ coins: stroke.rested.coins });
    stop();
    expect(showing()).toEqual({ rulings: 1 });
  });

  test("rests until a slow host answers, whoever comes and goes", async () => {
    const { presenter, guest, tableId, strike, answer, showing, stop } = await screenAt([
      HERE,
      OPEN,
    ]);
    const stroke = strike();
    stop();
    await join(guest, tableId, "Bo");
    await settled();
    expect(presenter.stroke.value).toBe(stroke);
    await answer();
    expect(showing()).toEqual({ rulings: 1 });
  });

  test("ends as the host says, where that differs", async () => {
    const { presenter, table, answer, showing, stop } = await screenAt();
    void presenter.strike(0, miss(0).strike, rows(1, 1));
    await answer();
    stop();
    expect([presenter.state.value, showing()]).toEqual([table.view.state, { rulings: 1 }]);
  });

  test("goes back with the reason when it is refused, and can be played again", async () => {
    const { strike, answer, showing, stop } = await screenAt();
    strike();
    await answer(DISK_FULL);
    expect(showing()).toEqual({
      rulings: 0,
      problem: "Your stroke was not played. The disk is full.",
    });
    strike();
    await answer();
    stop();
    expect(showing()).toEqual({ rulings: 1 });
  });

  test("is not sent when the flower's turn before it is refused", async () => {
    const { strike, held, showing } = await screenAt();
    strike(Promise.resolve(DISK_FULL));
    await settled();
    expect([held, showing().stroke]).toEqual([[], undefined]);
    expect(showing().problem).toContain("The disk is full.");
  });

  test.each([
    ["a timeout", ({ pass }) => pass(17_000), undefined, "Your time had run out."],
    ["a concession", ({ elsewhere }) => elsewhere([1, { type: "concede" }]), undefined, "ended."],
    ["an undo", ({ home, tableId }) => ask(home, "undoStroke", { tableId }), undefined, "An undo"],
    [
      "another tab's stroke",
      ({ elsewhere }) => elsewhere([0, { type: "strike", strike: { ...miss(0).strike, x: 9 } }]),
      0,
      "another screen",
    ],
  ])("gives way to %s that comes first", async (_, overtake, stroke, why) => {
    const screen = await screenAt();
    await screen.elsewhere(...misses(2));
    screen.stop();
    screen.stop();
    const own = screen.strike();
    await settled();
    await overtake(screen);
    await settled();
    expect(screen.presenter.stroke.value).not.toBe(own);
    await screen.answer();
    expect(screen.showing()).toMatchObject({ stroke, problem: expect.stringContaining(why) });
    expect(screen.table.view.lastEntry).toBe(3);
  });

  test("is played once when it is sent again after a reconnection", async () => {
    const { presenter, link, held, strike, answer, showing, stop } = await screenAt();
    const stroke = strike();
    await settled();
    link.isDeaf = true;
    await held[0].send();
    await answer();
    expect(presenter.stroke.value).toBe(stroke);
    stop();
    expect(showing()).toEqual({ rulings: 1 });
  });

  test("stands when its entry came, though its answer never did", async () => {
    const { held, strike, answer, showing, stop } = await screenAt();
    strike();
    await settled();
    await held[0].send();
    await answer(UNANSWERED);
    stop();
    expect(showing()).toEqual({ rulings: 1 });
  });

  test("that was given up, but saved after all, is shown when the connection is back", async () => {
    const { table, link, held, strike, answer, showing } = await screenAt();
    strike();
    await settled();
    link.isDeaf = true;
    await held[0].send();
    await answer(UNANSWERED);
    expect(showing()).toEqual({ rulings: 0, problem: expect.stringContaining("not confirmed") });
    await table.refresh();
    expect(showing()).toEqual({ stroke: 0, rulings: 0 });
  });
});

group("watching the last stroke again", () => {
  test("is the same after a reload, and changes nothing", async () => {
    const { home, table, presenter, elsewhere, stop } = await screenAt();
    expect(presenter.mayWatchAgain.value).toBe(false);
    await elsewhere([0, miss(0)], [1, { type: "strike", strike: INTO_THE_COINS }]);
    stop();
    const live = presenter.stroke.value;
    stop();
    await elsewhere([0, { type: "guide", on: false }]);
    const reloaded = new CarromPresenter(home, table);
    reloaded.follow();
    await settled();
    for (const each of [presenter, reloaded]) {
      await each.watchAgain(true);
      expect(each.again.value).toEqual({ ...live, isSlow: true });
      expect(each.again.value.pieces).not.toEqual(each.state.value.board.pieces);
      expect([each.state.value, table.view.lastEntry]).toEqual([table.view.state, 3]);
    }
  });

  test("starts afresh when it is slowed, and the first showing's end doesn't stop the second", async () => {
    const { presenter, elsewhere, stop } = await screenAt();
    await elsewhere(...misses(1));
    stop();
    await presenter.watchAgain(false);
    const first = presenter.again.value;
    await presenter.watchAgain(true);
    presenter.stopWatching(first);
    expect(presenter.again.value.strike).not.toBe(first.strike);
  });

  test.each([
    ["a new stroke", [1, miss(1)]],
    ["a concession", [1, { type: "concede" }]],
  ])("gives way to %s", async (_, move) => {
    const { presenter, elsewhere, stop } = await screenAt();
    await elsewhere(...misses(1));
    stop();
    await presenter.watchAgain(false);
    await elsewhere(move);
    expect(presenter.again.value).toBeUndefined();
  });

  test("puts off a stroke that is moving, whose coins then count once", async () => {
    const { presenter, elsewhere, showing, stop } = await screenAt();
    await elsewhere(...misses(2));
    stop();
    presenter.sink("black");
    await presenter.watchAgain(false);
    expect([presenter.again.value.seat, presenter.sunk.value]).toEqual([0, []]);
    presenter.stopWatching();
    expect(showing()).toEqual({ stroke: 1, rulings: 1 });
  });

  test("says why the stroke can't be fetched", async () => {
    const { table, presenter, link, elsewhere, jumpTo } = await screenAt();
    await elsewhere(...misses(1));
    const backup = table.view;
    await elsewhere([1, miss(1)]);
    await jumpTo(backup);
    await settled();
    link.answers.entries = UNANSWERED;
    expect(await presenter.watchAgain(false)).toBe(UNANSWERED);
  });
});

test("past strokes keep their player in the log and the review, and a claim is no concession", async () => {
  const { home, guest, tableId, table, pass, elsewhere, lines, stop } = await screenAt([
    HERE,
    OPEN,
  ]);
  await join(guest, tableId, "Bo");
  await elsewhere([0, miss(0)]);
  await ask(guest, "move", { tableId, seat: 1, move: miss(1), moveId: "bo", after: 1 });
  await ask(guest, "giveSeat", { tableId, seat: 1, to: OPEN });
  await join(guest, tableId, "Cy");
  await pass(ABSENT_PLAYER_MS + 2000);
  await ask(home, "claimWin", { tableId });
  await settled();
  stop();
  stop();
  const record = { setup: MID_GAME, entries: unwrap(await table.history()) };
  const { strokes } = reviewedGameOf({ record, ...recordNames(table.view) });
  expect(strokes.flatMap(linesOf)).toEqual(lines());
  expect(lines()[1]).toBe("Nothing went in: Bo's turn ends.");
  expect(lines().at(-1)).toBe("Cy has left, and the win is claimed.");
  const { view } = table;
  expect(shownResult(view, view.state)).toMatchObject({
    title: "You win!",
    detail: "Cy left the game, and the win was claimed.",
    isPlayedOut: false,
  });
});

group("automatic moves", () => {
  afterEach(() => vi.useRealTimers());

  async function automaticAt(setup, chooseMove = async (state) => routineMove(state) ?? miss(0)) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const screen = await screenAt([COMPUTER, HERE], setup);
    const { stroke } = screen.presenter;
    const moves = new AutomaticMoves(screen.table, { stroke, isFast: signal(false), chooseMove });
    moves.start();
    const wait = () => vi.advanceTimersByTimeAsync(60_000).then(settled);
    await wait();
    return { ...screen, problem: moves.problem, wait };
  }

  test.each([
    [MID_GAME, "The computer could not move. The disk is full."],
    [setupFor("family"), "The board could not be set up. The disk is full."],
  ])("refusal %# is told, and the move is sent again only when asked", async (setup, message) => {
    const { table, held, answer, problem, wait } = await automaticAt(setup);
    await answer(DISK_FULL);
    await wait();
    expect([problemWords(problem.value), held]).toEqual([message, []]);
    problem.value.retry();
    await wait();
    await answer();
    expect([problem.value, table.view.lastEntry]).toEqual([undefined, 1]);
  });

  test("a computer thinks while the last stroke moves, and a tap spares its pause", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const { table, presenter, held, elsewhere, stop } = await screenAt([HERE, COMPUTER]);
    const chooseMove = vi.fn(async () => miss(1));
    const { stroke } = presenter;
    const moves = new AutomaticMoves(table, { stroke, isFast: signal(false), chooseMove });
    moves.start();
    const sentAfter = (ms) =>
      vi
        .advanceTimersByTimeAsync(ms)
        .then(settled)
        .then(() => held.length);
    await elsewhere([0, miss(0)]);
    expect([await sentAfter(5000), chooseMove.mock.calls.length]).toEqual([0, 1]);
    stop();
    expect(await sentAfter(100)).toBe(0);
    moves.hurry();
    expect(await sentAfter(1)).toBe(1);
  });

  test("a computer that fails to think is told of too", async () => {
    const { problem } = await automaticAt(MID_GAME, () => Promise.reject(new Error("No worker")));
    expect(problemWords(problem.value)).toContain("stopped thinking");
  });

  test("losing the race to another browser is no problem", async () => {
    const { elsewhere, answer, problem } = await automaticAt(MID_GAME);
    await elsewhere([0, miss(0)]);
    await answer();
    expect(problem.value).toBeUndefined();
  });

  test("a jump to another board with as many entries is planned for afresh", async () => {
    const chooseMove = vi.fn(async () => miss(0));
    const { table, jumpTo } = await automaticAt(MID_GAME, chooseMove);
    const state = { ...table.view.state, guides: [false, false] };
    await jumpTo({ ...table.view, state });
    expect(chooseMove).toHaveBeenLastCalledWith(state, "club");
  });
});
