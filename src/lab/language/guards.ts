// Lines that speak of other lines. "Same bet" must stop a press, and "instead" an earlier stake,
// so each puts a condition on the line that it overrules.
import { isSameSpot } from "../../craps/index.ts";
import {
  betsNamedIn,
  type DraftSteps,
  flatSpots,
  isAmong,
  isBoxBet,
  type Lowering,
  staysUp,
} from "./draft.ts";
import { result } from "./read-event.ts";
import {
  type Condition,
  isOrder,
  literal,
  not,
  type StrategyAction,
  type StrategyStep,
  testsOf,
} from "./syntax.ts";
import {
  countsIn,
  eventsIn,
  governed,
  type Governed,
  isSame,
  isWinning,
  joined,
  POINT_ON,
  replaceActions,
  required,
  under,
} from "./tree.ts";

export type Plan = readonly StrategyStep[];
export type Path = readonly Condition[];
export type Bet = Extract<StrategyAction, { is: "bet" | "set" }>;

export function isBet(action: StrategyAction): action is Bet {
  return "size" in action;
}

export function betsOf(steps: Plan): Governed<Bet>[] {
  return governed(steps).flatMap(({ action, path }) => (isBet(action) ? { action, path } : []));
}

/** The condition on which a "same bet" stops a press, if it is about that press at all. */
function stopping(
  collect: Governed<StrategyAction>,
  press: Governed<StrategyAction>,
): Condition | undefined {
  const [own, others] = [countsIn(collect.path), countsIn(press.path)];
  const isCounted = others.some(
    ({ of }) => !of.tally?.cycle || own.some((each) => each.of.tally?.cycle),
  );
  const named = betsNamedIn(collect.path);
  const isBare =
    !named && required(collect.path).every(({ is }) => is === "happened" || is === "new-shooter");
  if (press.action.is !== "press" || isBare || (own.length > 0 && isCounted)) return undefined;
  if (
    collect.path.some((test) => press.path.some((other) => isSame(not(test), other))) ||
    isSame(collect.path, press.path)
  )
    return undefined;
  const { on, style } = press.action;
  if (!named) return joined("all", collect.path);
  const spots = flatSpots(
    named.map(({ kind = "place", number }) => ({ kind, ...(number && { number }) })),
  );
  if (on !== "winners")
    return spots.some((spot) => isAmong(on, spot)) ? joined("all", collect.path) : undefined;
  if (style !== "parlay" && !spots.some(staysUp)) return undefined;
  return joined(
    "all",
    eventsIn(collect.path).some(isWinning) ? collect.path : [result(named, "won"), ...collect.path],
  );
}

export function withPressesStopped(steps: Plan, { warn }: Lowering): Plan {
  const collects = governed(steps).filter(({ action }) => action.is === "collect");
  const boxes = betsOf(steps)
    .flatMap(({ action }) => flatSpots(action.on))
    .filter(isBoxBet);
  return replaceActions(steps, (action, path): Plan => {
    const stops = collects
      .flatMap((collect) => {
        const stop = stopping(collect, { action, path });
        const { line } = collect.action.at;
        const measured = collects.flatMap((each) =>
          eventsIn(each.path).length === 0 ? (betsNamedIn(each.path) ?? []) : [],
        );
        if (
          stop &&
          "on" in action &&
          action.on === "winners" &&
          boxes.some((spot) => !isAmong(measured, spot))
        ) {
          warn(
            line,
            'This stops the pressing of the bet that it names, and of no other. To stop every number alike, write the press as "power press it 3 times" or "press it up to $90".',
          );
        }
        const count =
          countsIn(collect.path).find(({ of, by }) => of.name === "hits" && by === "=")?.count ?? 0;
        if (stop && count > 1 && collects.length === 1) {
          warn(
            line,
            `This stops the press on that one hit. To stop it from then on, write "when hits is at least ${count}: same bet".`,
          );
        }
        return stop ?? [];
      })
      .filter((stop, at, all) => all.findIndex((other) => isSame(other, stop)) === at);
    return under(stops.length > 0 ? [not(joined("any", stops))] : [], [action]);
  });
}

/** What a path asks for beyond another that it includes. Nothing, if it doesn't include it. */
function beyond(path: Path, base: Path): Condition[] {
  const [tests, given] = [required(path), required(base)];
  const isMet = (test: Condition): boolean =>
    tests.some((other) => isSame(test, other)) ||
    (isSame(test, POINT_ON) && eventsIn(path).some(({ is }) => is === "hit"));
  return given.every(isMet)
    ? tests.filter((test) => !given.some((other) => isSame(test, other)))
    : [];
}

