// Files as Windows' older editors and spreadsheets save them, from bytes to meaning.
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { describe, expect, it } from "vitest";
import { readTableFile } from "../protocol/craps-table-file.ts";
import { decodeText } from "../protocol/decode-text.ts";
import { BUILT_INS, EXAMPLES, readStrategy } from "./index.ts";
import { readRollLog } from "./logs/index.ts";

/** In these texts "~" is a no-break space. */
const typed = (text) => text.replaceAll("~", "\u00a0");
const saved = (text) => decodeText(windows1252fromString(typed(text)));

function bets(text) {
  const { value, mistakes } = readStrategy(text);
  if (!value) return { message: mistakes.map((it) => `${it.message} ${it.suggestion}`).join() };
  const { steps, length, counters, shooterCap } = value;
  const parts = [steps, length, [...counters], shooterCap];
  return { meaning: JSON.stringify(parts, (key, part) => (key === "at" ? undefined : part)) };
}

function rolls(text) {
  const { value, error } = readRollLog(text);
  return value ? { meaning: value.rolls } : { message: error.message };
}

function table(text) {
  const { value, error } = readTableFile(text);
  return value ? { meaning: value } : { message: error.message };
}

describe("in Windows-1252", () => {
  it.each([
    [bets, "Don’t Pass $10, lay odds max"],
    [bets, "Zoë’s system\n# café – «the best»\ndon’t–pass 10\nquit if I’m up 100"],
    [bets, "pass~10\nwhen~the~point~is~on:~place~6~and~8~for~2.4~units"],
    [bets, "“pass 10”\n“odds max”"],
    [bets, "• pass 10\n– odds max"],
    [bets, "when the point is on:\n~~field 5\n~ come 5\npass 5"],
    [rolls, "2–4 4–4 5–6"],
    [rolls, "2 – 4, 4 – 4, 5 – 6"],
    [rolls, "2-4~4-4~5-6"],
    [rolls, "6–8–11 — 10 – 7–out"],
    [rolls, "Ann’s night\n2024–05–12\n———\nZoë:~6~hard~8~yo~yo\nO’Neil: 4 seven–out"],
    [rolls, "Téo,6,8\nRenée,11,10,7\nÉmile,7"],
    [rolls, "Shooter;Die~1;Die~2\nZoë;2;4\nRenée;~4;4~"],
    [rolls, "Total;First~die;Second~die\n6;2;4\n8;4;4"],
    [table, "name: Joe’s\nminimum:~$10\nodds: 3–4–5×\nhardways on come–out: on"],
    [table, "{“name”: “Joe’s”, “min”:10, “odds”: “10×”}"],
    [table, "Joe’s – downtown\nfield:\n~~12: 2–1\nsmall~minimum = 2\nall: 175~to~1\nmax: no~limit"],
  ])("%$ means what it does in UTF-8", (read, text) => {
    expect(read(typed(text))).toHaveProperty("meaning");
    expect(read(saved(text))).toEqual(read(typed(text)));
  });

  it.each([
    [bets, "pass 10; odds 2×"],
    [bets, "pass 10; 2×odds"],
    [bets, "pass 10; odds 2×on the pass"],
    [bets, "pass 7½"],
    [bets, "stake starts at 10\npass stake – 5"],
    [bets, "stake starts at 6\nplace 6 4×stake"],
    [bets, "when the point is on:\n  field 5\n• come 5"],
    [rolls, "3–4~5–2~6–6"],
    [rolls, "6 8\n9 sévén"],
    [bets, "pass 2½units"],
    [table, "odds: 2½x"],
    [table, "field 12: 2½ to 1"],
    [table, "minimum: 7½"],
  ])("%$ could mean two things, and the message says to save it as UTF-8", (read, text) => {
    expect(read(saved(text)).message).toContain("UTF-8");
  });

  it("no one character of any sample strategy is misread", { tags: "slow" }, () => {
    const lookalikes = { " ": "~", "'": "’", "-": "–", x: "×", "*": "×", "/": "÷" };
    const sums = "stake starts at 12\npass stake*2-9\nfield 2*stake/3\ncome stake - 2\nhop 3-4 1";
    const examples = EXAMPLES.map(({ line }) => line).join("\n");
    for (const text of [...BUILT_INS.map((each) => each.text), examples, sums]) {
      const meant = bets(text).meaning;
      expect(meant).toBeDefined();
      for (const { 0: plain, index } of text.matchAll(/[ '*/-]|(?<=\d)x/g)) {
        const fancy = text.slice(0, index) + lookalikes[plain] + text.slice(index + 1);
        const { meaning, message } = bets(saved(fancy));
        if (meaning) expect(meaning, fancy).toBe(meant);
        else expect(message, fancy).toContain("UTF-8");
      }
    }
  });
});

it.each([
  [bets, "pass 10"],
  [rolls, "6 8 7"],
  [table, "minimum: 10"],
])("UTF-16 with no byte order mark is named as the cause (%$)", (read, text) => {
  expect(read(decodeText(Buffer.from(text, "utf16le"))).message).toMatch(/UTF-16.*UTF-8/);
});
