import { store, stored } from "./storage.fixture.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { carrom, checkSetup, RULE_SETS, setupFor } from "../../../carrom/index.ts";
import { carromSetupSchema } from "../../../protocol/carrom.ts";
import { english } from "../../../words/index.ts";
import {
  chooseLevel,
  chosenSeats,
  chosenSetup,
  chosenVariant,
  setChoices,
  withGame,
  withOpponents,
  withSeat,
} from "./choices.ts";
import { asUsual, conflictOf, departures } from "./conflicts.ts";
import { withHeadStart } from "./handicaps.ts";
import { RULE_SET_KEYS } from "./house-rules.ts";
import { allSettings, describeSetting } from "./settings.ts";
import { readChoices, recallChoices } from "./stored-choices.ts";

const PERSON = { kind: "person", playerId: null };
const FIRST = readChoices(undefined);
const nameOf = (seat) => ["Ann", "Bo", "Cy", "Di"][seat];
const settingOf = (now, id) => allSettings(now, nameOf).find((setting) => setting.id === id);

function changeOf(now, settingId, value) {
  return { settingId, apply: (from) => settingOf(now, settingId).set(from, value) };
}

function chosen(game, values = {}) {
  return Object.entries(values).reduce(
    (now, [id, value]) => settingOf(now, id).set(now, value),
    withGame(withOpponents(FIRST, "person"), game),
  );
}

test("a first visit is Quick against Learner, and nothing departs from the usual", () => {
  const now = recallChoices();
  expect(chosenSetup(now)).toEqual(setupFor("quick", { guides: [true, false] }));
  expect(chosenSeats(now)).toEqual([PERSON, { kind: "computer", level: "learner" }]);
  expect(departures(now, nameOf)).toEqual([]);
});

test("every choice stored by version 0.1 is kept, also once a new one is stored", () => {
  store({
    "rule-set": "tournament",
    players: 4,
    breaker: "toss",
    sitters: ["player:ann", "master", "friend", "unnamed"],
    guides: [true, true, false, true],
    hints: true,
    "back-shots": true,
    "best-of-three": true,
    clock: true,
  });
  setChoices(recallChoices());
  chooseLevel("champion");
  const now = recallChoices();
  expect(chosenSetup(now)).toEqual({
    rules: { ...RULE_SETS.tournament, games: 3, clock: 15 },
    players: 4,
    breaker: "toss",
    hints: true,
    guides: [true, false, false, true],
    practice: false,
  });
  expect(chosenSeats(now)).toEqual([
    { kind: "person", playerId: "ann" },
    { kind: "computer", level: "champion" },
    { kind: "open" },
    PERSON,
  ]);
  expect(chosenSetup(withGame(now, "family")).rules.backShotsAllowed).toBe(true);
});

test("what version 0.1 left unstored is as that version had it", () => {
  store({ hints: false });
  expect(chosenSetup(recallChoices())).toEqual(setupFor("family", { hints: false }));
  expect(chosenSeats(recallChoices())).toEqual([PERSON, PERSON]);
  store({ sitters: ["unnamed", "club", "club", "club"] });
  expect(chosenSeats(recallChoices())[1]).toEqual({ kind: "computer", level: "club" });
});

test("damaged choices give way to the usual ones", () => {
  const field = fc.constantFrom(...Object.keys(FIRST));
  fc.assert(
    fc.property(fc.dictionary(field, fc.jsonValue()), (stored) => {
      expect(carrom.start(chosenSetup(readChoices(stored))).board.pieces).not.toEqual([]);
    }),
  );
  expect(readChoices({ ruleSet: "constructor", players: 9, seats: "x", usesHouse: true })).toEqual(
    FIRST,
  );
});

test("a removed player's seat is unnamed, and a player sits in only one", () => {
  const now = withSeat(withSeat(chosen("family"), 0, { playerId: "a" }), 1, { playerId: "a" });
  expect(chosenSeats(now)).toEqual([PERSON, { ...PERSON, playerId: "a" }]);
  expect(chosenSeats(now, [])).toEqual([PERSON, PERSON]);
});

