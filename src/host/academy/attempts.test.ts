import { describe, expect, test } from "vitest";
import { refuse, unwrap } from "../../core/index.ts";
import { readBackup, writeBackup } from "../../protocol/backup-file.ts";
import { copyToMemory } from "../../web/device/copy-to-memory.ts";
import { ask, codeOf, testHost } from "../host.fixture.ts";
import { MACHINE_HOUSEHOLD as HOME, parseCall } from "../index.ts";
import {
  carry,
  device,
  fileOf,
  lesson,
  named,
  progress,
  puzzle,
  record,
} from "./academy.fixture.ts";
import { MAX_GUEST_ATTEMPTS } from "./attempt-limits.ts";

const drill = (name, score) => ({ kind: "drill", drill: name, score });

test("progress has the steps passed, the last try at each puzzle, dailies and bests", async () => {
  const { home } = testHost();
  const daily = { daily: "2026-12-31" };
  const attempts = [
    lesson("cut", 2),
    lesson("cut", 0),
    lesson("cut", 2),
    lesson("__proto__", 1),

    puzzle("a", false, daily),
    puzzle("a", true, daily),
    puzzle("b", false, { daily: "2027-01-01" }),
    drill("slam", 4),
    drill("slam", 2),
    drill("clearance", 0),
    drill("clearance", 9),
  ];
  for (const attempt of attempts) await record(home, null, attempt);
  const made = await progress(home, null);
  expect(Object.entries(made.lessons)).toEqual([
    ["cut", [0, 2]],
    ["__proto__", [1]],
  ]);
  expect(made).toMatchObject({
    puzzles: { a: { solved: true }, b: { solved: false } },
    dailies: ["2026-12-31"],
    bests: { slam: 4, clearance: 0 },
    puzzleRating: { results: 2, provisional: true },
  });
});

test("a solve after the answer keeps the streak but is marked, and a later look marks nothing", async () => {
  const { home } = testHost();
  const [first, second] = [{ daily: "2027-01-01" }, { daily: "2027-01-02" }];
  const attempts = [
    puzzle("a", false, { ...first, sawAnswer: true }),
    // After a reload, the page no longer knows.
    puzzle("a", true, first),
    puzzle("b", true, second),
    puzzle("b", false, { ...second, sawAnswer: true }),
  ];
  for (const attempt of attempts) await record(home, null, attempt);
  expect(await progress(home, null)).toMatchObject({
    dailies: [first.daily, second.daily],
    dailiesWithAnswer: [first.daily],
  });
});

test("a solve after a miss is counted, unless by the answer, and the puzzle stays missed", async () => {
  const { home } = testHost();
  await record(home, null, puzzle("a", true, { afterMiss: true }));
  const made = await record(home, null, puzzle("b", true, { afterMiss: true, sawAnswer: true }));
  expect(made).toMatchObject({ puzzlesSolved: 1, puzzles: { a: { solved: false } } });
});

test("only a first try is rated, even if the clock is put back, and a resend counts once", async () => {
  const { home, skip } = testHost();
  const first = await record(home, null, puzzle("a", false), "z");
  expect(first.puzzleRating.rating).toBeLessThan(1000);
  expect(await record(home, null, puzzle("a", false), "z")).toEqual(first);
  skip(-5000);
  await record(home, null, puzzle("a", true), "b");
  expect((await progress(home, null)).puzzleRating).toEqual(first.puzzleRating);
});

test("the theme to practise is where easy puzzles were failed, until they are solved", async () => {
  const { home } = testHost();
  const next = async (id, solved, theme, grade) =>
    (await record(home, null, puzzle(id, solved, { themes: [theme], grade }))).themeToPractise;
  expect(await next("a", true, "cut", 1000)).toBeNull();
  await next("b", false, "cannon", 2000);
  expect(await next("c", false, "rebound", 900)).toBe("rebound");
  await next("d", true, "rebound", 1100);
  expect(await next("e", true, "rebound", 1100)).toBe("cannon");
});

