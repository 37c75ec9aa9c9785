// Puts the clauses of each line together as rules.
import { withAlternationSettled } from "./alternation.ts";
import { ClauseReader } from "./read-clause.ts";
import { opensCondition } from "./clauses.ts";
import { type DraftSteps, type ReadingTerms } from "./draft.ts";
import { firstWins, OWN_WIN, OWN_WINS, winnersNamedIn } from "./each-bet.ts";
import type { IndentedBlock, InsertionPoint, Limited, OpenRule, OpenSteps } from "./insertion.ts";
import {
  asException,
  asFirstHit,
  countAbove,
  heldBack,
  isForFlat,
  isLadder,
  isParlay,
  isRiseOfWinner,
  oneEach,
  otherPoints,
  standsApart,
  takesDown,
  topOf,
  withKindCarried,
  withLadder,
  withPointSkipped,
  withWorkingShared,
} from "./neighbours.ts";
import type { CounterStarts } from "./read-action.ts";
import { checkNesting } from "./read-amount.ts";
import { readLength, type SessionSetting } from "./read-setting.ts";
import type { Condition, Span } from "./syntax.ts";
import { ParseError, spanOf, textOf, type Tokens } from "./tokens.ts";
import {
  compared,
  countsIn,
  eventsIn,
  governed,
  HIT,
  isLosing,
  isWinning,
  joined,
  required,
  under,
} from "./tree.ts";
import { parseErrorIn } from "./words.ts";

type Advance = [length: number, next: InsertionPoint];

/** A strategy as it is read, line by line. */
export class StrategyBuilder {
  readonly steps: OpenSteps = [];
  settings: SessionSetting = {};
  /** The line of each setting, by its key. */
  readonly settingLines = new Map<string, number>();
  private block: IndentedBlock = { indent: -1, steps: this.steps };
  private readonly outer: IndentedBlock[] = [];
  private readonly reader: ClauseReader;
  /** What a line such as "wait for the point" makes the later bets wait for. */
  private readonly awaited: Condition[] = [];
  private limited: Limited | undefined;
  /** Whether the latest action said when the session ends. */
  private followsEnding = false;

  constructor(starts: CounterStarts, terms: ReadingTerms) {
    this.reader = new ClauseReader(starts, terms);
  }

  /** Ends the blocks that a line of this indentation is not part of. With no line, it is the end. */
  closeBlocks(indent: number, line?: Tokens, followsBlank = false): void {
    const { block } = this;
    this.reader.beginLine();
    if (line && indent === block.indent && !this.reader.opensRule(line)) {
      block.isFlush ||= block.steps.length === 0;
      if (block.isFlush && (!followsBlank || block.steps.length === 0)) return;
    }
    while (indent <= this.block.indent && this.outer.length > 0) {
      const { steps, opening = [] } = this.block;
      this.block = this.outer.pop() ?? this.block;
      if (steps.length > 0) continue;
      throw parseErrorIn(opening, {
        at: spanOf([], spanOf(opening)),
        message: "This says when, but not what to do.",
        suggestion: 'Add the action, as in "when the point is on: come 5".',
      });
    }
  }

  addLine(line: Tokens, indent: number): void {
    this.reader.beginLine(line);
    let cursor = this.lineStart();
    for (let rest = line; rest.length > 0;) {
      rest = withAlternationSettled(rest, this.reader.latestCount, this.steps);
      const [length, next] = this.addClause(rest, cursor);
      [rest, cursor] = [rest.slice(length), next];
    }
    if (!cursor.isAwaited) return;
    this.outer.push(this.block);
    this.block = { indent, steps: cursor.steps, opening: line };
  }

  private lineStart(): InsertionPoint {
    return { steps: this.block.steps, isAwaited: false, depth: this.outer.length };
  }

  private addClause(tokens: Tokens, cursor: InsertionPoint): Advance {
    const word = tokens[0]?.text ?? "";
    if (word === ".") return [1, cursor.isAwaited ? cursor : this.lineStart()];
    if (word === "then" || word === "thereafter")
      return [1, { ...cursor, isLater: !cursor.isAwaited }];
    if (/^([,;:+]|and|but|plus|also)$/.test(word)) return [1, cursor];
    if (word === "restartatend") {
      this.block.steps.push({ is: "restart-at-end", at: spanOf(tokens.slice(0, 1)) });
      return [1, cursor];
    }
    if (word === "otherpoint") {
      const when = otherPoints(this.block.steps, spanOf(tokens.slice(0, 1)));
      return [1, { ...this.lineStart(), ...this.addRule(when, this.block.steps), isAwaited: true }];
    }
    if (word === "otherwise" || word === "else") {
      return [
        1,
        { depth: cursor.depth, steps: this.otherwise(spanOf(tokens.slice(0, 1))), isAwaited: true },
      ];
    }
    const opened = opensCondition(tokens)
      ? this.reader.condition(tokens, cursor)
      : this.reader.heading(tokens, cursor);
    if (!opened) return this.addAction(tokens, cursor);
    const [length, when] = opened;
    if (word === "wait" && /^\.?$/.test(tokens[length]?.text ?? "")) {
      this.awaited.push(when);
      return [length, cursor];
    }
    const depth = cursor.isAwaited ? cursor.depth + 1 : this.outer.length;
    checkNesting(depth, spanOf(tokens));
    const { steps } = this.addRule(when, cursor.isAwaited ? cursor.steps : this.block.steps);
    return [length, { steps, isAwaited: true, depth, when }];
  }