test("a look at another game or opponent loses nothing", () => {
  const now = withSeat(chosen("family", { boards: 4, "guide-0": "off" }), 1, { playerId: "bo" });
  const away = withGame(withOpponents(now, "computer"), "tournament");
  expect(chosenSetup(away)).toEqual(setupFor("tournament"));
  expect(withGame(withOpponents(away, "person"), "family")).toEqual(now);
});

test("handicaps reach the setup, with partners sharing their coins", () => {
  const now = chosen("family", {
    players: 4,
    "coins-1": 3,
    "guide-2": "long",
    "second-try-3": true,
  });
  expect(chosenSetup(now).handicaps).toEqual([
    {},
    { fewerCoins: 3 },
    { longGuide: true },
    { fewerCoins: 3, secondTry: true },
  ]);
  expect(departures(now, nameOf).map(english)).toEqual([
    "Players: Four, in teams",
    "Team's coins: 6 of 9 (Bo)",
    "Aim guide: Longer (Cy)",
    "Second try: On (Di)",
  ]);
});

test.each([
  ["quick", {}, "players", 3, /Three players/, ["Game: Freestyle"]],
  ["family", {}, "points", 15, /One board/, ["Boards: 4"]],
  ["family", { boards: 8, points: 15, minutes: 5 }, "boards", 1, /One/, ["Points to win: 25"]],
  ["disc-pool", {}, "cover", "same-pocket", /no queen/, ["Game: Family", "Back shots: Off"]],
  ["tournament", { bestOfThree: true }, "minutes", 10, /time limit/, ["Best of three: Off"]],
])("%s %j refuses %s = %s, with a way on", (game, values, id, value, reason, changes) => {
  const now = chosen(game, values);
  const conflict = conflictOf(now, changeOf(now, id, value), nameOf);
  expect(conflict.reason.message).toMatch(reason);
  expect(conflict.wayOn.changes.map(english)).toEqual(changes);
});

test("a game that the handicaps don't fit is refused, and the way on names each", () => {
  const now = chosen("family", { "coins-0": 2, "coins-1": 1, "second-try-0": true });
  const { wayOn } = conflictOf(now, { apply: (from) => withGame(from, "freestyle") }, nameOf);
  expect(wayOn.changes.map(english)).toEqual(["Coins: All (Ann)", "Coins: All (Bo)"]);
  expect(chosenSetup(wayOn.choices).handicaps).toEqual([{ secondTry: true }, {}]);
});

test("any run of choices stays playable, is remembered, and can be put back to the usual", () => {
  const pick = (list, index) => list[index % list.length];
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 20, maxLength: 30 });
  fc.assert(
    fc.property(picks, (run) => {
      let now = FIRST;
      for (const [which, index] of run) {
        const setting = which % 4 === 0 ? null : pick(allSettings(now, nameOf), which >> 2);
        const value = setting && pick(setting.options ?? [[true], [false]], index)[0];
        const change = setting
          ? changeOf(now, setting.id, value)
          : { apply: (from) => withGame(from, pick(RULE_SET_KEYS, index)) };
        const conflict = conflictOf(now, change, nameOf);
        if (conflict)
          expect(conflict.wayOn?.changes.length, conflict.reason.message).toBeGreaterThan(0);
        for (const { id, value: was } of conflict ? allSettings(change.apply(now), nameOf) : []) {
          const after = settingOf(conflict.wayOn.choices, id);
          if (after && after.value !== was) {
            expect(conflict.wayOn.changes).toContainEqual(describeSetting(after));
          }
        }
        now = conflict ? conflict.wayOn.choices : change.apply(now);
        if (setting) expect(settingOf(now, setting.id)?.value ?? 0).toBe(value);
        expect(checkSetup(chosenSetup(now)).ok).toBe(true);
      }
      expect(carromSetupSchema.parse(chosenSetup(now))).toEqual(chosenSetup(now));
      expect(readChoices(JSON.parse(JSON.stringify(now)))).toEqual(now);
      const guides = [now.ruleSet !== "tournament", false];
      expect(chosenSetup(asUsual(now))).toEqual(setupFor(now.ruleSet, { guides }));
    }),
    { numRuns: 40 },
  );
});