test("a theme that Parlour doesn't know is never the one to practise", async () => {
  const { home } = testHost();
  const made = await record(home, null, puzzle("a", false, { themes: ["juggling", "cut"] }));
  expect(made.themeToPractise).toBe("cut");
});

test("progress says whether the answer was seen at a puzzle's last try", async () => {
  const { home } = testHost();
  const seen = await record(home, null, puzzle("a", false, { sawAnswer: true }));
  const later = await record(home, null, puzzle("a", false));
  expect([seen, later].map(({ puzzles }) => puzzles.a.sawAnswer)).toEqual([true, undefined]);
});

test.each([
  puzzle("a".repeat(13), true),
  puzzle("a", true, { themes: ["a".repeat(13)] }),
  puzzle("a", true, { themes: Array(9).fill("cut") }),
  puzzle("a", true, { daily: "2026-02-30" }),
  puzzle("a", true, { grade: 1e9 }),
  puzzle("a b", true),
  drill("slam", -1),
  { kind: "exam" },
])("%j is refused at the socket", (attempt) => {
  const sent = (it) => codeOf(parseCall("recordAttempt", { id: "a", playerId: null, attempt: it }));
  expect([sent(puzzle("a", true)), sent(attempt)]).toEqual(["ok", "bad-message"]);
});

describe("whose they are", () => {
  test("each household and player has their own, and a removed player's go", async () => {
    const { home, guest, store } = testHost();
    const { playerId } = await named(home, "Ann");
    await record(home, playerId, lesson("cut", 0));
    await record(guest, null, lesson("cut", 1));
    expect((await progress(home, null)).attempts).toBe(0);
    for (const name of [
      "progress",
      "recordAttempt",
      "adoptAttempts",
      "playerRecord",
      "countGames",
    ]) {
      expect(codeOf(await guest.call(name, { playerId, id: "x", attempt: lesson("cut", 2) }))).toBe(
        "no-player",
      );
    }
    expect(await store.attempts({ household: HOME, playerId })).toHaveLength(1);
    await ask(home, "removePlayer", { playerId });
    expect(await store.attempts({ household: HOME, playerId })).toEqual([]);
  });

  test("a player takes over what was done under no name", async () => {
    const { home } = testHost();
    const before = await record(home, null, puzzle("a", true));
    const { playerId } = await named(home, "Ann");
    await ask(home, "adoptAttempts", { playerId });
    expect(await progress(home, playerId)).toEqual(before);
    expect((await progress(home, null)).attempts).toBe(0);
  });

  test("a try that is sent again stays with the player who took it over", async () => {
    const { home } = testHost();
    const before = await record(home, null, puzzle("a", true), "once");
    const { playerId } = await named(home, "Ann");
    await ask(home, "adoptAttempts", { playerId });
    expect((await record(home, null, puzzle("a", true), "once")).attempts).toBe(0);
    expect(await progress(home, playerId)).toEqual(before);
  });

  test("they follow a household that joins another, and go on in memory", async () => {
    const { host, home, guest, store } = testHost();
    await record(guest, null, lesson("cut", 1));
    expect((await host.belongingsOf("guest")).hasGames).toBe(true);
    const { playerId } = await named(guest, "Bo");
    const bos = await record(guest, playerId, puzzle("a", true));
    await record(home, null, lesson("cut", 0));
    await host.mergeHouseholds("guest", HOME);
    for (const line of [home, testHost(await copyToMemory(store)).home]) {
      expect(await progress(line, playerId)).toEqual(bos);
      expect((await progress(line, null)).lessons).toEqual({ cut: [0, 1] });
    }
    expect((await progress(guest, null)).attempts).toBe(0);
  });
});