  private otherwise(at: Span): OpenSteps {
    const { latest } = this.block;
    this.block.latest = undefined;
    if (latest) return latest.otherwise;
    const suggestion = 'Put it straight after a rule that starts with "when".';
    throw new ParseError(at, "This has no condition to be the opposite of.", suggestion);
  }

  private addRule(when: Condition, into: OpenSteps): OpenRule {
    const rule: OpenRule = { is: "rule", when, steps: [], otherwise: [] };
    const before = this.block.latest;
    const first = this.reader.goesOn && asFirstHit(before, when);
    if (before && first) before.when = first;
    into.push(rule);
    this.block.latest = rule;
    this.reader.noteCounts(when);
    return rule;
  }

  private addAction(tokens: Tokens, cursor: InsertionPoint): Advance {
    const whole = withKindCarried(tokens, cursor.steps.at(-1));
    const [length, clause] = this.reader.action(whole);
    const rest = whole.slice(length);
    const taken = tokens.length - rest.length;
    const [trailing = 0, when] = this.reader.trailing(rest, cursor) ?? [];
    const words = tokens.slice(0, taken + trailing);
    const next = {
      steps: cursor.steps,
      depth: cursor.depth,
      isAwaited: false,
      trailed: when,
      ...(cursor.when && { when: cursor.when }),
    };
    // In "play 10 shooters and then quit", the stop only says the ending again.
    if (this.followsEnding && textOf(words) === "stop" && cursor.steps === this.steps)
      return [words.length, next];
    this.followsEnding =
      "setting" in clause
        ? clause.setting.length !== undefined
        : governed(clause.steps).some(({ action }) => action.is === "stop");
    if (/^stop after \S+ rolls?$/.test(textOf(words)) && !cursor.when)
      this.addSetting(readLength(words), words, false);
    else if ("setting" in clause) {
      // In "when up 50, take down and leave after 10 minutes", the clock would start late.
      const isLateClock = "minutes" in clause.setting && !!cursor.when;
      this.addSetting(clause.setting, words, cursor.isAwaited || !!when || isLateClock);
    } else if (clause.times)
      this.limited = this.addLimited(clause.steps, clause.times, when, cursor);
    else {
      const isListed = when?.is === "happened" && when.what.is !== "point-set";
      const before = this.block.latest;
      this.addSteps(isListed ? clause.steps : oneEach(clause.steps), when, cursor);
      const then = cursor.isLater && !when && this.limited?.rule.otherwise;
      this.limited = undefined;
      if (then) return [words.length, { ...next, steps: then }];
      // The moment that "then" stands for is that of the rest of its sentence too.
      const { latest } = this.block;
      if (!when && latest && latest !== before)
        return [words.length, { ...next, steps: latest.steps, when: latest.when }];
    }
    return [words.length, next];
  }

  /** "press it twice" counts each bet's own wins, since it last lost. */
  private addLimited(
    steps: DraftSteps,
    times: number,
    when: Condition | undefined,
    cursor: InsertionPoint,
  ): Limited {
    this.limited = undefined;
    const rule: OpenRule = { is: "rule", when: firstWins(times), steps: [...steps], otherwise: [] };
    this.addSteps(under([OWN_WIN], [rule]), when, cursor);
    const about = winnersNamedIn(when ?? cursor.when);
    this.reader.latestCount = { of: OWN_WINS, count: times, about };
    return { rule, times };
  }

