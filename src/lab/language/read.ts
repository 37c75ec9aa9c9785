import { tidyText } from "../../core/index.ts";
import {
  type BetKind,
  betName,
  CATALOGUE,
  isBetKind,
  OPENING_PUCK,
  type Puck,
  TABLES,
} from "../../craps/index.ts";
import { LOST, NOT_TEXT, SAVE_AS_UTF8 } from "../../protocol/lost-characters.ts";
import { LAB_DEFAULTS, type Conditions, STRATEGY_LIMITS, withCommas } from "../request.ts";
import type { ReadingTerms } from "./draft.ts";
import { restoreLine } from "./preprocess.ts";
import { type ParseResult, readLines } from "./read-lines.ts";
import type { Condition, Mistake, StrategyStep } from "./syntax.ts";
import { lostCharacter } from "./tokens.ts";

const WITH_POINT: Puck = { point: 6, newShooter: false, afterSeven: false };

/** The puck that a condition insists on, if it says outright whether there is a point. */
function puckFor(condition: Condition): Puck | undefined {
  if (condition.is === "point-on") return WITH_POINT;
  if (condition.is === "not") return condition.of.is === "point-on" ? OPENING_PUCK : undefined;
  return condition.is === "all" ? condition.of.map(puckFor).find(Boolean) : undefined;
}

/** Odds on the line have a number to go on only while there is a point. */
function isClosed(kind: BetKind, puck: Puck): boolean {
  const { closed, family, readsPoint = false } = CATALOGUE[kind];
  return family === "odds" ? readsPoint && puck.point === null : Boolean(closed?.(puck));
}

/** Bets wait for their moment. These are under a condition that rules their moment out. */
function untimelyBets(steps: readonly StrategyStep[], puck?: Puck): Mistake[] {
  return steps.flatMap((step) => {
    if (step.is === "rule") {
      const inside = untimelyBets(step.steps, puckFor(step.when) ?? puck);
      return [...inside, ...untimelyBets(step.otherwise, puck)];
    }
    const kind = step.is === "bet" ? step.on[0]?.kind : undefined;
    if (!puck || !kind || !isBetKind(kind) || !isClosed(kind, puck)) return [];
    const moment = puck.point === null ? "on the come-out" : "while a point is on";
    const message = `The table takes no bet on ${betName({ kind })} ${moment}.`;
    return {
      ...step.at,
      message,
      suggestion: "Leave the condition out: a bet waits for its moment.",
    };
  });
}

function linesOf(text: string): string[] {
  return tidyText(text).split("\n");
}

function tooLong(line: number, column: number, what: string, most: number): ParseResult {
  const message = `${what.replace("N", withCommas(most))} at most.`;
  return { ok: false, mistakes: [{ line, column, length: 1, message, suggestion: "Shorten it." }] };
}

function checkLines(lines: readonly string[]): ParseResult | undefined {
  const { lines: most, lineLength } = STRATEGY_LIMITS;
  if (lines.findLastIndex((line) => line.trim() !== "") >= most) {
    return tooLong(most + 1, 1, "A strategy may have N lines", most);
  }
  const long = lines.findIndex((line) => line.trimEnd().length > lineLength);
  if (long < 0) return undefined;
  return tooLong(long + 1, lineLength + 1, "A line may have N characters", lineLength);
}

function inTime(read: ParseResult): ParseResult {
  const mistakes = read.ok ? untimelyBets(read.value.steps) : [];
  return mistakes.length > 0 ? { ok: false, mistakes } : read;
}

/** A lost character that opens a line is read both as indentation and as a bullet. */
function readRestored(lines: readonly string[], terms: ReadingTerms): ParseResult {
  const readAs = (opening: " " | '"'): ParseResult =>
    inTime(
      readLines(
        lines.map((line) => restoreLine(line, opening)),
        terms,
      ),
    );
  const indented = readAs(" ");
  const at = lines.findIndex((line) => line.trimStart().startsWith(LOST));
  if (at < 0) return indented;
  const bulleted = readAs('"');
  if (!bulleted.ok) return indented;
  if (
    !indented.ok ||
    JSON.stringify(indented.value.steps) === JSON.stringify(bulleted.value.steps)
  ) {
    return bulleted;
  }
  const column = (lines[at]?.indexOf(LOST) ?? 0) + 1;
  return { ok: false, mistakes: [lostCharacter({ line: at + 1, column, length: 1 }).mistake] };
}

export function readingTerms({ rules, bankroll, unit }: Conditions): ReadingTerms {
  return {
    rules: rules ?? TABLES.casino,
    bankroll: bankroll ?? LAB_DEFAULTS.bankroll,
    unit: unit ?? LAB_DEFAULTS.unit,
  };
}

/** A few phrases, such as "up 20%", mean dollars that depend on the conditions. */
export function readStrategy(text: string, conditions: Conditions = {}): ParseResult {
  const { characters } = STRATEGY_LIMITS;
  if (text.length > characters)
    return tooLong(1, 1, "A strategy may have N characters", characters);
  if (text.includes("\0")) {
    const [message, suggestion] = [`This ${NOT_TEXT}.`, SAVE_AS_UTF8];
    return { ok: false, mistakes: [{ line: 1, column: 1, length: 1, message, suggestion }] };
  }
  const lines = linesOf(text);
  return checkLines(lines) ?? readRestored(lines, readingTerms(conditions));
}
