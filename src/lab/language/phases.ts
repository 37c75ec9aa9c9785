// Lines that change which bets are made from then on: staying down, changing sides, stepping down.
import { isSpread } from "../../craps/index.ts";
import {
  betsIn,
  betsNamedIn,
  type DraftBet,
  type DraftSteps,
  flatSpots,
  isAmong,
  isBoxBet,
  type Lowering,
  spotsIn,
  staysUp,
} from "./draft.ts";
import { result } from "./read-event.ts";
import { type Amount, type BetSpot, literal, not } from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import {
  compared,
  countsIn,
  eventsIn,
  governed,
  hasNode,
  HIT,
  isLosing,
  isSame,
  kept,
  replaceActions,
  rewritten,
  SEVEN_OUT,
  sum,
  tallyOf,
  under,
} from "./tree.ts";

/** "If one loses, don't replace it" holds each bet back once it has lost to this shooter. */
export function withLosersKeptDown(steps: DraftSteps, { warn }: Lowering): DraftSteps {
  const bets = betsIn(steps);
  const named = governed(steps).flatMap(({ action, path }) => {
    if (action.is !== "stay-down") return [];
    if (!eventsIn(path).some(isLosing) || countsIn(path).length > 0) {
      const suggestion = `Write "when a bet loses: don't replace it until the next shooter", or "after 2 losses: sit out".`;
      throw new ParseError(action.at, "This doesn't say which bet stays down.", suggestion);
    }
    if (!action.lasts) warn(action.at.line, "The bet is made again for the next shooter.");
    const above = bets.findLast(
      ({ at, on }) => at.line <= action.at.line && flatSpots(on).length > 0,
    );
    return [betsNamedIn(path) ?? spotsIn(bets.filter(({ at }) => at.line === above?.at.line))];
  });
  const isKeptDown = (spot: BetSpot): boolean =>
    !isSpread(spot.kind) &&
    flatSpots([spot]).length > 0 &&
    named.some((targets) => isAmong(targets, spot));
  return replaceActions(steps, (action): DraftSteps => {
    if (action.is !== "wager" || !action.on.some(isKeptDown)) return [action];
    return action.on.flatMap((spot) => {
      const losses = tallyOf({ counts: result(flatSpots([spot]), "lost"), restarts: SEVEN_OUT });
      return under(isKeptDown(spot) ? [compared(losses, "=", 0)] : [], [{ ...action, on: [spot] }]);
    });
  });
}

/** In "$110 inside for one hit, then $44 inside", the second takes the first one's place at that hit. */
export function withStepsDown(steps: DraftSteps): DraftSteps {
  const made = betsIn(steps);
  const boxes = governed(steps).flatMap(({ action, path }) =>
    action.is === "wager" &&
    flatSpots(action.on).some(isBoxBet) &&
    (made.includes(action) || path.length === 0)
      ? action
      : [],
  );
  const first = boxes.findIndex(({ forHits }) => forHits);
  if (first < 0) return steps;
  const chain = boxes
    .slice(first)
    .filter((_, at, all) => all.slice(0, at).every(({ forHits }) => forHits));
  let hits = 0;
  const later = chain.flatMap(({ forHits, on, at }, index): DraftSteps => {
    if (!forHits) return [];
    hits += forHits;
    const next = chain[index + 1];
    const ended = flatSpots(on).filter((spot) => !next || !isAmong(next.on, spot));
    return under(
      [HIT, compared(kept("hits"), "=", hits)],
      [
        ...(ended.length > 0 ? [{ is: "adjust", verb: "down", on: ended, at } as const] : []),
        ...(next ? [{ ...next, verb: "set" } as const] : []),
      ],
    );
  });
  const isLater = (action: object): boolean => chain.slice(1).some((bet) => bet === action);
  return [
    ...replaceActions(steps, (action): DraftSteps => (isLater(action) ? [] : [action])),
    ...later,
  ];
}

/** It is 0 while the line bet is on pass, and 1 while it is on don't pass. */
export const SIDE = { is: "counter", name: "side of the line" } as const;
const BOTH_SIDES = [{ kind: "pass" }, { kind: "dont-pass" }] as const;

function isLineBet({ on }: DraftBet): boolean {
  return BOTH_SIDES.some(({ kind }) => on[0]?.kind === kind);
}

