import { leading, type Tokens } from "./tokens.ts";

// Where the parts of a line begin and end.

const OPENERS = /^(?:whenever|when|if|unless|while|with|after)/;
/** "on" is also the call that makes bets work, so it opens a condition only before these. */
const ON_OPENS =
  /^on(?= (?:(?:the|a|each|every) )?(?:come out|comeout|new shooter|(?:seven|7) out|hit|win|loss) )/;
/** Words that can only begin an action, and so end a condition that has no colon. */
const VERBS =
  /^(?:regress|press|take|turn|call|bet(?= \$?\d)|stop|quit|double|halve|reset|add|subtract|sit)/;

export function opensCondition(tokens: Tokens): boolean {
  const start = tokens.slice(0, 4);
  return leading(start, OPENERS) > 0 || leading(start, ON_OPENS) > 0;
}

function firstIndex(tokens: Tokens, isEnd: (rest: Tokens, at: number) => boolean): number {
  const at = tokens.findIndex((_, index) => isEnd(tokens.slice(index), index));
  return at < 0 ? tokens.length : at;
}

/** Whether a comma or an "and" only continues a list of totals, as in "place 6 and 8". */
function continuesList(tokens: Tokens, at: number): boolean {
  const before = tokens[at - 1];
  const [next, after] = tokens.slice(at + 1).filter(({ text }) => !/^(and|or|the)$/.test(text));
  if (/^(c and e|craps and eleven)$/.test(`${before?.text} and ${next?.text}`)) return true;
  const isTotal = (token = next): boolean =>
    /^\d-\d$/.test(token?.text ?? "") ||
    (token?.value !== undefined && token.value <= 12 && !token.text.startsWith("$"));
  const isStake = /^(on|units?|u|x)$/.test(after?.text ?? "");
  return (isTotal(before) || before?.text === ",") && isTotal() && !isStake;
}

/** The length of a condition that comes before its actions. */
export function conditionLength(tokens: Tokens): number {
  const marked = firstIndex(tokens, ([{ text } = { text: "" }]) => text === ":" || text === "then");
  const unmarked = firstIndex(tokens, (rest, at) => {
    if (rest[0]?.text === ";" || leading(rest.slice(0, 2), VERBS) > 0) return true;
    if (rest[0]?.text !== "," || continuesList(tokens, at)) return false;
    return !/^(and|or)$/.test(rest[1]?.text ?? "");
  });
  return Math.min(marked, unmarked);
}

/** The length of an action, and of the condition that trails it, as in "stop when ahead". */
export function actionLengths(tokens: Tokens): [action: number, trailing: number] {
  const length = firstIndex(tokens, (rest, at) => {
    const text = rest[0]?.text;
    if (text === "," || text === "and") return !continuesList(tokens, at);
    return /^(;|then|otherwise|else)$/.test(text ?? "") || (at > 0 && opensCondition(rest));
  });
  const rest = tokens.slice(length);
  return [length, opensCondition(rest) ? conditionLength(rest) : 0];
}
