// Where the next clause of a strategy goes, while it is being put together.
import type { DraftAction, DraftSteps } from "./draft.ts";
import type { Condition, Rule } from "./syntax.ts";
import type { Tokens } from "./tokens.ts";

export type OpenSteps = DraftSteps[number][];

export interface OpenRule extends Rule<DraftAction> {
  when: Condition;
  readonly steps: OpenSteps;
  readonly otherwise: OpenSteps;
}

/** The lines that are indented under one that ends in a colon. The whole text is one too. */
export interface IndentedBlock {
  readonly indent: number;
  readonly steps: OpenSteps;
  readonly opening?: Tokens;
  /** Its lines are not indented, so it lasts until a blank line or the next condition. */
  isFlush?: boolean;
  /** The rule that an "otherwise" would belong to. */
  latest?: OpenRule | undefined;
}

/** Where the next action on a line goes, and whether it is the first to go there. */
export interface InsertionPoint {
  readonly steps: OpenSteps;
  readonly isAwaited: boolean;
  readonly depth: number;
  /** The condition in front, if there is one. */
  readonly when?: Condition;
  /** The condition that trailed the last action, if one did. */
  readonly trailed?: Condition | undefined;
  /** Whether "then" has just been said. */
  readonly isLater?: boolean;
}

/** The rule of "press it twice", whose other branch is for what "then" brings next. */
export interface Limited {
  readonly rule: OpenRule;
  readonly times: number;
}