/** Makes the line bet and its odds on whichever side was last switched to, at the same stake. */
export function withSidesSwitched(steps: DraftSteps, { counters }: Lowering): DraftSteps {
  const switches = governed(steps).flatMap(({ action, path }) =>
    action.is === "switch" ? { ...action, path } : [],
  );
  const [first] = switches;
  if (!first) return steps;
  const kinds = new Set(
    betsIn(steps)
      .filter(isLineBet)
      .map(({ on }) => on[0]?.kind),
  );
  if (kinds.size !== 1 || switches.some(({ path }) => path.length === 0)) {
    const suggestion = `Bet on one side only, and say when, as in "after 2 losses in a row: switch sides".`;
    throw new ParseError(first.at, "This needs one line bet to move, and a moment.", suggestion);
  }
  const start = Number(kinds.has("dont-pass"));
  counters.set(SIDE.name, literal(start));
  const sides: Record<typeof first.to, Amount> = {
    pass: literal(0),
    dont: literal(1),
    back: literal(start),
    sides: sum(literal(1), "-", SIDE),
  };
  // The run that brought a switch is over, so that another like it can bring the next.
  // A switch there and a switch back on the same cue are one switch of sides.
  const alike = (path: unknown): typeof switches =>
    switches.filter((each) => isSame(each.path, path));
  const changes = switches
    .filter((each) => alike(each.path)[0] === each)
    .flatMap(({ at, to, path }): DraftSteps =>
      under(path, [
        {
          is: "assign",
          at,
          name: SIDE.name,
          value: sides[alike(path).some((each) => each.to !== to) ? "sides" : to],
        },
        ...countsIn(path)
          .filter(({ of }) => (of.name !== "" && of.name.endsWith("in a row")) || of.tally)
          .map(({ of }) => ({ ...of, is: "assign", at, value: literal(0) }) as const),
      ]),
    );
  const bets = replaceActions(steps, (action): DraftSteps => {
    if (action.is !== "wager") return [action];
    const kind = action.on[0]?.kind ?? "";
    if (/^(dont-)?pass-odds$|^lay-odds$/.test(kind)) {
      const other = kind === "pass-odds" ? "dont-pass-odds" : "pass-odds";
      return [action, { ...action, on: [{ kind: other }] }];
    }
    if (!isLineBet(action)) return [action];
    return BOTH_SIDES.flatMap((spot, side) =>
      under([compared(SIDE, "=", side)], [{ ...action, on: [spot] }]),
    );
  });
  // A progression goes on across the line.
  const followed = rewritten(bets, (node) =>
    node.is === "happened" &&
    node.what.is === "result" &&
    BOTH_SIDES.some((spot) => isSame(node.what, { ...node.what, targets: [spot] }))
      ? result(BOTH_SIDES, node.what.outcome)
      : undefined,
  );
  return [...changes, ...followed];
}

/** In "once up $150, stop at $75 below the peak", it is the peak that must have been $150. */
export function withPeaksReached(steps: DraftSteps): DraftSteps {
  const fall = kept("fall from the peak");
  return steps.map((step) => {
    if (step.is !== "rule" || step.when.is !== "money") return step;
    const { when } = step;
    const isTrailing =
      when.left === "profit" &&
      when.by === ">=" &&
      hasNode(step.steps, (node) => isSame(node, fall));
    return isTrailing ? { ...step, when: { ...when, right: sum(when.right, "-", fall) } } : step;
  });
}

/** Sitting out after a decision must come before the line bet, which would be made again at once. */
export function withSittingOutFirst(steps: DraftSteps, { warn }: Lowering): DraftSteps {
  const bets = betsIn(steps).filter(({ on }) => !flatSpots(on).every(staysUp));
  const first: DraftSteps[] = [];
  const rest = replaceActions(steps, (action, path): DraftSteps => {
    if (action.is !== "sit-out") return [action];
    const plain = { is: "sit-out", at: action.at } as const;
    const above = bets.find(({ at }) => at.line < action.at.line);
    const isDecided = eventsIn(path).some(({ is }) => /^(win|loss|result|point-made)$/.test(is));
    if (!above || !isDecided) return [plain];
    // A regression on the same roll must still be made.
    const isStaking = governed(steps).some(
      ({ action: other, path: own }) =>
        isSame(own, path) &&
        (/wager|restake/.test(other.is) || ("verb" in other && other.verb === "press")),
    );
    if (isStaking) return [plain];
    if (!("isAtOnce" in action)) {
      const message = `Line ${above.at.line} may bet once more before this. To stop that bet too, write "wait for the next shooter".`;
      warn(action.at.line, message);
      return [plain];
    }
    // After a seven-out, the next shooter is already here.
    first.push(under([...path, not(SEVEN_OUT)], [plain]));
    return [];
  });
  return [...first.flat(), ...rest];
}
