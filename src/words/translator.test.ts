import { expect, test } from "vitest";
import { listOf } from "./phrase.ts";
import { createTranslator } from "./translator.ts";

const CATALOGUE = `
beats = { $winner } beats { $loser }.
coins = { $count ->
    [one] A coin.
   *[other] { $count } coins.
  }
`;
const beats = (winner, loser) => ({ key: "beats", params: { winner, loser } });
const coins = (count) => ({ key: "coins", params: { count } });
const apart = (text) => `\u2068${text}\u2069`;

test("a program is given names as they are", () => {
  expect(createTranslator("en", CATALOGUE, "none").say(beats("علی", "Bo"))).toBe("علی beats Bo.");
});

test("a left-to-right page isolates the names that run the other way, in lists too", () => {
  const translator = createTranslator("en", CATALOGUE, "right-to-left");
  expect(translator.say(beats("علی", "Bo"))).toBe(`${apart("علی")} beats Bo.`);
  expect(translator.say(beats(listOf(["علی", "زین", "Cy"]), "Bo"))).toBe(
    `${apart("علی")}, ${apart("زین")} and Cy beats Bo.`,
  );
});

test("a right-to-left page isolates every name, in lists too", () => {
  const translator = createTranslator("ur", CATALOGUE, "all");
  expect(translator.say(beats(listOf(["Ann", "Cy"]), "Bo"))).toBe(
    `${apart(`${apart("Ann")} اور ${apart("Cy")}`)} beats ${apart("Bo")}.`,
  );
});

test("numbers and plurals are the language's own, and sentences follow one another", () => {
  expect(createTranslator("en", CATALOGUE, "none").say([coins(0), coins(1), coins(120000)])).toBe(
    "0 coins. A coin. 120,000 coins.",
  );
  expect(createTranslator("bn", CATALOGUE, "none").say(coins(120000))).toBe("১,২০,০০০ coins.");
});

test("a name that looks like a message stays text", () => {
  expect(createTranslator("en", CATALOGUE, "none").say(beats("{ $loser }", "coins"))).toBe(
    "{ $loser } beats coins.",
  );
});

test("a language that Intl lacks joins its lists with its own words", () => {
  const catalogue = "list-and = { $others } et { $last }\nlist-or = { $others } vel { $last }";
  const translator = createTranslator("qaa", catalogue, "right-to-left");
  expect(translator.say(listOf(["Ann"]))).toBe("Ann");
  expect(translator.say(listOf(["Ann", "Bo", "علی"]))).toBe(`Ann, Bo et ${apart("علی")}`);
  expect(translator.say({ items: ["Ann", "Bo"], conjunction: "or" })).toBe("Ann vel Bo");
});
