import { type CounterNames, ParseError, spanOf, textOf, type Tokens, tokensOf } from "./tokens.ts";

// How players write a system down, and the plain words of the language that each phrase comes to.
// A phrase belongs here only if it can mean one thing. The doubtful ones are in PITFALLS.

const COUNT = String.raw`\d|one|two|three|four|five|six`;
const STAKE = String.raw`\$?[\d.]+(?: units?)?`;
const FLAT = "(?:dont )?(?:pass|come(?! out))|dp|dc";
const ODDS = String.raw`full|max|maximum|[\d.]+ (?:x|\*|times)|${STAKE}`;
const OPENER = "when|whenever|if|unless|while|with|after|on|and|or|not|is";

/** A pattern of whole words. */
function phrase(source: string): RegExp {
  return new RegExp(`(?<![^ ])(?:${source})(?![^ ])`);
}

/** No replacement may hold its own phrase. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [
    phrase(
      String.raw`^step \d+ [:)-]|always|you|your|youre|(?<!(?:${OPENER}) )(?:on )?(?:every|each) roll`,
    ),
    "",
  ],
  [phrase(`(?<!(?:${OPENER}) )(?:every|each) come out`), "on the come out"],
  [phrase("once (?:the |a )?point (?:is |has been )?(?:set|established)"), "when point is on"],
  [phrase("after (?:the )?come out(?: roll)?"), "when point is on"],
  [phrase("once"), "when"],
  [phrase("on (?:the )?(first|second|third|fourth|fifth) hit"), "after $1 hit"],
  [phrase(String.raw`wait (?:for )?(\S+) rolls`), "when rolls is at least $1"],
  [phrase("wait for (?:the |a )?(?:next|new) shooter"), "sit out"],

  [phrase("single odds"), "1x odds"],
  [phrase("double odds"), "2x odds"],
  [phrase("triple odds"), "3x odds"],
  [phrase("([45689]|10) / ([45689]|10)(?= for| \\$)"), "$1 and $2"],
  [phrase(`(?<=(?<![^ ])(${FLAT}) [^;:]*?)with (${ODDS}) odds`), ", $1 odds $2"],
  [
    phrase(`(?:make )?(${COUNT}) (${STAKE}) ((?:dont )?come) bets`),
    "$3 $2 unless at least $1 $3 bets",
  ],
  [
    phrase(`(?:make )?(${COUNT}) ((?:dont )?come) bets (?:of|for|at) (${STAKE})(?: each)?`),
    "$2 $3 unless at least $1 $2 bets",
  ],
  [
    phrase(`(?:, )?(?:up to|until(?: there are| i have| have)?) (${COUNT}) ((?:dont )?come) bets`),
    "unless at least $1 $2 bets",
  ],

  [phrase("full press"), "press"],
  [phrase("press(?=$| (?:[,;]|by|and|then|when|if|after|on (?:a|each|every)) )"), "press it"],
  [phrase("(?:go|come|drop) (?:back )?down to|drop to"), "regress to"],
  [phrase("pull"), "take"],

  [phrase("walk away|leave(?=$| (?:if|when|after|at) )|cash out|colou?r up"), "stop"],
  [phrase("take profit|profit (?:target|goal)|win (?:limit|target)|stop win"), "win goal"],
  [phrase("loss limit"), "stop loss"],
  [phrase(`(?<=(?:stop|quit) )(?:after winning|(?:if|when) (?:i )?win) (${STAKE})$`), "when up $1"],
  [
    phrase(`(?<=(?:stop|quit) )(?:after losing|(?:if|when) (?:i )?lose) (${STAKE})$`),
    "when down $1",
  ],
];

/** The tokens that a match in their text covers, as a start and an end. */
function coveredBy(match: RegExpExecArray): [start: number, end: number] {
  const start = match.input.slice(0, match.index).split(" ").length - 1;
  return [start, start + match[0].split(" ").length];
}

