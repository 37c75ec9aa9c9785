import { expect, test } from "vitest";
import { costOfStroke, MARKS } from "./trace.ts";

const event = (name, start, length, tid = 1) => ({
  name,
  pid: 1,
  tid,
  ts: 1000 * start,
  dur: 1000 * length,
});
const mark = (message, time) => ({ ...event("TimeStamp", time, 0), args: { data: { message } } });

test("a long task counts whole, the frames that it swallows aren't idle ones, and painting is counted apart", () => {
  const { frames, swallowed, work, startUp } = costOfStroke([
    event("RunTask", 50, 9),
    event("RunTask", 100, 40),
    mark(MARKS.began, 130),
    event("RunTask", 141, 5),
    event("FireAnimationFrame", 141, 1),
    event("Paint", 142, 3),
    event("Paint", 143, 1),
    event("RunTask", 155, 9, 2),
    event("RunTask", 170, 1),
    event("RunTask", 172, 2),
    mark(MARKS.ended, 173),
    event("RunTask", 180, 9),
  ]);
  expect(frames.map((frame) => frame.work)).toEqual([40, 2, 0, 3]);
  expect(frames.map((frame) => frame.painting)).toEqual([0, 3, 0, 0]);
  expect([swallowed, work, startUp]).toEqual([1, 45, 42]);
});
