// Finds where each condition or action of a line ends, and reads it.
import { actionEnds, conditionLength, opensCondition } from "./clauses.ts";
import type { DraftSteps, ReadingTerms } from "./draft.ts";
import { OWN_WIN, winnersNamedIn, type WinCount } from "./each-bet.ts";
import { COUNT } from "./idioms/patterns.ts";
import { type CounterStarts, readAction } from "./read-action.ts";
import { readCondition } from "./read-condition.ts";
import { counterOf } from "./read-event.ts";
import { readGoal, readSetting, type SessionSetting } from "./read-setting.ts";
import type { Condition } from "./syntax.ts";
import {
  attempt,
  ParseError,
  partsOf,
  shape,
  spanOf,
  textOf,
  type Tokens,
  wordToken,
} from "./tokens.ts";
import { countsIn, eventsIn, isLosing, isSame, isWinning, joined, outcomeOf } from "./tree.ts";

type Clause =
  | { readonly setting: SessionSetting }
  | { readonly steps: DraftSteps; readonly times?: number };

const TIMES = shape(
  `(?<action>(?:half |power )?(?:press|parlay) .*?)(?:up to )?(?<times>(?:${COUNT}) )times (?:eachnumber )?`,
);

const JOINS = /^([,;.+]|and|but|plus|then|otherwise|else|thereafter|also|keepalternating)$/;

/** Ways of parting one line that are tried. A real line takes under a hundred, and a jumble thousands. */
const MOST_TRIES = 400;
/** The words in a condition that has no comma or colon after it. */
const LONGEST_UNMARKED = 24;

interface ClausePosition {
  /** Whether "then" has just been said. */
  readonly isLater?: boolean;
}

/** It remembers the counts of earlier lines, which "again", "then" and "the second" go on from. */
export class ClauseReader {
  private readonly starts: CounterStarts;
  private readonly terms: ReadingTerms;
  latestCount: WinCount | undefined;
  /** Whether the line has said "then", "again" or "after that". */
  goesOn = false;
  private tries = 0;
  private latestLosses = 0;
  /** What "the second" is the second of. */
  private latestNoun: string | undefined;

  constructor(starts: CounterStarts, terms: ReadingTerms) {
    this.starts = starts;
    this.terms = terms;
  }

  beginLine(line: Tokens = []): void {
    this.goesOn = /\b(next|thereafter|more)\b|^then /.test(textOf(line));
    this.tries = 0;
  }

  noteCounts(when: Condition): void {
    const count = countsIn([when]).findLast(({ of, by }) => by.includes("=") && !of.tally?.cycle);
    const isPlain = when.is === "happened" && !isSame(when, OWN_WIN);
    const first = isPlain ? { of: counterOf(when, false), count: 1 } : undefined;
    const counted = count ?? first;
    if (eventsIn([when]).some(isWinning))
      this.latestCount = counted ? { ...counted, about: winnersNamedIn(when) } : this.latestCount;
    else if (eventsIn([when]).some(isLosing)) this.latestLosses = count?.count ?? 1;
  }

  private countTry(tokens: Tokens): void {
    if (++this.tries <= MOST_TRIES) return;
    throw new ParseError(
      spanOf(tokens),
      "This line says too much to be read.",
      "Give each rule a line of its own.",
    );
  }

  /** Whether a line has a condition about the dice, or is a setting, and so stands by itself. */
  opensRule(line: Tokens): boolean {
    const isOwn = /^(otherwise|else|stop|win goal)( |$)|(^| )(after|when|whenever) /.test(
      textOf(line),
    );
    return (
      isOwn ||
      opensCondition(line) ||
      !!this.heading(line, {}) ||
      !!attempt(() => readSetting(line))
    );
  }

  private read([opener, ...rest]: Tokens, { isLater = false }: ClausePosition): Condition {
    if (!opener) throw new Error("A condition has no opening word.");
    this.countTry([opener]);
    const { latestCount, latestLosses, terms } = this;
    const isBare = /^\d+th( onward)?$/.test(textOf(rest));
    const words =
      isBare && this.latestNoun
        ? rest.toSpliced(1, 0, wordToken(this.latestNoun, spanOf(rest)))
        : rest;
    this.latestNoun = /\dth (hit|win|loss|point|roll)\b/.exec(textOf(rest))?.[1] ?? this.latestNoun;
    return readCondition(opener, words, {
      bankroll: terms.bankroll,
      latestCount,
      latestLosses,
      isLater,
    });
  }

