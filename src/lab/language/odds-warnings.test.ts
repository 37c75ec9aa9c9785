import { expect, it } from "vitest";
import { readBack } from "../index.ts";
import { answerFor } from "../lab.fixture.ts";
import { stakes } from "./stakes.fixture.ts";

it.each([
  ["don't pass 10 with «double odds»", "$20 in odds against the 5, 6, 8 or 9 is paid short."],
  ["don't pass 10\nLay «double odds» after the point is set", "$24 is paid in full"],
  ["don't come 10\nLay «2x odds» on each don't come", "$20 in odds against"],
  ["don't pass 10\nlay «$25 odds»", "against the 4, 5, 6, 8, 9 or 10"],
  ["pass 10 with «2x odds»\nafter a loss: switch sides", "$30 is paid in full"],
  ["pass 5 with «single odds»", "$5 in odds on the 5 or 9 is paid short."],
  ["don't pass 10, 20, 40 on losses\nlay «2x odds»", "$20 in odds against"],
  ["don't pass 15\ndon't come 10\nlay «2x odds»", "$20 in odds against"],
])("%j is warned of, and the suggestion mends it", (marked, warning) => {
  const { warnings } = readBack(marked.replace(/[«»]/g, ""));
  expect(warnings).toMatchObject([{ message: expect.stringContaining(warning) }]);
  const offer = /"(.+)"/.exec(warnings[0]?.message ?? "")?.[1] ?? "";
  expect(readBack(marked.replace(/«.*»/, () => offer))).toMatchObject({
    warnings: [],
    mistakes: [],
  });
});

it.each([
  "don't pass 15 with double odds",
  "pass 10 with double odds",
  "don't pass 10\nlay odds to win $20",
  "don't pass 10\nwhen the point is 4 or 10: lay 2x odds",
  "don't pass 10\nwhen the point is 4 or 10: lay $20 odds\notherwise: lay $24 odds",
  "don't pass 10\nwhen the point is 5, 6, 8 or 9: lay $24 odds\nlay 2x odds",
  "don't pass 10 with 10x odds",
])("%j is paid in full", (text) => {
  expect(readBack(text)).toMatchObject({ warnings: [], mistakes: [] });
});

it("a multiple is laid as written, and the reading says how much that is", () => {
  const text = "don't pass 10 with double odds";
  expect(stakes(text, "6", "dont-pass-odds")).toBe("0 20");
  expect(readBack(text).lines[0]?.reading).toContain("2× odds (a lay of $20)");
  expect(readBack(`${text}\ndouble after a loss`).lines[0]?.reading).toContain(
    "(a lay of 2 times the flat bet)",
  );
});

it("odds that are paid in full cost nothing, and those paid short do", async () => {
  const costOf = async (odds: string): Promise<number> =>
    (await answerFor(`don't pass 10${odds}`, { rolls: 6 })).cost.value;
  const flat = await costOf("");
  expect(await costOf(" with $24 odds")).toBeCloseTo(flat, 6);
  expect(await costOf(" with double odds")).toBeGreaterThan(1.5 * flat);
});
