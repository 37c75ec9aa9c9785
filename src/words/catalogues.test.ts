import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "@fluent/syntax";
import { describe, expect, test } from "vitest";
import { languageTags, readCatalogue } from "../../scripts/words/catalogues.js";
import { problemsIn, unusedKeys } from "../../scripts/words/problems.js";

const english = readCatalogue("en");

test.each(languageTags())("%s.ftl agrees with the English", (tag) => {
  expect(problemsIn(tag, readCatalogue(tag), english)).toEqual([]);
});

test("every key is used", () => {
  const folder = path.resolve(import.meta.dirname, "../..");
  const source = ["src", "scripts/words"]
    .flatMap((each) =>
      readdirSync(path.join(folder, each), { recursive: true, withFileTypes: true }),
    )
    .filter(({ name }) => /(?<!\.(test|fixture|generated))\.tsx?$/.test(name))
    .map(({ parentPath, name }) => readFileSync(path.join(parentPath, name), "utf8"));
  expect(unusedKeys(english, source.join("\n"))).toEqual([]);
});

describe("the check of a catalogue", () => {
  const SOUND = {
    "language-name": "Other",
    "language-direction": "ltr",
    hello: "Hello, { $name }.",
    coins: "{ $count ->\n [one] A coin\n *[other] { $count } coins\n }",
    yours: "{ $colour ->\n [white] White\n *[black] Black\n }",
    potted: "{ $what ->\n *[several] { $pieces } went in\n }",
  };
  const text = (messages: Record<string, string | null>) =>
    Object.entries(messages)
      .map(([key, value]) => (value === null ? "" : `${key} = ${value}\n`))
      .join("");
  const problems = (changes, tag = "hi", more = "") =>
    problemsIn(tag, parse(text({ ...SOUND, ...changes }) + more, {}), parse(text(SOUND), {}));

  test("passes a sound one, with the plural forms of its own language", () => {
    expect(problems({})).toEqual([]);
    expect(problems({ coins: "{ $count } coins" })).toEqual([]);
    expect(
      problems({ coins: "{ $count ->\n [0] None\n [few] Some\n *[other] { $count }\n }" }, "pl"),
    ).toEqual([]);
  });

  test("lets a verb agree with more than English does", () => {
    const potted = (choice) =>
      `{ $what ->\n [${choice}] She went in\n *[several] { $pieces } went in\n }`;
    expect(problems({ potted: potted("queen") })).toEqual([]);
    expect(problems({ potted: potted("you") }).join()).toMatch(/potted has the choice \[you\]/);
  });

  test.each([
    ["a missing key", { hello: null }, /hello is missing/],
    ["a key that English lacks", { extra: "More" }, /extra is not in the English/],
    [
      "another parameter",
      { hello: "Hello, { $nam }." },
      /hello has \$nam, but the English has \$name/,
    ],
    ["a lost parameter", { hello: "Hello." }, /hello has no parameters/],
    [
      "a name that is chosen on but never shown",
      { hello: "{ $name ->\n *[other] Hi\n }" },
      /hello never shows \$name/,
    ],
    ["an open brace", { hello: "Hello, { $name." }, /doesn't parse.*Hello/],
    ["a key that isn't there", { hello: "{ hi }, { $name }." }, /hello names hi/],
    ["an unknown function", { hello: "{ UPPER($name) }" }, /hello can't be said/],
    [
      "a translated choice",
      { yours: "{ $colour ->\n [safed] White\n *[black] Black\n }" },
      /yours has the choice \[safed\]/,
    ],
    [
      "a lost choice",
      { yours: "{ $colour ->\n *[black] Black\n }" },
      /yours lacks the choice \[white\]/,
    ],
    [
      "a form that the language lacks",
      { coins: "{ $count ->\n [few] Some\n *[other] { $count }\n }" },
      /coins has the choice \[few\]/,
    ],
    ["a direction that is none", { "language-direction": "left" }, /ltr or rtl/],
  ])("finds %s", (_, changes, expected) => {
    expect(problems(changes).join("\n")).toMatch(expected);
  });

  test("finds a key that stands twice", () => {
    expect(problems({}, "hi", "hello = Hi, { $name }.\n")).toEqual(["hello stands twice."]);
  });

  test("finds a file whose name is no language", () => {
    expect(problems({}, "hindi_new").join()).toMatch(/language's tag/);
  });

  test("finds a key that no source and no other message names", () => {
    const catalogue = parse("one = { two }\ntwo = 2\nthree = 3\n", {});
    expect(unusedKeys(catalogue, 't("one"); threesome("three-more");')).toEqual(["three"]);
  });
});
