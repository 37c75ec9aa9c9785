import { expect, test } from "vitest";
import { WORK_PER_SECOND } from "../../../carrom/index.ts";
import { WorkPacer } from "./pace.ts";

/** The seconds that each of some half-second thoughts takes on a device of this relative speed. */
function secondsTaken(speeds: number[]) {
  let now = 0;
  const pacer = new WorkPacer(() => now);
  return speeds.map((speed) =>
    pacer.within(0.5, (work) => {
      const seconds = work / (speed * WORK_PER_SECOND);
      now += seconds;
      return Number(seconds.toFixed(2));
    }),
  );
}

test("a slow phone thinks less, not longer, from its second thought on", () => {
  expect(secondsTaken([0.2, 0.2, 0.2])).toEqual([0.83, 0.5, 0.5]);
});

test("a fast desktop answers sooner instead of playing better", () => {
  expect(secondsTaken([2, 2, 2]).slice(1)).toEqual([0.25, 0.25]);
});

test("a frozen tab is soon forgotten", () => {
  expect(secondsTaken([1, 0.0001, 1, 1]).at(-1)).toBe(0.5);
});