  /** With no mark after it, a condition is the most words that make one and leave an action. */
  condition(tokens: Tokens, cursor: ClausePosition): [length: number, Condition] {
    const most = conditionLength(tokens);
    for (let length = most; length > 1; length = Math.min(length - 1, LONGEST_UNMARKED)) {
      if (tokens[length - 1]?.text === "and") continue;
      const when = attempt(() => this.read(tokens.slice(0, length), cursor));
      if (when && (length === most || this.beginsClause(tokens.slice(length))))
        return [length, when];
    }
    return [most, this.read(tokens.slice(0, most), cursor)];
  }

  /** A condition needs no "when" before a colon: "new shooter: small 5". */
  heading(tokens: Tokens, cursor: ClausePosition): [length: number, Condition] | undefined {
    const length = conditionLength(tokens);
    if (tokens[length]?.text !== ":" || length === 0) return undefined;
    const words = tokens.slice(0, length);
    if (attempt(() => this.clause(tokens.slice(0, actionEnds(tokens)[0])))) return undefined;
    const when = attempt(() => this.read([wordToken("after", spanOf(words)), ...words], cursor));
    return when && [length, when];
  }

  private beginsClause(tokens: Tokens): boolean {
    const rest = tokens.slice(tokens.findIndex(({ text }) => !/^(,|and|but|plus|\+)$/.test(text)));
    if (opensCondition(rest) || JOINS.test(rest[0]?.text ?? ",")) return true;
    // What is left of "no 7 in 10 rolls" is no bet on the 10.
    if (/^(in|for|at|of|to) /.test(textOf(rest))) return false;
    const isHeading = this.heading(rest, {}) !== undefined;
    return (
      isHeading ||
      actionEnds(rest)
        .slice(0, 3)
        .some((end) => attempt(() => this.clause(rest.slice(0, end))))
    );
  }

  private clause(tokens: Tokens): Clause {
    this.countTry(tokens);
    const setting = readSetting(tokens);
    if (setting) return { setting };
    const { action = tokens, times } = partsOf(tokens, TIMES) ?? {};
    const steps =
      readGoal(tokens, this.terms.bankroll) ?? readAction(action, this.starts, this.terms.rules);
    return { steps, ...(times && { times: times[0]?.value ?? 1 }) };
  }

  /** An action ends at its first comma or "and", unless what follows makes no sense without it. */
  action(tokens: Tokens): [length: number, Clause] {
    const ends = actionEnds(tokens).slice(0, 8);
    const read = (end: number | undefined): Clause => this.clause(tokens.slice(0, end));
    const isDone = (end: number, clause: Clause): boolean => {
      const rest = tokens.slice(end);
      const isWhole = end === ends.at(-1);
      // "take down the 6 and the field" and "place the 6 and 8, $12 each" go on past the break.
      const next = attempt(() =>
        this.clause(rest.slice(1, 1 + (actionEnds(rest.slice(1))[0] ?? 0))),
      );
      const isListed =
        next &&
        isUnstaked(next) &&
        "steps" in clause &&
        (clause.steps[0]?.is === "adjust" || clause.steps[0]?.is === "wager") &&
        !/^(bet|place|put|buy|lay)$/.test(rest[1]?.text ?? "");
      return isWhole || (!isListed && !isUnstaked(clause) && this.beginsClause(rest));
    };
    for (const end of ends) {
      const clause = attempt(() => read(end));
      if (clause && isDone(end, clause)) return [end, clause];
    }
    return [ends[0] ?? 0, read(ends[0])];
  }

  /** The condition after an action. A second one that ends the sentence is the action's too. */
  trailing(tokens: Tokens, cursor: ClausePosition): [length: number, Condition] | undefined {
    if (!opensCondition(tokens) || tokens[0]?.text === "wait") return undefined;
    const [length, when] = this.condition(tokens, cursor);
    const rest = tokens.slice(length);
    // With no mark after it, the rest of "stop when down my $300 bankroll" is no clause of its own.
    if (
      length < conditionLength(tokens) &&
      !JOINS.test(rest[0]?.text ?? "") &&
      !opensCondition(rest)
    )
      this.read(tokens.slice(0, conditionLength(tokens)), cursor);
    const [more = 0, also] = attempt(() => this.trailing(rest, cursor)) ?? [];
    const isLast = also && /^[.;]?$/.test(rest[more]?.text ?? "");
    if (isLast && [when, also].every((each) => outcomeOf([each]))) {
      const suggestion =
        'Give each moment a line, as in "after a win: add $5" and "after a loss: subtract $5".';
      throw new ParseError(
        spanOf(rest.slice(0, more)),
        "This gives one action two moments.",
        suggestion,
      );
    }
    return isLast ? [length + more, joined("all", [when, also])] : [length, when];
  }
}

function isUnstaked(clause: Clause): boolean {
  return "steps" in clause && clause.steps.some((step) => step.is === "wager" && !step.size);
}
