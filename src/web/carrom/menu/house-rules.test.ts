import { store } from "./storage.fixture.ts";
import { expect, onTestFinished, test, vi } from "vitest";
import { RULE_SET_NAMES, RULE_SETS, setupFor } from "../../../carrom/index.ts";
import { unwrap } from "../../../core/index.ts";
import { carromSetupSchema } from "../../../protocol/carrom.ts";
import { english } from "../../../words/index.ts";
import { translator } from "../../language/words.ts";
import {
  choices,
  chosenSetup,
  chosenVariant,
  followSavedRules,
  houseOf,
  setChoices,
  withGame,
} from "./choices.ts";
import { asUsual, departures } from "./conflicts.ts";
import {
  deleteRules,
  MOST_SAVED_RULES,
  savedRules,
  saveRules,
  setupOfVariant,
  variantOf,
} from "./house-rules.ts";
import { ruleSettings } from "./settings.ts";
import { readChoices } from "./stored-choices.ts";

const LONG = { ruleSet: "family", switches: { boards: 8, points: 29, cover: "same-pocket" } };
const THREE = { ruleSet: "freestyle", switches: { coins: 6, minutes: 5 }, threePlayers: true };
const names = () => savedRules.value.map(({ name }) => name);

test("a guest's copy of house rules is the same rules, and a program's own have none", () => {
  const match = { ruleSet: "tournament", switches: { backShots: false, bestOfThree: true } };
  for (const variant of [LONG, THREE, match]) {
    expect(variantOf(setupOfVariant(variant))).toEqual(variant);
  }
  const rules = { ...RULE_SETS.family, stallTurns: 5 };
  expect(variantOf(setupFor("family", { rules }))).toBeNull();
});

test("a name that is taken is replaced only when asked, by a rename too", () => {
  saveRules("  Paati's   rules ", LONG);
  expect(saveRules("PAATI’S RULES", THREE).error.code).toBe("name-taken");
  saveRules("Three", THREE);
  expect(saveRules("paati's rules", THREE, { formerName: "Three" }).error.code).toBe("name-taken");
  expect(names()).toEqual(["Paati's rules", "Three"]);
  saveRules("Paati's rules", THREE, { formerName: "Three", replace: true });
  expect(savedRules.value).toEqual([{ ...THREE, name: "Paati's rules" }]);
});

test.each([
  [" \u200d ", /at least one/],
  ["x".repeat(41), /at most 40/],
  ["family", /One of the games/],
])("the name %j is refused", (name, reason) => {
  expect(saveRules(name, LONG).error.message).toMatch(reason);
});

test("a game's name is refused in the page's language, and in English too", () => {
  translator.value = { locale: "ta", has: () => true, say: () => "குடும்பம்" };
  onTestFinished(() => void (translator.value = undefined));
  for (const name of ["குடும்பம்", ...Object.values(RULE_SET_NAMES).map(english)]) {
    expect(saveRules(name, LONG).error, name).toMatchObject({ key: "menu-name-of-game" });
  }
});

test.each(["ශ්\u200dරී ලංකා", "خانہ\u200cبدوش"])("the name %s keeps its joiner", (name) => {
  saveRules(name, LONG);
  expect(names()).toEqual([name]);
});

test("past the limit nothing is pushed out, and a deletion makes room", () => {
  for (let count = 0; count < MOST_SAVED_RULES; count++) unwrap(saveRules(`No. ${count}`, LONG));
  expect(saveRules("More", LONG).error.code).toBe("too-many");
  expect(saveRules("Renamed", LONG, { formerName: "No. 1" }).ok).toBe(true);
  deleteRules("No. 0");
  expect(saveRules("More", LONG).ok).toBe(true);
  expect(names()).toHaveLength(MOST_SAVED_RULES);
});

test("another tab's rules are kept, past damaged ones, and a failure to save is told", () => {
  store({ "house-rules": [7, { name: "Lost", ruleSet: "?" }, { ...THREE, name: "Theirs" }] });
  saveRules("Mine", LONG);
  expect(names()).toEqual(["Mine", "Theirs"]);
  vi.spyOn(localStorage, "setItem").mockImplementationOnce(() => {
    throw new Error("full");
  });
  expect(saveRules("Another", LONG).error.code).toBe("no-storage");
  expect(names()).toEqual(["Mine", "Theirs"]);
});

test("the chosen rules carry their name only while it means them", () => {
  const now = withGame(readChoices(undefined), { ...LONG, name: "Ours" });
  const { rules } = setupOfVariant(LONG);
  expect(chosenSetup(now)).toMatchObject({ rules, houseName: "Ours" });
  const edited = ruleSettings(now)[0].set(now, 4);
  expect(chosenSetup(edited).rules).toEqual({ ...rules, gameBoards: 4 });
  expect(chosenSetup(edited).houseName).toBeUndefined();

  for (const [next, houseName] of [
    [{ ...LONG, name: "Renamed" }, "Renamed"],
    [{ ...THREE, name: "Ours" }, undefined],
    [null, undefined],
  ]) {
    setChoices(now);
    followSavedRules("Ours", next);
    const setup = chosenSetup(choices.value);
    expect([setup.rules, setup.houseName]).toEqual([rules, houseName]);
  }
});

test.each(["எங்கள் குடும்பத்தின் கேரம் விதிமுறைகள் மாமா வீடு", "கு".repeat(40), "👍🏽".repeat(40)])(
  "the name %s is counted as it is read, by the menu and the schema",
  (name) => {
    const setup = chosenSetup(withGame(readChoices(undefined), unwrap(saveRules(name, LONG))));
    expect(carromSetupSchema.parse(setup).houseName).toBe(name);
  },
);

test("saved rules with a switch changed are still those rules, until saved or put back", () => {
  const ours = { ...LONG, name: "Ours" };
  const now = withGame(readChoices(undefined), ours);
  const [boards] = ruleSettings(now);
  const edited = readChoices(JSON.parse(JSON.stringify(boards.set(now, 4))));
  expect(houseOf(edited)).toEqual(ours);
  expect(departures(edited, String).map(english)).toEqual(["Boards: 4"]);
  expect(chosenSetup(withGame(edited, "family")).rules).toEqual(RULE_SETS.family);
  expect(withGame(withGame(edited, "quick"), ours)).toEqual(edited);
  expect([boards.set(edited, 8), asUsual(edited)]).toEqual([now, now]);

  setChoices(edited);
  followSavedRules("Ours", { ...chosenVariant(edited), name: "Ours" });
  expect(chosenSetup(choices.value)).toMatchObject({ houseName: "Ours", rules: { gameBoards: 4 } });
});