  private addSteps(steps: DraftSteps, when: Condition | undefined, cursor: InsertionPoint): void {
    const [first] = steps;
    const last = cursor.steps.at(-1);
    const exception = steps.length === 1 && asException(last, first);
    const counted =
      cursor.trailed ??
      (cursor.steps === this.block.steps ? countAbove(first, this.block.latest) : undefined);
    if (exception) {
      cursor.steps.pop();
      this.addSteps(exception, when, cursor);
    } else if (this.limited && cursor.isLater && !when) {
      const { rule, times } = this.limited;
      // To take the money after a parlay is to take what was parlayed too.
      const isCashed = first?.is === "collect" && rule.steps.some(isParlay);
      const reset =
        isCashed && ({ is: "restake", at: first.at, on: "it", change: { is: "reset" } } as const);
      rule.otherwise.push(...(reset ? [reset] : steps));
      if (reset || first?.is === "restake" || first?.is === "wager")
        rule.when = firstWins(times, true);
    } else if (!when && cursor.isLater && isLadder(last) && first && topOf(first)) {
      cursor.steps.splice(-1, 1, withLadder(last, { atTop: topOf(first) ?? "stay" }));
    } else if (
      when &&
      steps.some(isLadder) &&
      when.is === "happened" &&
      (isWinning(when.what) || isLosing(when.what))
    ) {
      const climbsOn = isWinning(when.what) ? "won" : "lost";
      this.addSteps(
        steps.map((step) => withLadder(step, { climbsOn })),
        undefined,
        cursor,
      );
    } else if (!when && cursor.isLater && this.followsCount(steps, cursor)) {
      const { of, count } = this.reader.latestCount ?? { count: 0 };
      const event = of?.is === "counter" ? (of.tally?.counts ?? HIT) : HIT;
      if (of)
        this.addRule(joined("all", [event, compared(of, ">", count)]), this.block.steps).steps.push(
          ...steps,
        );
    } else if (
      !when &&
      cursor.isLater &&
      counted &&
      this.reader.latestCount &&
      first?.is !== "repeat" &&
      countsIn([counted]).length > 0 &&
      eventsIn([counted]).some(isWinning)
    ) {
      // In "collect 2 hits, then regress", the regress comes with the second hit.
      const { of, count } = this.reader.latestCount;
      const events = required([counted]).filter(({ is }) => is === "happened");
      this.addRule(
        joined("all", [...events, compared(of, "=", count)]),
        this.block.steps,
      ).steps.push(...steps);
    } else if (when && last && isForFlat(when, first, last, this.awaited.length > 0)) {
      const odds = steps.map((step) => ({ ...step, followsFlat: true }));
      cursor.steps.pop();
      this.addRule(when, cursor.steps).steps.push(last, ...this.waiting(odds, when));
    } else if (when) {
      const isApart = !cursor.isAwaited && standsApart(when, cursor.when);
      this.addRule(when, isApart ? this.block.steps : cursor.steps).steps.push(
        ...this.waiting(steps, when),
      );
    } else if (
      cursor.steps === this.block.steps &&
      ((first?.is === "sit-out" && takesDown(this.block.latest)) ||
        (cursor.isLater && counted && countsIn([counted]).length > 0))
    ) {
      // "Wait for the next shooter" and "then take it down" go with the sentence before.
      this.block.latest?.steps.push(...steps);
    } else {
      if (first?.is === "wager" && first.only === "not-point")
        cursor.steps.splice(
          0,
          Infinity,
          ...cursor.steps.map((step) => withPointSkipped(step, first)),
        );
      cursor.steps.push(...this.waiting(withWorkingShared(steps, cursor.steps), cursor.when));
      if (cursor.steps === this.block.steps) this.block.latest = undefined;
    }
  }

  /** In "after 2 hits: regress, then press", the press is for the hits that follow. */
  private followsCount([first]: DraftSteps, cursor: InsertionPoint): boolean {
    const isPress = isRiseOfWinner(first);
    const isCounted = !cursor.when || countsIn([cursor.when]).length > 0;
    // In "press up to $30, then collect", it is the top that ends the pressing.
    const before = governed(this.steps).at(-1)?.action;
    if (before && "upTo" in before && before.upTo) return false;
    return (
      this.reader.latestCount !== undefined && isCounted && (isPress || first?.is === "collect")
    );
  }

  private waiting(steps: DraftSteps, when: Condition | undefined): DraftSteps {
    return heldBack(steps, when, this.awaited);
  }

  private addSetting(setting: SessionSetting, clause: Tokens, isConditional: boolean): void {
    const at = spanOf(clause);
    if (isConditional || this.outer.length > 0) {
      throw new ParseError(at, "This holds for the whole session.", "Give it a line of its own.");
    }
    // A stop may name again the bankroll that another line gives.
    if (setting.bankroll && setting.bankroll === this.settings.bankroll) return;
    if (Object.keys(setting).some((key) => key in this.settings)) {
      throw new ParseError(at, "This has been set already.", "Take one of the two out.");
    }
    this.settings = { ...this.settings, ...setting };
    for (const key of Object.keys(setting)) this.settingLines.set(key, at.line);
  }
}
