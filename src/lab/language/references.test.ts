// Lines that point at a bet without naming it: "it", "both" and "the $105 bet".
import { describe, expect, it } from "vitest";
import { readBack } from "../index.ts";
import { stakes } from "./stakes.fixture.ts";

const suggestionOf = (text: string): string => readBack(text).mistakes[0]?.suggestion ?? "";
const offerIn = (text: string): string => /"(.+?)"/.exec(suggestionOf(text))?.[1] ?? "";
const lastReading = (text: string): string | undefined => readBack(text).lines.at(-1)?.reading;

describe("a line that goes on about a side bet", () => {
  const HORN = "pass 10\n$8 horn on every come out roll\nIf the horn hits, double it";

  it.each([
    "When it loses, go back to $8",
    "When it misses, go back to $8",
    "If the horn misses, go back to $8",
    "Go back to $8 if it misses",
    "On a miss, go back to $8",
    "After a loss, go back to $8",
  ])("%j leaves the line bet alone", (line) => {
    expect(stakes(`${HORN}\n${line}`, "2 7 7", "horn")).toBe("8 16 8 8");
    expect(stakes(`${HORN}\n${line}`, "2 7 7", "pass")).toBe("10 10 10 10");
  });

  it("is about it whatever the change", () => {
    const text = `${HORN}\nWhen it loses, add $4`;
    expect(stakes(text, "7 2", "horn")).toBe("8 12 24");
    expect(stakes(text, "7 2", "pass")).toBe("10 10 10");
  });

  it("resets it alone", () => {
    const text = `${HORN}\nWhen it loses, reset\nWhen pass loses, double it`;
    expect(stakes(text, "2 2", "pass")).toBe("10 20 40");
  });

  it("is refused where the stake is another bet's", () => {
    const text = `${HORN}\nWhen it loses, go back to $10`;
    expect(readBack(text).mistakes).toMatchObject([{ line: 4 }]);
    expect(stakes(`${HORN}\n${offerIn(text)}, go back to $8`, "2 7", "horn")).toBe("8 16 8");
  });

  it("is warned of where nothing says which bet it is about", () => {
    const { warnings } = readBack(`${HORN}\nAfter a loss, add $5`);
    expect(warnings).toMatchObject([{ line: 4, message: expect.stringContaining("pass line") }]);
  });

  it.each(["place 6 for 12", "don't pass 10"])("a miss of %j is refused", (bet) => {
    expect(offerIn(`${bet}\nWhen it misses, double it`)).toBe("when it loses");
  });
});

describe("both bets", () => {
  const BETS = "Place the 6 for $12\nPut $5 on the hard 4";

  it.each([
    "Keep both bets working all the time, including the come out",
    "Keep them working at all times, even on the come-out roll",
    "Both bets are always working, come-out included",
    "Leave both working all the time",
    "Both work on the come-out",
    "everything works on the come-out",
    "Everything stays working, even during the come out",
    "All bets work all the time, including come out rolls",
  ])("%j", (line) => {
    const text = `${BETS}\n${line}\nwhen a bet loses: don't replace it until the next shooter`;
    expect(stakes(text, "7", "place 6")).toBe("12 0");
    expect(stakes(text, "7", "hard 4")).toBe("5 0");
  });

  it("of three are refused", () => {
    const text = `place 5 for 10\n${BETS}`;
    const offer = offerIn(`${text}\nKeep both bets working all the time`);
    expect(lastReading(`${text}\n${offer}`)).toBe("Turn your bets on.");
  });

  it("are warned of where a line further up has others", () => {
    const text = "place 5 for 10\nplace 6 and 8 for 12";
    const { warnings } = readBack(`${text}\nKeep them working all the time`);
    expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining("line 2") }]);
    expect(lastReading(`${text}\nThey work all the time`)).toBe("Turn your bets on.");
  });

  it.each(["keep both working, including the come out", "keep them working all the time"])(
    "%j is refused under a condition",
    (line) => {
      const text = `${BETS}\nafter a hit:\n  ${line}`;
      expect(readBack(text).mistakes).toMatchObject([{ line: 4 }]);
    },
  );
});

it("a bet may be made working, even on the come-out", () => {
  const text = "Place the 6 for $12, working all the time, including the come out";
  expect(stakes(`${text}\npress it after a hit`, "6", "place 6")).toBe("12 24");
});

describe("a stop at one stake of a list", () => {
  const LIST =
    "field 5, 10, 15, 25\nafter a loss: move up one step\nafter a win: move back one step";

  it.each([
    "If the $25 bet loses, quit",
    "Stop when the $25 bet is lost",
    "If you lose the $25 bet, walk away",
    "Quit if I lose the $25 bet",
    "If the $25 bet misses, stop",
  ])("%j waits for that stake to lose", (line) => {
    const dice = "5 5 5 4 5 5";
    expect(stakes(`${LIST}\n${line}`, dice, "field")).toBe("5 10 15 25 15 25 stop");
    expect(readBack(`${LIST}\n${line}`).warnings).toEqual([]);
  });

  it.each([
    `${LIST}\nIf field loses and the bet is 25: stop`,
    "field 5\ndouble after a loss\nIf field loses and the bet is 20: stop",
  ])("%j is warned that it tests the next stake", (text) => {
    expect(readBack(text).warnings).toMatchObject([
      { line: text.split("\n").length, message: expect.stringContaining("next stake") },
    ]);
  });

  it("may be for a win, and leaves other bets out of it", () => {
    const text = `pass 20\n${LIST}\nIf the $10 bet wins, quit`;
    expect(stakes(text, "7 7 4 4", "field")).toBe("5 10 15 10 stop");
  });

  it.each([
    `${LIST}\nIf the $30 bet loses, quit`,
    `pass 25\n${LIST}\nIf the $25 bet loses, quit`,
    `${LIST}\nIf the $25 bet loses, go back to $10`,
    `${LIST}\nIf the $25 bet loses, quit\notherwise: pass 10`,
    "field 5\ndouble after a loss\nIf the $40 bet loses, quit",
  ])("%j is refused", (text) => {
    expect(readBack(text).mistakes[0]?.message).toContain("by its stake");
  });
});
