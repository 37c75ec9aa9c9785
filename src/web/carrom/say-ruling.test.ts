import { afterEach, expect, test } from "vitest";
import { describeEvent, describeHint } from "../../carrom/index.ts";
import { gameAt, pocket, rows } from "../../carrom/rules/games.fixture.ts";
import { CATALOGUE } from "../../words/english.generated.ts";
import { createTranslator } from "../../words/translator.ts";
import { translator } from "../language/words.ts";
import { sayRuling } from "./say-ruling.ts";

afterEach(() => {
  translator.value = undefined;
});

const state = gameAt("family", { pieces: rows(6, 7) });
const [stroke] = pocket(state, { white: 1, striker: true }).events;
const ruling = describeEvent(stroke, () => "Ann", 0);

test("English runs a ruling into one sentence, and leaves other words alone", () => {
  translator.value = createTranslator("en", CATALOGUE, "right-to-left");
  expect(sayRuling(ruling)).toBe(
    "The striker and a white went in: two whites come back, and you play on.",
  );
  expect(sayRuling(describeHint({ kind: "cut", chance: 0.5 }))).toBe("Try this. Chance: 50%.");
});

test("another language says whole sentences, whose verbs can agree with the pieces", () => {
  const hindi = `
piece-striker = स्ट्राइकर
piece-whites = { $count } सफ़ेद
ruling-in = { $pieces } अंदर { $what ->
    [striker] गया
   *[several] गए
  }।
ruling-back = { $pieces } वापस।
ruling-plays-on = { $who ->
    [you] आप फिर खेलें।
   *[other] { $name } फिर खेलें।
  }
`;
  translator.value = createTranslator("hi", hindi, "none");
  expect(sayRuling(ruling)).toBe("स्ट्राइकर और 1 सफ़ेद अंदर गए। 2 सफ़ेद वापस। आप फिर खेलें।");
  const [alone] = pocket(state, { striker: true }).events;
  expect(sayRuling(describeEvent(alone, () => "Ann"))).toMatch(/^स्ट्राइकर अंदर गया। /);
});
