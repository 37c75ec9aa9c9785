// What is played as written, but is nearly always a slip: a line that acts at the wrong moment.
import { betName } from "../../craps/index.ts";
import { flatSpots, isAmong, isBoxBet, type ReadingTerms, staysUp } from "./draft.ts";
import { improperOdds } from "./odds-warnings.ts";
import { type Actions, improperStakes, shadowedBets, spotsBetIn } from "./stake-warnings.ts";
import { amountIn, isSmallBet } from "./stakes.ts";
import { instantStops, movedStakes, unreachableLosses } from "./stop-warnings.ts";
import {
  amountsOf,
  type Condition,
  countersIn,
  isConstant,
  type Strategy,
  type StrategyWarning,
  testsOf,
} from "./syntax.ts";
import {
  countsIn,
  eventsIn,
  governed,
  hasNode,
  isSame,
  isWinning,
  outcomeOf,
  required,
  SEVEN_OUT,
} from "./tree.ts";

/** Lines are read from the top, so a counter that changes below its bet changes it a roll late. */
function lateCounters(actions: Actions): StrategyWarning[] {
  return actions.flatMap(({ action, path }, at) => {
    if (action.is !== "assign" || action.tally || !outcomeOf(path)) return [];
    const bet = actions.slice(0, at).find((each) => {
      const read = [each.action, ...each.path.flatMap(testsOf)]
        .flatMap(amountsOf)
        .flatMap(countersIn);
      return (
        each.action.is === "bet" &&
        !flatSpots(each.action.on).every(staysUp) &&
        read.includes(action.name)
      );
    });
    if (!bet || bet.action.at.line === action.at.line) return [];
    const { line } = bet.action.at;
    return {
      line: action.at.line,
      message: `Line ${line} has made its bet before this changes "${action.name}", so the change comes a bet late. To be in time, move this above line ${line}.`,
    };
  });
}

/** A take-down that answers one roll is undone by a bet that is always due. */
function undoneDowns(actions: Actions): StrategyWarning[] {
  const standing = actions.filter(
    ({ action, path }) =>
      action.is === "bet" && path.flatMap(testsOf).every(({ is }) => is === "point-on"),
  );
  return actions.flatMap(({ action, path }) => {
    if (
      action.is !== "down" ||
      action.by ||
      action.style ||
      (eventsIn(path).every(({ is }) => is === "point-made" || is === "seven-out") &&
        !hasNode(path, ({ is }) => is === "staked"))
    )
      return [];
    if (
      actions.some(
        (other) => isSame(other.path, path) && /sit-out|stop|assign/.test(other.action.is),
      )
    )
      return [];
    const targets = action.on === "winners" ? [] : action.on;
    const bet = standing.find((each) =>
      spotsBetIn([each]).some((spot) => isBoxBet(spot) && isAmong(targets, spot)),
    );
    return bet
      ? {
          line: action.at.line,
          message: `Line ${bet.action.at.line} may put back what this takes down. To stay down, add "for the rest of the shooter".`,
        }
      : [];
  });
}

/** Bets that are off outlive a seven-out, so one "off" with no "on" rests them for good. */
function restingBets(actions: Actions): StrategyWarning[] {
  const spots = spotsBetIn(actions);
  const wakes = actions.flatMap(({ action, path }) => {
    const isCleared =
      action.is === "down" &&
      !action.by &&
      !action.style &&
      !action.only &&
      [SEVEN_OUT, { is: "new-shooter" }].some((moment) => isSame(path, [moment]));
    return action.is === "on" || isCleared ? [action.on === "winners" ? [] : action.on] : [];
  });
  return actions.flatMap(({ action }) => {
    if (action.is !== "off") return [];
    const targets = action.on === "winners" ? [] : action.on;
    const resting = spots.filter((spot) => staysUp(spot) && isAmong(targets, spot));
    if (wakes.length > 0 && resting.every((spot) => wakes.some((each) => isAmong(each, spot))))
      return [];
    const message =
      'What this calls off stays off, even for the next shooter. To work it again, add "for the rest of the shooter", or a line such as "when the point is set: on".';
    return { line: action.at.line, message };
  });
}