/** Rewrites each use of one idiom. The new words stand where the old ones did, for mistakes. */
function rewrite(tokens: Tokens, [idiom, plain]: (typeof IDIOMS)[number]): Tokens {
  const match = idiom.exec(textOf(tokens));
  if (!match) return tokens;
  const [start, end] = coveredBy(match);
  const at = spanOf(tokens.slice(start, end));
  const text = plain.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? "");
  const words = tokensOf(text, at.line).map((token) => ({ ...token, ...at }));
  return rewrite(tokens.toSpliced(start, end - start, ...words), [idiom, plain]);
}

/** A line in the language's own words. */
export function inPlainWords(line: Tokens): Tokens {
  return IDIOMS.reduce(rewrite, line);
}

// What players often write that the language can't say that way, and how to say it instead.

const START = "(?<=^|[,;:] |then |and )";
const END = "(?=$| [,;]| (?:and|then|when|if|after|on (?:a|each|every)) )";

const PITFALLS: readonly (readonly [RegExp, message: string, suggestion: string])[] = [
  [
    phrase(
      String.raw`${START}(?:(?:bankroll|buy in|start with|unit(?: size)?)(?: [:=]| is| of)? \$?\d+|\$\d+ (?:table|bankroll|buy in))${END}`,
    ),
    "The bankroll, the unit and the table are not part of a strategy.",
    "Take this out. Set them under The session, or with --bankroll, --unit and --table.",
  ],
  [
    phrase(
      String.raw`${START}(?:double|reset)(?: it| (?:the |my )?bet)?${END}|go back to|martingale|progression|\$?\d+ - \$?\d+ - \$?\d+`,
    ),
    "A bet that rises and falls needs a counter.",
    'Write four lines: "stake starts at 5", "after a loss: double stake", "after a win: reset stake" and "field stake".',
  ],
  [
    phrase(
      "(?:unless|if|when) (?:it is|its|they are) (?:not )?the point|(?:except|but not|including) the point",
    ),
    "This doesn't say which number is meant.",
    'Write "place 6 for 12 unless the point is 6". "across 32" covers the point, and "across 26" leaves out a point of 6 or 8.',
  ],
  [
    phrase(String.raw`(?:place|buy|lay) the point`),
    "A bet names its number.",
    'Write a line for each point, as in "when the point is 6: place 6 for 12".',
  ],
  [
    phrase(`${START}(?:collect|same bet|repeat|start over)`),
    "Winnings go to the rack, and bets are made again, without being asked.",
    "Leave this rule out.",
  ],
  [
    phrase(String.raw`half press|every other (?:hit|win)|press \S+ units?`),
    "A press needs its amount and its moment.",
    'Write "after 1 hit: press it by 6", and another such line for each hit that presses.',
  ],
  [
    phrase(String.raw`(?<=(?:when|if) (?:an? |the )?)\d+ rolls`),
    "This can be read in two ways.",
    'Write "when the roll is 7" for the dice, or "after 7 rolls" for a count.',
  ],
  [
    phrase(String.raw`\S+ (?:hours?|minutes)`),
    "A session is counted in rolls or shooters.",
    'An hour at a busy table is about 100 rolls: write "for 100 rolls".',
  ],
  [
    phrase(`${START}(?:take |lay )?odds${END}|with odds|3-4 - 5 (?:x|\\*)`),
    "This doesn't say how much odds.",
    'Write "odds 2x", or "odds max" for all that the table takes.',
  ],
];

/** Ends the reading of a line that holds a known pitfall. A counter's name is never one. */
export function checkPitfalls(line: Tokens, names: CounterNames): void {
  const text = textOf(line);
  for (const [pitfall, message, suggestion] of PITFALLS) {
    const match = pitfall.exec(text);
    const words = match ? line.slice(...coveredBy(match)) : [];
    if (match && !words.some((word) => names.has(word.text))) {
      throw new ParseError(spanOf(words), message, suggestion);
    }
  }
}