test("a guest's are charged to the quota, and refused past the limit, in a restore or a join too", async () => {
  const scene = testHost();
  const { host, guest, store } = scene;
  const made = { id: "last", playerId: null, attempt: lesson("cut", 0) };
  const spent = host.connect("guest", { quota: () => refuse("over-quota", "No more.") });
  expect(codeOf(await spent.call("recordAttempt", made))).toBe("over-quota");
  const rows = Array.from({ length: MAX_GUEST_ATTEMPTS }, (_, at) => ({
    ...made,
    id: `a${at}`,
    at,
    household: "guest",
  }));
  await store.transaction((saving) => saving.putAttempts(rows));
  expect((await guest.call("recordAttempt", made)).error.message).toContain("at most 5,000");
  await record(scene.home, null, lesson("cut", 1));
  for (const choice of [undefined, "keep"]) {
    expect(codeOf(await host.restore("guest", await fileOf(scene), choice))).toBe(
      "too-many-attempts",
    );
  }
  const other = host.connect("other");
  await record(other, null, lesson("cut", 2));
  await named(other, "Bo");
  expect(codeOf(await host.mergeHouseholds("other", "guest"))).toBe("too-many-attempts");
  expect(await host.belongingsOf("other")).toEqual({ players: ["Bo"], hasGames: true });
});

describe("in a backup", () => {
  test("two devices' attempts merge to the same progress, and a second restore adds none", async () => {
    const [phone, laptop] = [device(), device()];
    const { playerId } = await named(phone.home, "Ann");
    await record(phone.home, playerId, puzzle("a", true));
    expect((await carry(phone, laptop)).newAttempts).toBe(1);
    await record(phone.home, playerId, puzzle("b", false));
    laptop.skip(1000);
    await record(laptop.home, playerId, puzzle("b", true));
    await record(laptop.home, playerId, puzzle("c", true));
    await carry(phone, laptop);
    await carry(laptop, phone);
    expect((await carry(laptop, phone)).newAttempts).toBe(0);
    const merged = await progress(phone.home, playerId);
    expect(merged).toMatchObject({ attempts: 4, puzzleRating: { results: 3 } });
    expect(await progress(laptop.home, playerId)).toEqual(merged);
  });

  test("a carry-over spreads, and an older file doesn't take it back", async () => {
    const [phone, laptop] = [device(), device()];
    await record(phone.home, null, lesson("cut", 0));
    await carry(phone, laptop);
    const { playerId } = await named(phone.home, "Ann");
    await ask(phone.home, "adoptAttempts", { playerId });
    await carry(laptop, phone);
    await carry(phone, laptop);
    for (const { home } of [phone, laptop]) {
      expect([
        (await progress(home, null)).attempts,
        (await progress(home, playerId)).attempts,
      ]).toEqual([0, 1]);
    }
  });

  test("a player and their copy each keep their progress in a join, and can be backed up", async () => {
    const server = device();
    const { playerId } = await named(server.home, "Ann");
    await record(server.home, playerId, puzzle("a", true));
    await carry(server, server, { into: "guest" });
    const [copy] = await ask(server.guest, "players", {});
    const copys = await record(server.guest, copy.id, puzzle("a", false));
    await server.host.mergeHouseholds("guest", HOME);
    expect((await progress(server.home, playerId)).attempts).toBe(1);
    expect(await progress(server.home, copy.id)).toEqual(copys);
    expect(await carry(server, server)).toMatchObject({ newPlayers: [], newAttempts: 0 });
    expect(await carry(server, device())).toMatchObject({ newPlayers: [{}, {}], newAttempts: 3 });
  });

  test("one that is changed, doubled or nobody's is damage", async () => {
    const phone = device();
    await record(phone.home, null, puzzle("a", false));
    const file = await fileOf(phone);
    const backup = unwrap(readBackup(file));
    const [attempt] = backup.attempts;
    const texts = [
      new TextDecoder().decode(file).replace('"solved":false', '"solved":true'),
      writeBackup({ ...backup, attempts: [attempt, attempt] }),
      writeBackup({ ...backup, attempts: [{ ...attempt, playerId: "stranger" }] }),
    ];
    for (const text of texts) expect(codeOf(readBackup(Buffer.from(text)))).toBe("damaged");
  });
});
