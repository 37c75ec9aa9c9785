// Where the parts of a line begin and end.
import { leading, textOf, type Tokens } from "./tokens.ts";

const OPENERS = /^(?:whenever|when|if|unless|while|with|after|until|before|wait)/;
/** "on" is also the call that makes bets work, so it opens a condition only before these. */
const ON_OPENS =
  /^on(?= (?:(?:each|every) )?(?:come out|new shooter|seven out|hit|win|loss|point (?:of )?\d+ (?:or|:|,)|point is) )/;
/** "with" also brings in a stake. */
const WITH_STAKE = /^with (?:\$\S+|\S+ units?|(?:all |half )?(?:of )?winnings|list)/;
/** Words that can only begin an action, and so end a condition that has no colon. */
const VERBS =
  /^(?:regress(?! to \S+ $)|(?:half |power )?press|take|turn|call|bet(?= \$?\d)|stop|double|halve|reset|add|subtract|sit|collect|parlay|startover)/;

export function opensCondition(tokens: Tokens): boolean {
  const start = tokens.slice(0, 5);
  return (
    (leading(start, OPENERS) > 0 && leading(start, WITH_STAKE) === 0) ||
    leading(start, ON_OPENS) > 0
  );
}

function firstIndex(tokens: Tokens, isEnd: (rest: Tokens, at: number) => boolean): number {
  const at = tokens.findIndex((_, index) => isEnd(tokens.slice(index, index + 6), index));
  return at < 0 ? tokens.length : at;
}

/** Whether a comma or an "and" only continues a list of totals, as in "place 6 and 8". */
function continuesList(tokens: Tokens, at: number): boolean {
  const before = tokens[at - 1];
  const [next, after] = tokens.slice(at + 1, at + 5).filter(({ text }) => !/^(and|or)$/.test(text));
  const pair = `${before?.text} and ${next?.text}`;
  if (
    /^(c and e|craps and eleven|small and (tall|all)|tall and (small|all)|\d+th and \d+th)$/.test(
      pair,
    )
  )
    return true;
  const isTotal = (token = next): boolean =>
    /^\d-\d$/.test(token?.text ?? "") ||
    (token?.value !== undefined && token.value <= 12 && !token.text.startsWith("$"));
  const isStake =
    /^(on|units?|u|x)$/.test(after?.text ?? "") && !opensCondition(tokens.slice(at + 2));
  const followsStake = /^(for|by|at)$/.test(tokens[at - 2]?.text ?? "");
  return (isTotal(before) || before?.text === ",") && isTotal() && !isStake && !followsStake;
}

/** The length of a condition, as its marks and its verbs show it. It may hold an action still. */
export function conditionLength(tokens: Tokens): number {
  return firstIndex(tokens, (rest, at) => {
    const text = rest[0]?.text ?? "";
    if (/^([:;.]|then|otherwise|else)$/.test(text) || leading(rest.slice(0, 4), VERBS) > 0)
      return true;
    if (text !== "," || continuesList(tokens, at)) return false;
    return !/^(and|or)$/.test(rest[1]?.text ?? "");
  });
}

/** Where an action may end, soonest first. It can't run past a condition, a "then" or a semicolon. */
export function actionEnds(tokens: Tokens): number[] {
  const most = firstIndex(tokens, (rest, at) => {
    if (/^([;.]|then|otherwise|else)$/.test(rest[0]?.text ?? "")) return true;
    return (
      at > 0 &&
      opensCondition(rest) &&
      !/^(start|begin|open|hedge|hedged)( it)?$/.test(textOf(tokens.slice(0, at)))
    );
  });
  const breaks = tokens
    .slice(0, most)
    .flatMap(({ text }, at) =>
      /^(,|and|but|plus|\+)$/.test(text) && isBreak(tokens, at) ? at : [],
    );
  return [...breaks, most];
}

/** "+" parts two bets in "$10 pass + $5 field", and not in "pass stake + 5". */
function isBreak(tokens: Tokens, at: number): boolean {
  if (/^(,|and|but)$/.test(tokens[at]?.text ?? "")) return !continuesList(tokens, at);
  return /^(pass|line|field|come|odds|inside|across|each)$/.test(tokens[at - 1]?.text ?? "");
}
