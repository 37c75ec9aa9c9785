// How players write a system down, and the plain words of the language that each phrase comes to.
// A phrase belongs here only if it can mean one thing. The doubtful ones are in ../pitfalls.ts.
import { spanOf, textOf, type Tokens, wordToken } from "../tokens.ts";
import { ASIDES } from "./asides.ts";
import { BETS } from "./bets.ts";
import { CALLS } from "./calls.ts";
import { CHANGES } from "./changes.ts";
import { GRAMMAR } from "./grammar.ts";
import { MOMENTS } from "./moments.ts";
import { ODDS_AND_COME } from "./odds.ts";
import { FIGURE, phrase } from "./patterns.ts";
import { ROUNDS } from "./rounds.ts";
import { SIGNS } from "./signs.ts";
import { SPEECH } from "./speech.ts";
import { STEPS } from "./steps.ts";
import { STOPS } from "./stops.ts";
import { SYNONYMS } from "./synonyms.ts";
import { TIMES } from "./times.ts";
import { TOPS } from "./tops.ts";

/** In the order that they are tried. Each sees the words that those before it have left. */
const IDIOMS = [
  SIGNS,
  ASIDES,
  ROUNDS,
  CALLS,
  GRAMMAR,
  SPEECH,
  SYNONYMS,
  TOPS,
  MOMENTS,
  BETS,
  ODDS_AND_COME,
  STEPS,
  CHANGES,
  STOPS,
  TIMES,
].flatMap((idioms) => idioms.map(([source, plain]) => [phrase(source), plain] as const));

/** The tokens that a match in their text covers, as a start and an end. */
export function coveredBy(match: RegExpExecArray): [start: number, end: number] {
  const start = match.input.slice(0, match.index).split(" ").length - 1;
  return [start, start + match[0].split(" ").length];
}

/** Rewrites each use of one idiom. The new words stand where the old ones did, for mistakes. */
function rewrite(line: Tokens, [idiom, plain]: (typeof IDIOMS)[number]): Tokens {
  return [...textOf(line).matchAll(idiom)].reduceRight((tokens, match) => {
    const [start, end] = coveredBy(match);
    const old = tokens.slice(start, end);
    const text =
      typeof plain === "string"
        ? plain.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? "")
        : plain(...match);
    const words = text.split(" ").filter(Boolean);
    return tokens.toSpliced(
      start,
      end - start,
      ...words.map((word) => wordToken(word, spanOf(old))),
    );
  }, line);
}

const STAKES = phrase(
  `(?<!(?:place|buy|lay|hard|hop|is|was|roll|on|or|and|not|press|down|off|hits?|,) )${FIGURE}(?: , (?:then )?${FIGURE})+|(?<=press )(?:\\$\\S+|1[1-9]|[2-9]\\d|\\d{3})(?: , (?:then )?${FIGURE}){2,}`,
);

/** Makes one token of a list of stakes, such as "10,20,40", so that its commas end no clause. */
function withStakesJoined(line: Tokens): Tokens {
  return [...textOf(line).matchAll(STAKES)].reduceRight((tokens, match) => {
    const [start, end] = coveredBy(match);
    const figures = tokens.slice(start, end).filter(({ value }) => value !== undefined);
    const [before, after] = [textOf(tokens.slice(0, start)), textOf(tokens.slice(end))];
    const isStepped = /^(units? )?after (every )?(win|loss|hit)(s|es)$/.test(after);
    const isMarked =
      figures.some(({ text, value = 0 }) => text.startsWith("$") || value > 12 || value === 1) ||
      /(^| )(for|at|:|list|fibonacci|progression|sequence)$/.test(before) ||
      after.startsWith("unit");
    const isLong = figures.length > 2 && (isMarked || /^(after|$)/.test(after));
    if (!isStepped && !isLong) return tokens;
    const text = figures.map((figure) => figure.text).join(",");
    return tokens.toSpliced(start, end - start, wordToken(text, spanOf(figures)));
  }, line);
}

/** A line in the language's own words. */
export function inPlainWords(line: Tokens): Tokens {
  let [tokens, text] = [line, textOf(line)];
  for (const idiom of IDIOMS) {
    if (text.search(idiom[0]) < 0) continue;
    tokens = rewrite(tokens, idiom);
    text = textOf(tokens);
  }
  return withStakesJoined(tokens);
}
