// Whether a first line is a title, a rule, or something that only its writer can settle.
import { isSameSpot, isSpread, type Spot } from "../../craps/index.ts";
import { builtIn } from "../built-ins.ts";
import { betsIn, type DraftBet, type DraftSteps, flatSpots, spotsIn } from "./draft.ts";
import { FIVE_COUNT } from "./read-event.ts";
import { compared, governed, hasNode, isSame, kept, required } from "./tree.ts";

export const TITLE_LABEL = /^\s*(?:name|title|strategy|system)\s*:/i;

/** What a first line is. A doubtful one is taken as `is` says, with the warning. */
export type FirstLine =
  | { readonly is: "title" | "rule"; readonly warning?: string }
  | { readonly is: "question" };

/** How a first line and the others are read. Steps are undefined where the words can't be. */
export interface FirstLineReadings {
  readonly first: DraftSteps | undefined;
  readonly later: DraftSteps;
  /** The bet with a stake that the line or its opening words make, given one slip put right. */
  readonly nearBet: DraftSteps | undefined;
}

const TAKEN_AS_TITLE =
  "This is taken as the title, and isn't played. To play it, put a title above it.";
const TAKEN_AS_RULE = 'This is played as a rule. If it is the title, put "#" before it.';
const NOT_READ = "This can't be read as a rule, so it is taken as the title, and isn't played.";
const OPENS_RULE =
  /^\W*(?:when(?:ever)?|if|unless|while|after|once|until|otherwise|stop|quit|for|version|with|on|wait|bet)\b|\bstarts\b/i;
const BETTING_WORDS =
  /\d|\b(?:pass|come|field|place|buy|lay|hard\w*|odds|press|parlay|hop|inside|outside|across)\b/i;
const RULE_WORDS = /\b(?:when\w*|if|unless|while|after|once|until|on|every|each|point|rolls?)\b/i;

