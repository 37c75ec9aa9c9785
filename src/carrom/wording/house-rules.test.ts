import { expect, test } from "vitest";
import { english } from "../../words/index.ts";
import { departuresOf, RULE_SETS, rulesFor, setupFor, setupName } from "../index.ts";

test.each(Object.keys(RULE_SETS))("%s departs from itself in nothing", (ruleSet) => {
  expect(departuresOf(setupFor(ruleSet))).toEqual([]);
});

test("house rules and then handicaps are listed as sentences", () => {
  const house = {
    points: 29,
    boards: 4,
    minutes: 20,
    noDirectHit: true,
    cover: "same-pocket",
    coins: 6,
    backShots: true,
  };
  const handicaps = [
    { fewerCoins: 2, longGuide: true },
    { secondTry: true },
    { fewerCoins: 2 },
    {},
  ];
  const setup = setupFor("family", { rules: rulesFor("family", house), players: 4, handicaps });
  expect(departuresOf(setup, (seat) => ["Ann", "Bo", "Cy", "Di"][seat]).map(english)).toEqual([
    "The leader after 4 boards wins.",
    "The first to 29 points wins.",
    "The queen is worth 5 points.",
    "A side with 24 points or more no longer scores the queen.",
    "After 20 minutes, the round is finished and the leader wins.",
    "There are 6 coins of each colour.",
    "You may shoot backwards.",
    "To hit a coin behind your own line, bounce off the frame first.",
    "Cover the queen in the pocket that she went into.",
    "Ann and Cy start with only 4 coins.",
    "Ann has a longer aim guide.",
    "Bo gets a second try at a miss, once a turn.",
  ]);
  expect([setup, { ...setup, houseName: "Ours" }].map(setupName).map(english)).toEqual([
    "Family",
    "Ours",
  ]);
});

test("a player's own handicaps come first, and speak to them", () => {
  const handicaps = [
    {},
    { fewerCoins: 6 },
    {},
    { fewerCoins: 6, longGuide: true, secondTry: true },
  ];
  const rules = rulesFor("family", { backShots: true });
  expect(
    departuresOf(setupFor("family", { rules, players: 4, handicaps }), undefined, 3).map(english),
  ).toEqual([
    "You and Player 2 start with only 3 coins.",
    "You have a longer aim guide.",
    "You get a second try at a miss, once a turn.",
    "You may shoot backwards.",
  ]);
});
