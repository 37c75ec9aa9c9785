// Words that add nothing to an order. They come out only of a sentence that can't be read with them in,
// and as few as will do, so they never change a reading that stands without this.
import { textOf, type Tokens } from "../tokens.ts";
import { phrase } from "./patterns.ts";
import { coveredBy } from "./rewrite.ts";

/** Earlier in the same clause, with no condition opened since. */
const inOrder = (verbs: string): string =>
  `(?<=(?:${verbs}) (?:(?!(?:if|when|whenever|after|until|unless|once) )[^ ,;.]+ )*)`;
const CHANGE =
  "double|triple|increase|raise|decrease|lower|reduce|add|subtract|bet|back|return|reset";
const CLAUSE_END = "(?=$| [,;.)])";

const PADDING = [
  "allowed|permitted|available|(?:that )?the (?:table|casino|house) (?:allows|offers)",
  "going|out there|(?:on|off) the (?:table|layout|felt|board)|in action|in play",
  "original|initial|regular|usual|normal|standard|basic|own|fresh|winning(?= number| bet)",
  "overall|early|still|really|actually|directly|automatically|again(?= at| with| from)|only",
  `(?:as before|as usual|there|each time|every time|at all times|from the start)${CLAUSE_END}`,
  "(?<=(?:\\$\\S+|units?) )(?:bets?|wagers?|chips?|level|stake)",
  "(?<=(?:bets?|wager|stake|base|original|starting|same) )(?:amount|size)",
  `${inOrder("add|press|increase|raise")}(?:extra|additional)(?= \\$| units?)`,
  `${inOrder("press|double|increase|raise|take|regress|reduce")}(?:(?:the |your |my )?(?:bets?|wagers?) on|all of|each of)`,
  `${inOrder(CHANGE)}(?:(?:on|for) the (?:next|following) (?:come out(?: roll)?|roll|bet|one|decision|round)|next time)`,
  `(?<=(?:bet|it) )on that number`,
  "(?<=^|[,:] |then |and )(?:place|use|continue to|continue|keep|start by|proceed to)(?= (?:an? |the |another )?(?:\\$|one|two|three|place|make|bet|press|take|lay|put))",
  `(?:, )?(?:and )?(?:pocket|lock in|lock up|bank|rack|keep)(?:ing)? (?:the |your |my |a )?(?:profits?|difference|winnings)${CLAUSE_END}`,
  `(?:, )?(?:instead of|rather than)(?: (?:taking|laying))? odds${CLAUSE_END}`,
  // Why a bet is made, and not how.
  `${inOrder(`\\$\\S+|double|down|regress`)}(?:, )?to (?:lock|secure|guarantee|protect|hedge|insure|recover|recoup|offset|guard|chase|cover(?= (?:it|the (?:line|pass|dont)|a )))(?: (?:(?!(?:if|when|after|until|unless|and|then|on|for|with|every|each) )[a-z]+|7|11))*${CLAUSE_END}`,
].map(phrase);

const MOST = 6;

/** A sentence with one piece of padding out, then with two, then with all. */
export function* unpadded(sentence: Tokens): Generator<Tokens> {
  const text = textOf(sentence);
  const pieces = PADDING.flatMap((each) => [...text.matchAll(each)].map(coveredBy)).slice(0, MOST);
  const choices = [
    ...pieces.map((piece) => [piece]),
    ...pieces.flatMap((one, at) => pieces.slice(at + 1).map((other) => [one, other])),
    ...(pieces.length > 2 ? [pieces] : []),
  ];
  for (const out of choices)
    yield sentence.filter((_, at) => !out.some(([start, end]) => at >= start && at < end));
}