test("a move to another game carries the rules that it can take, and names the rest", () => {
  const kept = { minutes: 5, cover: "same-pocket", coins: 6, noDirectHit: true };
  const house = {
    name: "Ours",
    ruleSet: "tournament",
    switches: { ...kept, boards: 4, points: 29 },
  };
  const named = withGame(chosen("family"), house);
  for (const now of [named, chosen("tournament", { ...house.switches, coins: true })]) {
    const { wayOn } = conflictOf(now, changeOf(now, "players", 3), nameOf);
    expect(chosenVariant(wayOn.choices)).toEqual({
      ruleSet: "freestyle",
      switches: kept,
      threePlayers: true,
    });
    expect(wayOn.changes.map(english)).toEqual([
      "Game: Freestyle",
      "Boards: 1",
      "Points to win: The most",
      "Hints: On",
      "Aim guide: On (Ann)",
      "Aim guide: On (Bo)",
      "Aim guide: On (Cy)",
    ]);
    expect(wayOn.carried).toHaveLength(4);
  }
});

test("switches that the other game remembers are named too", () => {
  const now = withGame(chosen("freestyle", { minutes: 10 }), "quick");
  const { wayOn } = conflictOf(now, changeOf(now, "players", 3), nameOf);
  expect(wayOn.changes.map(english)).toEqual(["Game: Freestyle", "Time limit: 10 minutes"]);
});

test("a head start fits every game, and stays out of games with other opponents", () => {
  const now = withHeadStart(chosen("quick"), 1);
  const setups = RULE_SET_KEYS.map((game) => chosenSetup(withGame(now, game)));
  expect(setups.every((setup) => checkSetup(setup).ok)).toBe(true);
  expect(setups.map(({ handicaps }) => handicaps[1].fewerCoins)).toEqual([2, 4, 4, undefined, 4]);
  expect(setups[0].handicaps).toEqual([{}, { fewerCoins: 2, longGuide: true, secondTry: true }]);
  for (const kind of ["computer", "open"]) {
    const away = withOpponents(now, kind);
    expect(chosenSetup(away).handicaps).toBeUndefined();
    expect(withOpponents(away, "person")).toEqual(now);
  }
});

test("every switch's line changes with it", () => {
  const now = chosen("family");
  const switches = allSettings(now, nameOf).filter(({ options }) => !options);
  expect(switches).toHaveLength(8);
  for (const { id, line, value } of switches) {
    expect(settingOf(changeOf(now, id, !value).apply(now), id).line, id).not.toEqual(line);
  }
  expect(english(settingOf(now, "backShots").line)).toBe("A back shot is a foul.");
  expect(settingOf(chosen("freestyle"), "points").options).toEqual([
    [25, { key: "menu-points-most" }],
  ]);
});

test("the learner has the first seat, unless it was chosen or they have another", () => {
  stored.set("parlour.learner", '"a"');
  const saved = [{ id: "a" }, { id: "b" }];
  const two = withOpponents(FIRST, "person");
  const sitters = (now, players = saved) => chosenSeats(now, players).map((it) => it.playerId);
  expect(sitters(two)).toEqual(["a", null]);
  expect(sitters(two, [])).toEqual([null, null]);
  expect(sitters(withSeat(two, 0, { playerId: "b" }))).toEqual(["b", null]);
  expect(sitters(withSeat(two, 1, { playerId: "a" }))).toEqual([null, "a"]);
  const unnamed = withSeat(withSeat(two, 0, { playerId: "" }), 1, { playerId: "" });
  expect(sitters(readChoices(unnamed))).toEqual([null, null]);
});
