import { type CounterStarts, readAction } from "./read-action.ts";
import { checkNesting } from "./read-amount.ts";
import { readCondition } from "./read-condition.ts";
import { readGoal, readSetting, type SessionSetting } from "./read-setting.ts";
import type { Condition, Rule, Span, StrategyStep } from "./syntax.ts";
import {
  type CounterNames,
  leading,
  ParseError,
  parseErrorIn,
  spanOf,
  textOf,
  type Tokens,
} from "./tokens.ts";

// Where the parts of a line begin and end.

const OPENERS = /^(?:whenever|when|if|unless|while|with|after)/;
/** "on" is also the call that makes bets work, so it opens a condition only before these. */
const ON_OPENS =
  /^on(?= (?:(?:the|a|each|every) )?(?:come out|comeout|new shooter|(?:seven|7) out|hit|win|loss) )/;
/** Words that can only begin an action, and so end a condition that has no colon. */
const VERBS =
  /^(?:regress|press|take|turn|call|bet(?= \$?\d)|stop|quit|double|halve|reset|add|subtract|sit)/;

function opensCondition(tokens: Tokens): boolean {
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
function conditionLength(tokens: Tokens): number {
  const marked = firstIndex(tokens, ([{ text } = { text: "" }]) => text === ":" || text === "then");
  const unmarked = firstIndex(tokens, (rest, at) => {
    if (rest[0]?.text === ";" || leading(rest.slice(0, 2), VERBS) > 0) return true;
    if (rest[0]?.text !== "," || continuesList(tokens, at)) return false;
    return !/^(and|or)$/.test(rest[1]?.text ?? "");
  });
  return Math.min(marked, unmarked);
}

/** The length of an action, and of the condition that trails it, as in "stop when ahead". */
function actionLengths(tokens: Tokens): [action: number, trailing: number] {
  const length = firstIndex(tokens, (rest, at) => {
    const text = rest[0]?.text;
    if (text === "," || text === "and") return !continuesList(tokens, at);
    return /^(;|then|otherwise|else)$/.test(text ?? "") || (at > 0 && opensCondition(rest));
  });
  const rest = tokens.slice(length);
  return [length, opensCondition(rest) ? conditionLength(rest) : 0];
}

interface OpenRule extends Rule {
  readonly steps: StrategyStep[];
  readonly otherwise: StrategyStep[];
}

/** The lines that are indented under one that ends in a colon. The whole text is one too. */
interface IndentedBlock {
  readonly indent: number;
  readonly steps: StrategyStep[];
  readonly opening?: Tokens;
  /** The rule that an "otherwise" would belong to. */
  latest?: OpenRule | undefined;
}

/** Where the next action on a line goes, and whether it is the first to go there. */
interface InsertionPoint {
  readonly steps: StrategyStep[];
  readonly isAwaited: boolean;
  readonly depth: number;
}

const SEPARATORS = /^(?:,|;|:|and|then)/;

/** A strategy as it is read, line by line. */
export class StrategyBuilder {
  readonly steps: StrategyStep[] = [];
  settings: SessionSetting = {};
  private block: IndentedBlock = { indent: -1, steps: this.steps };
  private readonly outer: IndentedBlock[] = [];
  private readonly starts: CounterStarts;
  private readonly names: CounterNames;

  constructor(starts: CounterStarts) {
    this.starts = starts;
    this.names = new Set(starts.keys());
  }

  /** Ends the blocks that a line of this indentation is not part of. */
  closeBlocks(indent: number): void {
    while (indent <= this.block.indent && this.outer.length > 0) {
      const { steps, opening = [] } = this.block;
      this.block = this.outer.pop() ?? this.block;
      if (steps.length > 0) continue;
      throw parseErrorIn(opening, this.names, {
        at: spanOf([], spanOf(opening)),
        message: "This says when, but not what to do.",
        suggestion:
          'Add a colon and the action, as in "when point is on: come 5", or indent the lines below.',
      });
    }
  }

  addLine(line: Tokens, indent: number): void {
    let cursor: InsertionPoint = {
      steps: this.block.steps,
      isAwaited: false,
      depth: this.outer.length,
    };
    for (let rest = line; rest.length > 0;) {
      const [length, next] = this.addClause(rest, cursor);
      [rest, cursor] = [rest.slice(length), next];
    }
    if (!cursor.isAwaited) return;
    this.outer.push(this.block);
    this.block = { indent, steps: cursor.steps, opening: line };
  }

  private addClause(
    tokens: Tokens,
    cursor: InsertionPoint,
  ): [length: number, next: InsertionPoint] {
    if (leading(tokens.slice(0, 1), SEPARATORS)) return [1, cursor];
    if (leading(tokens.slice(0, 1), /^(?:otherwise|else)/)) {
      return [1, { ...cursor, steps: this.otherwise(spanOf(tokens.slice(0, 1))), isAwaited: true }];
    }
    if (opensCondition(tokens)) {
      const length = conditionLength(tokens);
      const depth = cursor.isAwaited ? cursor.depth + 1 : this.outer.length;
      checkNesting(depth, spanOf(tokens));
      const into = cursor.isAwaited ? cursor.steps : this.block.steps;
      const { steps } = this.addRule(tokens.slice(0, length), into);
      return [length, { steps, isAwaited: true, depth }];
    }
    const [length, trailing] = actionLengths(tokens);
    const condition = tokens.slice(length, length + trailing);
    this.addAction(tokens.slice(0, length), condition, cursor);
    return [length + trailing, { ...cursor, isAwaited: false }];
  }

  private otherwise(at: Span): StrategyStep[] {
    const { latest } = this.block;
    this.block.latest = undefined;
    if (latest) return latest.otherwise;
    const suggestion = 'Put it straight after a rule that starts with "when".';
    throw new ParseError(at, "This has no condition to be the opposite of.", suggestion);
  }

  private conditionOf([opener, ...rest]: Tokens): Condition {
    if (!opener) throw new Error("A condition has no opening word.");
    return readCondition(opener, rest, this.names);
  }

  private addRule(condition: Tokens, into: StrategyStep[]): OpenRule {
    const rule: OpenRule = {
      is: "rule",
      when: this.conditionOf(condition),
      steps: [],
      otherwise: [],
    };
    into.push(rule);
    this.block.latest = rule;
    return rule;
  }

  private addAction(clause: Tokens, condition: Tokens, cursor: InsertionPoint): void {
    const setting = readSetting(clause, this.names);
    if (setting) {
      this.addSetting(setting, clause, cursor.isAwaited || condition.length > 0);
      return;
    }
    if (/^(stop|quit) after \S+ rolls?$/.test(textOf([...clause, ...condition]))) {
      const count = condition[1]?.text;
      const suggestion = `Write "for ${count} rolls" for the whole session, or "stop when rolls is ${count}" for one shooter's.`;
      throw new ParseError(spanOf(condition), "This can be read in two ways.", suggestion);
    }
    const step = readGoal(clause, this.names) ?? readAction(clause, this.starts, this.names);
    if (condition.length > 0) this.addRule(condition, cursor.steps).steps.push(step);
    else {
      cursor.steps.push(step);
      if (cursor.steps === this.block.steps) this.block.latest = undefined;
    }
  }

  private addSetting(setting: SessionSetting, clause: Tokens, isConditional: boolean): void {
    const at = spanOf(clause);
    if (isConditional || this.outer.length > 0) {
      throw new ParseError(at, "This holds for the whole session.", "Give it a line of its own.");
    }
    if (Object.keys(setting).some((key) => key in this.settings)) {
      throw new ParseError(at, "This has been set already.", "Take one of the two out.");
    }
    this.settings = { ...this.settings, ...setting };
  }
}