/** Whether a condition holds on a bet's nth win. It is undefined if that depends on anything else. */
function holdsOnWin(test: Condition, nth: number): boolean | undefined {
  if (test.is === "happened") return isWinning(test.what) || undefined;
  if ("of" in test) {
    const parts = [test.of].flat().map((each) => holdsOnWin(each, nth));
    if (parts.includes(undefined)) return undefined;
    return test.is === "any" ? parts.includes(true) : parts.includes(false) === (test.is === "not");
  }
  if (test.is !== "compare" || test.left.is !== "counter" || test.right.is !== "number")
    return undefined;
  const { name, tally } = test.left;
  if (name !== "hits" && !eventsIn(tally?.counts ? [tally.counts] : []).some(isWinning))
    return undefined;
  const gap = (nth % (tally?.cycle ?? Infinity)) - test.right.value;
  return test.by.includes(gap < 0 ? "<" : gap > 0 ? ">" : "=");
}

const FIRST_WINS = Array.from({ length: 12 }, (_, at) => at + 1);

/** "Press the second hit" and "press every second hit" both press on the second. */
function doubledPresses(actions: Actions): StrategyWarning[] {
  const presses = actions.flatMap(({ action, path }) => {
    const events = eventsIn(path);
    if (action.is !== "press" || events.length === 0) return [];
    const wins = FIRST_WINS.filter((nth) => path.every((test) => holdsOnWin(test, nth)));
    return { line: action.at.line, what: [action.on, events.at(-1)], wins };
  });
  return presses.flatMap(({ line, what, wins }) => {
    const earlier = presses.find(
      (other) =>
        other.line < line && isSame(other.what, what) && other.wins.some((n) => wins.includes(n)),
    );
    if (!earlier) return [];
    const isOver = earlier.wins.length === 1 && wins.length > 1;
    const advice = isOver
      ? 'For the later hits only, start this line with "then".'
      : "If once is meant, take one out.";
    const message = `Line ${earlier.line} presses on the same hit, so the bet is pressed twice. ${advice}`;
    return { line, message };
  });
}

/** What is said of one roll or of every roll, where the other is usually meant. */
function oddMoments(actions: Actions): StrategyWarning[] {
  return actions.flatMap(({ action, path }) => {
    const { line } = action.at;
    const isUndoing =
      action.is === "set" &&
      isConstant(amountIn(action.size) ?? { is: "point" }) &&
      actions.some(
        (other) =>
          other.action.is === "bet" && spotsBetIn([other]).some((spot) => isAmong(action.on, spot)),
      );
    const isChange =
      isUndoing ||
      action.is === "sit-out" ||
      (action.is === "down" && !action.only) ||
      (action.is === "press" && action.on !== "winners" && !action.style);
    if (isChange && path.length === 0)
      return {
        line,
        message:
          'This has no condition, so it is done before every roll. Give it one, such as "after 2 hits".',
      };
    const isOnce =
      action.is === "bet" &&
      /^(field|come|dont-come)$/.test(action.on[0]?.kind ?? "") &&
      eventsIn(path).some(({ is }) => is === "point-set");
    if (isOnce)
      return {
        line,
        message:
          'This bets for one roll, just after the point is set. To keep betting, write "when the point is on".',
      };
    return [];
  });
}

/** Bets that wait for a point aren't up for all of a shooter's first rolls. */
function earlyCounts(actions: Actions): StrategyWarning[] {
  const waits = actions.some(
    ({ action, path }) =>
      action.is === "bet" &&
      flatSpots(action.on).some(isBoxBet) &&
      [...required(path), ...eventsIn(path)].some(
        ({ is }) => is === "point-on" || is === "point-set",
      ),
  );
  return actions.flatMap(({ action, path }) => {
    const count = countsIn(path).find(({ of, by }) => of.name === "rolls" && by === "=")?.count;
    if (!waits || !count || (action.is !== "down" && action.is !== "off")) return [];
    const message = `Come-out rolls are counted too. To count from the point, write "${count} rolls after the point".`;
    return { line: action.at.line, message };
  });
}

