// The fewest and plainest tests that say what some conditions ask, for reading them back.
import { type Condition, not } from "./syntax.ts";
import {
  compared,
  countsIn,
  eventsIn,
  HIT,
  isSame,
  POINT_MADE,
  required,
  SEVEN_OUT,
} from "./tree.ts";

export const OPPOSITE = { "<": ">=", "<=": ">", ">=": "<", ">": "<=" } as const;

/** A denied "at least" is an "under". */
function turnedRound(test: Condition): Condition {
  const denied = test.is === "not" ? test.of : undefined;
  return denied?.is === "compare" && denied.by !== "="
    ? { ...denied, by: OPPOSITE[denied.by] }
    : test;
}

/** Whether the other tests make one needless: a win of place 6 is a hit, and is no seven-out. */
function isImplied(test: Condition, all: readonly Condition[]): boolean {
  const isCounted = countsIn(all).some(
    ({ of }) => of.name === "hits" || isSame(of.tally?.counts, test),
  );
  const isOwnWin = eventsIn(all).some(
    (event) =>
      event.is === "result" &&
      event.outcome === "won" &&
      event.targets.every(({ kind }) => kind === "place" || kind === "buy"),
  );
  const [event] = test.is === "happened" ? [test.what] : [];
  const isNarrowed =
    event?.is === "result" &&
    eventsIn(all.filter(({ is }) => is === "happened")).some(
      (other) =>
        other.is === "result" &&
        other.outcome === event.outcome &&
        other.targets.length < event.targets.length &&
        other.targets.every((target) => event.targets.some((each) => isSame(each, target))),
    );
  if (isNarrowed) return !isCounted;
  if (isSame(test, HIT)) return isOwnWin && !isCounted;
  return (
    isSame(test, not(SEVEN_OUT)) &&
    all.some((other) => isSame(other, HIT) || isSame(other, POINT_MADE))
  );
}

/** "Every odd hit, if there have been more than 1" is "the third hit, and every second one from there". */
function withRoundsBegun(tests: readonly Condition[]): readonly Condition[] {
  const counts = tests.flatMap((test) =>
    test.is === "compare" ? countsIn([test]).map((count) => ({ ...count, test })) : [],
  );
  const round = counts.find(({ of, by }) => by === "=" && of.tally?.cycle);
  const { cycle, counts: event } = round?.of.tally ?? {};
  const since = counts.find(
    ({ of, by }) => by === ">" && isSame(of.name === "hits" ? HIT : of.tally?.counts, event),
  );
  if (!round || !cycle || !since || !tests.some((test) => isSame(test, event))) return tests;
  const first = round.count + cycle * (Math.floor((since.count - round.count) / cycle) + 1);
  return tests.flatMap((test) =>
    test === since.test ? [] : test === round.test ? compared(round.of, "=", first) : test,
  );
}

export function plainTests(path: readonly Condition[]): readonly Condition[] {
  const all = required(path).map(turnedRound);
  return withRoundsBegun(
    all.filter(
      (test, at) => all.findIndex((other) => isSame(test, other)) === at && !isImplied(test, all),
    ),
  );
}
