// Whether a first line is a title, a rule, or something that only its writer can settle.
import { isSameSpot, isSpread } from "../../craps/index.ts";
import { builtIn } from "../built-ins.ts";
import { betsIn, type DraftSteps, flatSpots, spotsIn } from "./draft.ts";
import { governed } from "./tree.ts";

export const TITLE_LABEL = /^\s*(?:name|title|strategy|system)\s*:/i;

/** What a first line is. A doubtful one is taken as `is` says, with the warning. */
export type FirstLine =
  | { readonly is: "title" | "rule"; readonly warning?: string }
  | { readonly is: "question" };

/** How a first line and the others are read. Steps are undefined where the words can't be. */
export interface FirstLineReadings {
  readonly first: DraftSteps | undefined;
  readonly later: DraftSteps;
  /** Whether the line, or its opening words, make a bet with a stake, given one slip put right. */
  readonly isNearlyBet: boolean;
}

const TAKEN_AS_TITLE =
  "This is taken as the title, and isn't played. To play it, put a title above it.";
const NOT_READ = "This can't be read as a rule, so it is taken as the title, and isn't played.";
const OPENS_RULE =
  /^\W*(?:when(?:ever)?|if|unless|while|after|once|until|otherwise|stop|quit|for|version|with|on|wait|bet)\b|\bstarts\b/i;
const BETTING_WORDS =
  /\d|\b(?:pass|come|field|place|buy|lay|hard\w*|odds|press|parlay|hop|inside|outside|across)\b/i;

function judgeUnread(line: string, { isNearlyBet }: FirstLineReadings): FirstLine {
  const isName = /^\s*\d+[ -]\p{L}+(?: \p{L}+)*\s*$/u.test(line) && !/ on /i.test(line);
  const isHeading = /^\s*[\p{Lu}\d$"]/u.test(line);
  if (!isName && (isNearlyBet || OPENS_RULE.test(line) || !isHeading)) return { is: "question" };
  return BETTING_WORDS.test(line) ? { is: "title", warning: NOT_READ } : { is: "title" };
}

/** "110 Inside" above other bets on those numbers is a title, and so is a bet with no stake that is made again. */
function judgeBet(line: string, first: DraftSteps, later: DraftSteps): FirstLine {
  const bets = betsIn(first);
  const made = governed(later).flatMap(({ action }) =>
    action.is === "wager" && action.verb === "bet" ? flatSpots(action.on) : [],
  );
  const isMadeAgain = spotsIn(bets).some((spot) => made.some((other) => isSameSpot(spot, other)));
  if (bets.every(({ size }) => size === undefined)) {
    if (isMadeAgain) return { is: "title", warning: TAKEN_AS_TITLE };
    if (/^\W*(?:bet|place|make|play|always|buy|lay|hop)\b/i.test(line)) return { is: "rule" };
    return line.trim().split(/\s+/).length > 2 && /^\s*\p{Lu}/u.test(line)
      ? { is: "title", warning: TAKEN_AS_TITLE }
      : { is: "question" };
  }
  const isSpreadName = /^\s*\$?\d+ \p{L}+\s*$/u.test(line) && isSpread(bets[0]?.on[0]?.kind ?? "");
  if (!isSpreadName) return { is: "rule" };
  const isCapitalised = /\p{Lu}/u.test(line);
  if (isMadeAgain && isCapitalised) return { is: "title", warning: TAKEN_AS_TITLE };
  const warning = 'This is played as a bet. If it is the title, put "#" before it.';
  return isMadeAgain || (isCapitalised && made.length > 0)
    ? { is: "rule", warning }
    : { is: "rule" };
}

export function judgeFirstLine(line: string, readings: FirstLineReadings): FirstLine {
  const { first, later } = readings;
  if (TITLE_LABEL.test(line) && !first?.length) return { is: "title" };
  if (!first) return builtIn(line) ? { is: "title" } : judgeUnread(line, readings);
  if (betsIn(first).length > 0) return judgeBet(line, first, later);
  // "Half press" and "Martingale" are changes, but with no moment of their own they are names.
  const actions = governed(first);
  const isName =
    /^\s*[\p{Lu}\d][^:]*$/u.test(line) &&
    !/\b(?:when\w*|if|after|on|each|every|until)\b/i.test(line);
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