/** After a rule for each of several points, "otherwise" is the opposite of the last alone. */
function looseOtherwises(steps: Strategy["steps"]): StrategyWarning[] {
  const isOfPoints = (step: Strategy["steps"][number] | undefined): boolean =>
    step?.is === "rule" &&
    testsOf(step.when).every((test) => test.is === "compare" && test.left.is === "point");
  return steps.flatMap((step, at) => {
    const [first] = step.is === "rule" ? governed(step.otherwise) : [];
    if (!first || !isOfPoints(step) || !isOfPoints(steps[at - 1])) return [];
    const message =
      'This "otherwise" is the opposite of the last condition alone. To rule out the one before too, write "otherwise when" for the last.';
    return { line: first.action.at.line, message };
  });
}

/** In "$5 any seven and $3 yo on the come-out", the condition is the last bet's alone. */
function looseConditions(actions: Actions, { lines }: Strategy): StrategyWarning[] {
  return actions.flatMap(({ action, path }, index) => {
    const next = actions[index + 1];
    const { line, column } = action.at;
    if (
      action.is !== "bet" ||
      path.length > 0 ||
      next?.action.is !== "bet" ||
      next.action.at.line !== line ||
      next.path.length === 0
    )
      return [];
    const spot = flatSpots(action.on).find((each) => each.kind === "field" || isSmallBet(each));
    const between = lines[line - 1]?.slice(column, next.action.at.column) ?? "";
    if (!spot || /[:;.]|\b(when|if|after)\b/i.test(between)) return [];
    const message = `The condition at the end isn't for ${betName(spot)}. To cover every bet, put it first, as in "on the come-out: any craps 2, yo 1".`;
    return { line, message };
  });
}

/** "Until I have three numbers" counts the line bet on the come bets' own side, and no other. */
function uncountedLineBets(actions: Actions): StrategyWarning[] {
  const spots = spotsBetIn(actions);
  const [line, ...others] = spots.filter(({ kind }) => kind === "pass" || kind === "dont-pass");
  if (!line || others.some(({ kind }) => kind !== line.kind)) return [];
  const [counted, come] = line.kind === "pass" ? ["dont-pass", "don't come"] : ["pass", "come"];
  const message = `The bet on ${betName(line)} is on the other side, and isn't counted here. To say how many are meant, write "until 2 ${come} bets".`;
  return actions.flatMap(({ action, path }) =>
    action.is === "bet" &&
    hasNode(
      path,
      (node) =>
        node.is === "bets" &&
        node.targets.length > 1 &&
        node.targets.some(({ kind }) => kind === counted),
    )
      ? { line: action.at.line, message }
      : [],
  );
}

/** To a dealer, "put 30 on the 6" is a put bet, which most players have never heard of. */
function putBets(actions: Actions, { lines }: Strategy): StrategyWarning[] {
  const message = 'This is a put bet, which is paid even money. For a place bet, write "place".';
  return actions.flatMap(({ action: { at }, action }) =>
    action.is === "bet" &&
    action.on[0]?.kind === "put" &&
    /\bput .* on /i.test(lines[at.line - 1] ?? "")
      ? { line: at.line, message }
      : [],
  );
}

/** The reader's own warnings and these, by line. */
export function warningsOn(strategy: Strategy, terms: ReadingTerms): StrategyWarning[] {
  const actions = governed(strategy.steps.slice(strategy.bookkeeping));
  const all = [
    ...strategy.warnings,
    ...improperStakes(actions, strategy, terms),
    ...improperOdds(actions, strategy, terms),
    ...instantStops(actions, terms),
    ...unreachableLosses(actions, terms),
    ...looseConditions(actions, strategy),
    ...putBets(actions, strategy),
    ...looseOtherwises(strategy.steps),
    ...[
      lateCounters,
      movedStakes,
      undoneDowns,
      restingBets,
      doubledPresses,
      oddMoments,
      earlyCounts,
      shadowedBets,
      uncountedLineBets,
    ].flatMap((check) => check(actions)),
  ];
  return all
    .filter((warning, at) => all.findIndex((other) => isSame(warning, other)) === at)
    .sort((one, other) => one.line - other.line);
}

/** The warnings as notes beside a run's results. */
export function warningNotes(strategy: Strategy, terms: ReadingTerms): string[] {
  return warningsOn(strategy, terms).map(({ line, message }) => `Line ${line}: ${message}`);
}
