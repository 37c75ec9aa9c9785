// "Take down" must keep a standing bet from going straight back up, so it puts a condition on that bet.
import { isSpread, type Target } from "../../craps/index.ts";
import { STRATEGY_LIMITS } from "../request.ts";
import { flatSpots, isAmong, type Lowering } from "./draft.ts";
import { type Bet, betsOf, isBet, type Path, type Plan } from "./guards.ts";
import { byNumber } from "./stakes.ts";
import {
  type BetSpot,
  type Condition,
  isOrder,
  literal,
  NO_LINE,
  type StrategyAction,
  type Tally,
} from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import {
  compared,
  countsIn,
  eventsIn,
  governed,
  type Governed,
  isSame,
  isWinning,
  replaceActions,
  SEVEN_OUT,
  tallyOf,
  under,
} from "./tree.ts";

/** Whether a bet is made whenever it can be, or for every point, rather than in answer to a roll. */
function isStanding(path: Path): boolean {
  return (
    eventsIn(path).every(({ is }) => is === "point-set") &&
    !countsIn(path).some(({ of, by }) => of.name === "rolls" && by === "=")
  );
}

/**
 * Whether a take-down has an effect by itself, as the bet doesn't go straight back where it was.
 * One that counts hits is for good all the same, or the bet would return with no count left to end it.
 */
function isDueLater({ action, path }: Governed<Bet>, moment: Path): boolean {
  const isOfHits = countsIn(moment).some(({ of }) => of.tally ?? of.name === "hits");
  return (
    (eventsIn(path).length > 0 && !isOfHits) ||
    action.on.every(({ kind }) => /(come|odds)$/.test(kind))
  );
}

/** A take-down after a win, or after a count, is for good. One at the end of a point is not. */
function isForGood(
  { action, path }: Governed<StrategyAction>,
  all: readonly Governed<StrategyAction>[],
): boolean {
  const counts = countsIn(path).filter(
    ({ of, by }) => by === "=" && (of.tally ?? /^(hits|rolls|points)$/.test(of.name)),
  );
  const isAnswered = all.some(
    (other) =>
      isSame(other.path, path) &&
      (/sit-out|stop/.test(other.action.is) ||
        (other.action.is === "set" && isOrder(action) && isSame(other.action.on, action.on)) ||
        (other.action.is === "assign" && other.action.name === "hits")),
  );
  // Just above the bet's own line, a take-down only puts a pressed bet back to its first stake.
  const isReset =
    all.some((other) => other.action.is === "press") &&
    !all.some((other) => isBet(other.action) && other.action.at.line <= action.at.line);
  return !isAnswered && (counts.length > 0 || (eventsIn(path).some(isWinning) && !isReset));
}

/** The line bet goes on when everything comes down, as the shooter must have one. */
function isTakenBy(targets: readonly Target[], spot: BetSpot): boolean {
  return targets.length === 0 ? !/^(dont-)?pass$/.test(spot.kind) : isAmong(targets, spot);
}

/** Keeps standing bets down until the next shooter, once a line has taken them down for good. */
export function withBetsKeptDown(
  steps: Plan,
  lasting: ReadonlySet<StrategyAction>,
  { terms, warn }: Lowering,
): Plan {
  const all = governed(steps);
  const standing = betsOf(steps).filter(({ path }) => isStanding(path));
  let count = 0;
  const downs = all.flatMap(({ action, path }) => {
    if (action.is !== "down" || action.by || action.style || action.only || action.on === "winners")
      return [];
    const targets = action.on;
    const taken = standing.filter((bet) =>
      [...bet.action.on, ...flatSpots(bet.action.on)].some((spot) => isTakenBy(targets, spot)),
    );
    const index = all.findIndex((other) => isSame(other.action, action));
    const tally: Tally = { restarts: SEVEN_OUT, down: { line: action.at.line, index } };
    if (taken.length === 0 || !(lasting.has(action) || isForGood({ action, path }, all))) return [];
    // Release 0.1 made such bets again in their time, and a stored strategy may count on it.
    if (!lasting.has(action) && taken.every((bet) => isDueLater(bet, path))) {
      const message = `Line ${taken[0]?.action.at.line} bets again when it is next due. To stay down, add "for the rest of the shooter".`;
      warn(action.at.line, message);
      return [];
    }
    if (++count <= STRATEGY_LIMITS.allCounters) return { action, targets, tally };
    const message = `A strategy may take bets down for the shooter in ${STRATEGY_LIMITS.allCounters} ways at most.`;
    throw new ParseError(action.at, message, 'Add "sit out" to some of them, or take some out.');
  });
  const guardOf = (spot: BetSpot): Condition[] =>
    downs
      .filter(({ targets }) => isTakenBy(targets, spot))
      .filter(
        ({ tally }, at, taking) => taking.findIndex((other) => isSame(other.tally, tally)) === at,
      )
      .map(({ tally }) => compared(tallyOf(tally), "=", 0));
  const guarded = (bet: Bet): Plan => {
    const spots = isSpread(bet.on[0]?.kind ?? "") ? flatSpots(bet.on) : bet.on;
    const guards = spots.map(guardOf);
    if (guards.every((guard) => isSame(guard, guards[0]))) return under(guards[0] ?? [], [bet]);
    return byNumber({ ...bet, is: "wager", verb: bet.is }, terms).flatMap(
      ({ on, size = bet.size }) =>
        on.flatMap((spot) => under(guardOf(spot), [{ ...bet, on: [spot], size }])),
    );
  };
  // A lay is taken down on the seven-out that wins it, and that shooter is already done.
  const releases = downs
    .filter(({ action }) =>
      all.some(
        (each) =>
          each.action === action &&
          eventsIn(each.path).some(({ is }) => is === "win" || is === "result"),
      ),
    )
    .flatMap(({ tally }) =>
      under<StrategyAction>(
        [SEVEN_OUT],
        [{ is: "assign", at: NO_LINE, name: "", value: literal(0), tally }],
      ),
    );
  const kept = replaceActions(steps, (action, path): Plan => {
    const tally = downs.find((down) => down.action === action)?.tally;
    if (tally) return [action, { is: "assign", at: action.at, name: "", value: literal(1), tally }];
    return isBet(action) && isStanding(path) ? guarded(action) : [action];
  });
  return [...kept, ...releases];
}