/**
 * A bet is made only where there is none, so an earlier line's stake wins. A later one overrules it
 * if it says "instead", or if another line changes stakes, as "after a loss: back to $10" does.
 */
export function withStakesOverruled(steps: Plan, written: DraftSteps): Plan {
  const overrules = ({ at }: Bet): boolean =>
    governed(written).some(
      ({ action }) =>
        action.is === "restake" ||
        (action.is === "wager" && action.isInstead && isSame(action.at, at)),
    );
  const bets = betsOf(steps).filter(({ action }) => action.is === "bet" && !action.only);
  return replaceActions(steps, (action, path): Plan => {
    const at = bets.findIndex((bet) => bet.action === action);
    if (at < 0 || !isBet(action)) return [action];
    const spots = flatSpots(action.on);
    if (spots.length > 0 && spots.every(staysUp)) {
      const earlier = bets
        .slice(0, at)
        .filter(
          (bet) => beyond(path, bet.path).length > 0 && !isSame(bet.action.size, action.size),
        );
      const isShadowed = spots.every((spot) =>
        earlier.some((bet) => flatSpots(bet.action.on).some((each) => isSameSpot(each, spot))),
      );
      const isSet = isShadowed && eventsIn(path).length > 0 && overrules(action);
      return [isSet ? { ...action, is: "set" } : action];
    }
    const later = bets
      .slice(at + 1)
      .filter((bet) => isSame(bet.action.on, action.on) && !isSame(bet.action.size, action.size));
    const exceptions = later
      .filter((bet) => overrules(bet.action))
      .map((bet) => beyond(bet.path, path))
      .filter(({ length }) => length > 0);
    return under(
      exceptions.length > 0
        ? [
            not(
              joined(
                "any",
                exceptions.map((tests) => joined("all", tests)),
              ),
            ),
          ]
        : [],
      [action],
    );
  });
}

/** A bet on the point follows it, and one that keeps off the point comes down when its number becomes it. */
export function withPointFollowed(steps: Plan): Plan {
  const bets = betsOf(steps).filter(({ action }) => action.is === "bet");
  const downs = bets.flatMap(({ action: { only, on, at } }): Plan => {
    const others = bets
      .filter(({ action }) => action.only !== only)
      .flatMap(({ action }) => flatSpots(action.on));
    const spots = flatSpots(on).filter(
      (spot) => staysUp(spot) && !others.some((other) => isSameSpot(other, spot)),
    );
    return only && spots.length > 0
      ? [{ is: "down", on: spots, only: only === "point" ? "not-point" : "point", at }]
      : [];
  });
  return [...downs, ...steps];
}

/** "Off on the come-out" is for the come-out alone. */
export function withCallsEnded(steps: Plan): Plan {
  const all = governed(steps);
  if (all.some(({ action }) => action.is === "on")) return steps;
  const calls = all.flatMap(({ action, path }) =>
    action.is === "off" && isSame(required(path), [not(POINT_ON)])
      ? under<StrategyAction>([POINT_ON], [{ ...action, is: "on" }])
      : [],
  );
  return [...steps, ...calls];
}

/**
 * In 1-3-2-6, the bets for 0 to 3 wins come above the line that starts the count again at 4, and
 * would miss a roll. Such a line goes first, since no line above it does anything at that count.
 */
export function withRestartsFirst(steps: Plan): Plan {
  const isRestart = (step: StrategyStep, at: number): boolean => {
    const [only, ...more] = governed([step]);
    const action = only?.action;
    if (!only || more.length > 0 || action?.is !== "assign" || !isSame(action.value, literal(0)))
      return false;
    const count = countsIn(only.path).find(
      ({ of, by }) => of.name === action.name && (by === "=" || by === ">="),
    )?.count;
    const isAbout = (test: Condition): boolean =>
      JSON.stringify(test).includes(`"name":"${action.name}"`);
    const above = governed(steps.slice(0, at));
    const readers = above.filter(({ path }) => path.some(isAbout));
    const isIdle = ({ action: other, path }: Governed<StrategyAction>): boolean =>
      isOrder(other) &&
      isBet(other) &&
      path.flatMap(testsOf).filter(isAbout).length === 1 &&
      countsIn(path).some(
        ({ of, by, count: n }) => of.name === action.name && by === "=" && n < (count ?? 0),
      );
    const isChanged = above.some(
      (each) => each.action.is === "assign" && each.action.name === action.name,
    );
    return readers.length > 0 && readers.every(isIdle) && !isChanged;
  };
  const restarts = steps.filter(isRestart);
  return [...restarts, ...steps.filter((step) => !restarts.includes(step))];
}