/** Whether there are several words, and all but the little ones have capitals: "Off after Three". */
function isTitleCase(line: string): boolean {
  const words = line.match(/\p{L}[\p{L}']*/gu) ?? [];
  const main = words.filter((word) => !/^(an?|and|the|of|on|in|to|or|after)$/.test(word));
  return (
    /\p{Ll}/u.test(line) &&
    /\S\s+\S/.test(line) &&
    !/[:.,]/.test(line) &&
    main.every((word) => /^\p{Lu}/u.test(word))
  );
}

/** A few words with a capital, and no figure, mark or word that opens a condition: "Hit and quit". */
function isLikeName(line: string): boolean {
  return /^\s*\p{Lu}[\p{L}']*(?: [\p{L}']+){1,4}\s*$/u.test(line) && !RULE_WORDS.test(line);
}

function judgeUnread(line: string, { nearBet, later }: FirstLineReadings): FirstLine {
  const isName = /^\s*\d+[ -]\p{L}+(?: \p{L}+)*\s*$/u.test(line) && !/ on /i.test(line);
  const isHeading = /^\s*[\p{Lu}\d$"]/u.test(line) || /^[\p{L}\s'-]{1,30}$/u.test(line);
  // "$44 Inside Press" names the bet that a later line makes.
  const isNearlyBet =
    nearBet && !(line.trim().split(/\s+/).length <= 6 && isRepeated(nearBet, later));
  // "Wait and bet" opens like a rule, and "Come Back" is one letter from a bet.
  if (isTitleCase(line) && !/\d|^\s*(?:bet|stop|quit) /i.test(line)) return { is: "title" };
  if (!nearBet && isLikeName(line) && !BETTING_WORDS.test(line))
    return /\bfor\b/.test(line) ? { is: "title", warning: NOT_READ } : { is: "title" };
  if (!isName && (isNearlyBet || OPENS_RULE.test(line) || !isHeading)) return { is: "question" };
  const isSentence = /^\s*\p{Ll}|\.\s*$|(?:\S+\s+){7}\S/u.test(line);
  const isStaked =
    !nearBet &&
    !isTitleCase(line) &&
    /\$\d|\b(?:for|each|dollars?|bucks?|units?|nickel|quarter)\b/i.test(line);
  return (isSentence || isStaked) && BETTING_WORDS.test(line)
    ? { is: "title", warning: NOT_READ }
    : { is: "title" };
}

/** A title's bare number, as in "4 and 10", names a buy as well as a place bet. */
function isNamed(spot: Spot, bet: Spot): boolean {
  return (
    isSameSpot(spot, bet) ||
    (spot.kind === "place" && bet.kind === "buy" && spot.number === bet.number)
  );
}

function spotsMade(steps: DraftSteps): Spot[] {
  return spotsIn(betsIn(steps).filter(({ verb }) => verb === "bet"));
}

/** Whether the later lines make any of the first line's bets again. */
function isRepeated(first: DraftSteps, later: DraftSteps): boolean {
  const made = spotsMade(later);
  return spotsIn(betsIn(first)).some((spot) => made.some((other) => isSameSpot(spot, other)));
}

/** Whether a first line only sums up later ones: "Max odds" above odds, or bets that are all made again. */
function isRestated(first: DraftSteps, later: DraftSteps): boolean {
  const spots = spotsIn(betsIn(first));
  if (spots.length === 0) return betsIn(later).some(({ on }) => flatSpots(on).length === 0);
  const standing = governed(later).flatMap(({ action, path }) =>
    action.is === "wager" && action.verb === "bet" && action.size && path.length === 0
      ? flatSpots(action.on)
      : [],
  );
  return spots.every((spot) => standing.some((other) => isNamed(spot, other)));
}

/** Whether a first line has nothing in it that the later lines don't say again: "Lay the 4 and 10". */
function saysNothingMore(first: DraftSteps, later: DraftSteps): boolean {
  const staked = spotsIn(betsIn(later).filter(({ size }) => size));
  const hasChanges = (steps: DraftSteps): boolean =>
    governed(steps).some(({ action }) => action.is !== "wager");
  const isSaid = ({ on, size }: DraftBet): boolean =>
    flatSpots(on).length > 0
      ? size
        ? betsIn(later).some((bet) => isSame([bet.on, bet.size], [on, size]))
        : flatSpots(on).every((spot) => staked.some((other) => isNamed(spot, other)))
      : betsIn(later).some((bet) => flatSpots(bet.on).length === 0);
  return betsIn(first).every(isSaid) && (!hasChanges(first) || hasChanges(later));
}

/** "110 Inside" above other bets on those numbers is a title, and so is a bet with no stake that is made again. */
function judgeBet(line: string, first: DraftSteps, later: DraftSteps): FirstLine {
  const bets = betsIn(first);
  const made = spotsMade(later);
  const isMadeAgain = isRepeated(first, later);
  const flats = bets.filter(({ on }) => flatSpots(on).length > 0);
  const isUnstaked = ({ size }: DraftBet): boolean => size === undefined;
  const isSummary =
    /^\s*\$?[\p{Lu}\d][^:]*$/u.test(line) &&
    governed(first).every(({ path }) => path.length === 0) &&
    isRestated(first, later);
  const isCapitalised = /\p{Lu}/u.test(line);
  const isSpreadName = /^\s*\$?\d+ \p{L}+\s*$/u.test(line) && isSpread(bets[0]?.on[0]?.kind ?? "");
  const isBare = isCapitalised && flats.length > 0 && (isSpreadName || flats.every(isUnstaked));
  const isKindName =
    isMadeAgain &&
    !/\d/.test(line) &&
    (/^\s*(?:The )?\p{Lu}\p{L}+\s*$/u.test(line) || (isTitleCase(line) && !bets.every(isUnstaked)));
  if (isKindName || ((isSummary || isBare || isSpreadName) && saysNothingMore(first, later)))
    return { is: "title" };
  if (isSummary || (isMadeAgain && flats.every(isUnstaked)))
    return { is: "title", warning: TAKEN_AS_TITLE };
  if (bets.every(isUnstaked)) {
    if (/^\W*(?:bet|place|make|play|always|buy|lay|hop)\b/i.test(line)) return { is: "rule" };
    const isName = line.trim().split(/\s+/).length > 2 || made.length > 0;
    return isName && /^\s*\p{Lu}/u.test(line)
      ? { is: "title", warning: TAKEN_AS_TITLE }
      : { is: "question" };
  }
  if (!isSpreadName) return { is: "rule" };
  if (isMadeAgain && isCapitalised) return { is: "title", warning: TAKEN_AS_TITLE };
  const warning = 'This is played as a bet. If it is the title, put "#" before it.';
  return isMadeAgain || (isCapitalised && made.length > 0)
    ? { is: "rule", warning }
    : { is: "rule" };
}

/** Whether every bet waits for five rolls, which many players call the 5-count. */
function waitsFiveRolls(steps: DraftSteps): boolean {
  const wait = compared(kept("rolls"), ">=", 5);
  return governed(steps).every(
    ({ action, path }) =>
      action.is !== "wager" || required(path).some((test) => isSame(test, wait)),
  );
}

export function judgeFirstLine(line: string, readings: FirstLineReadings): FirstLine {
  const { first, later } = readings;
  if (TITLE_LABEL.test(line) && !first?.length) return { is: "title" };
  if (/^\W*(?:the )?(?:5|five)[ -]count\W*$/i.test(line)) {
    const isAwaited = hasNode(later, (node) => isSame(node, FIVE_COUNT)) || waitsFiveRolls(later);
    return isAwaited ? { is: "title" } : { is: "title", warning: TAKEN_AS_TITLE };
  }
  const numbers = /^\s*(?:the )?(\d+) ?(?:and|&|\/) ?(?:the )?(\d+)\s*$/i.exec(line)?.slice(1);
  if (numbers?.every((each) => spotsMade(later).some(({ number }) => number === Number(each))))
    return { is: "title" };
  if (!first) return builtIn(line) ? { is: "title" } : judgeUnread(line, readings);
  // "Two Hour Session" may be only a name.
  const isTime = first.length === 0 && /\b(?:hours?|hrs?|minutes?|mins)\b/i.test(line);
  if (isTime && (isTitleCase(line) || /session\W*$/i.test(line)))
    return { is: "title", warning: TAKEN_AS_TITLE };
  if (betsIn(first).length > 0) return judgeBet(line, first, later);
  // "Half press" and "Martingale" are changes, but with no moment of their own they are names.
  const actions = governed(first);
  // "Double after a loss" above a line that does so would double twice.
  const gist = ({ action, path }: (typeof actions)[number]): string =>
    JSON.stringify([
      path,
      action.is,
      "change" in action && action.change.is,
      "verb" in action && action.verb,
    ]);
  const gists = governed(later).map(gist);
  if (
    /^\s*\p{Lu}[^:$\d.]*$/u.test(line) &&
    actions.length > 0 &&
    actions.every((each) => gists.includes(gist(each)))
  )
    return { is: "title" };
  const isEnd =
    actions.length > 0 &&
    actions.every(({ action, path }) => /stop|sit-out/.test(action.is) && path.length === 0);
  if (isEnd && (isTitleCase(line) || isLikeName(line))) return { is: "title" };
  if (
    (isTitleCase(line) || isLikeName(line)) &&
    !/\d/.test(line) &&
    actions.some(({ path }) => path.length > 0)
  ) {
    const kindOf = ({ action }: (typeof actions)[number]): string =>
      "verb" in action ? action.verb : action.is;
    const isSaidAgain = actions.every((each) => governed(later).map(kindOf).includes(kindOf(each)));
    if (isSaidAgain) return { is: "title" };
    return isLikeName(line)
      ? { is: "title", warning: TAKEN_AS_TITLE }
      : { is: "rule", warning: TAKEN_AS_RULE };
  }
  const isName =
    /^\s*[\p{Lu}\d][^:]*$/u.test(line) &&
    !/\b(?:when\w*|if|after|on(?! the (?!come|first|second|third))|each|every|until)\b/i.test(line);
  const isChange =
    actions.length > 0 &&
    actions.every(({ action }) => /adjust|restake|collect|repeat/.test(action.is));
  const isCall = /^\s*(?:press it|off|on|take down)\W*$/i.test(line);
  if (isChange && /^[^:]*\b(?:press|parlay)\b[^:]*:/i.test(line))
    return { is: "title", warning: TAKEN_AS_TITLE };
  if (!isName || !isChange || isCall) return { is: "rule" };
  const isSpeltOut = governed(later).some(({ action }) => /adjust|restake|assign/.test(action.is));
  return isSpeltOut ? { is: "title" } : { is: "title", warning: TAKEN_AS_TITLE };
}
