import fc from "fast-check";
import { expect, test } from "vitest";
import { bestStreak, calendarDayOf, dailyStreak, dayNumberOf } from "./daily.ts";

test("days are numbered as the calendar numbers them", () => {
  fc.assert(
    fc.property(fc.integer({ min: -30_000, max: 200_000 }), (days) => {
      expect(dayNumberOf(new Date(days * 86_400_000).toISOString().slice(0, 10))).toBe(days);
    }),
  );
});

test("a day is the local one, up to its last minute", () => {
  expect(calendarDayOf(new Date(2027, 0, 5, 23, 59))).toBe("2027-01-05");
  expect(calendarDayOf(new Date(2027, 0, 6, 0, 0))).toBe("2027-01-06");
});

test.each([
  [[], 0, false],
  [["2028-03-01"], 1, true],
  [["2028-02-29", "2028-02-28"], 2, false],
  [["2028-02-28", "2028-03-01", "2028-02-29", "2028-02-29"], 3, true],
  [["2028-02-27", "2028-02-28"], 0, false],
  [["2028-02-28", "2028-03-01", "2028-03-02"], 1, true],
])("on 1 March 2028, %j is a streak of %i", (solved, days, isTodaySolved) => {
  expect(dailyStreak(solved, "2028-03-01")).toEqual({ days, isTodaySolved });
});

test("the best streak is the longest run, in whatever order its days come", () => {
  expect(bestStreak([])).toBe(0);
  expect(bestStreak(["2028-03-01", "2028-03-05", "2028-02-28", "2028-02-29"])).toBe(3);
});
