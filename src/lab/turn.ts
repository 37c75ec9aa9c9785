import { printable } from "../core/index.ts";
import {
  amountOn,
  type BetChange,
  betName,
  type BetResult,
  type Dice,
  dollars,
  onTable,
  totalOf,
} from "../craps/index.ts";
import type { ActionResult } from "./play/decide.ts";
import { changeOf, type SpotChange } from "./play/orders.ts";
import type { SessionPlan } from "./play/plan.ts";
import type { PlayedTurn } from "./play/session.ts";

/** Something that a strategy did, and why. */
export interface TurnAction {
  /** 0 in playing out, which is no line's doing. */
  readonly line: number;
  /** The text of that line. */
  readonly rule: string;
  readonly text: string;
  /** The move at the table, if it made one. */
  readonly change?: BetChange;
}

/** What was done before a roll, and what the roll did. */
export interface TraceTurn {
  readonly acts: readonly TurnAction[];
  /** Null if the turn ended with no roll. */
  readonly total: number | null;
  /** Null too where a log doesn't give the faces. */
  readonly dice: Dice | null;
  /** Before the roll. */
  readonly point: number | null;
  readonly results: readonly BetResult[];
  readonly net: number;
  /** After the roll. */
  readonly rack: number;
  readonly money: number;
}

function describeMove({ spot, to }: SpotChange, held: number): string {
  const name = betName(spot);
  if (typeof to === "string") return `call ${name} ${to}`;
  if (held === 0) return `bet ${dollars(to)} on ${name}`;
  if (to === 0) return `take ${dollars(held)} down from ${name}`;
  return `${to > held ? "raise" : "cut"} ${name} from ${dollars(held)} to ${dollars(to)}`;
}

function describeResult(result: ActionResult): string {
  if (result.is === "counted") return `${result.name} is now ${result.value}`;
  if (!("move" in result)) return result.is === "stopped" ? "stop" : "sit out this shooter";
  const move = describeMove(result.move, amountOn(result.before.bets, result.move.spot));
  if (result.is === "made") return move;
  return result.is === "unpaid" ? `can't afford to ${move}` : `it would pass the cap to ${move}`;
}

function actOf({ strategy }: SessionPlan, result: ActionResult): TurnAction {
  const line = result.action?.at.line ?? 0;
  const rule = printable(strategy.lines[line - 1]?.trim().replaceAll("\t", " ") ?? "play out");
  const act = { line, rule, text: describeResult(result) };
  return result.is === "made" ? { ...act, change: changeOf(result.move) } : act;
}

export function turnOf(
  plan: SessionPlan,
  { decision, rolled, money }: PlayedTurn,
  hasFaces = true,
): TraceTurn {
  const last = rolled?.last;
  return {
    acts: decision.actionResults.map((result) => actOf(plan, result)),
    total: last ? totalOf(last.dice) : null,
    dice: last && hasFaces ? last.dice : null,
    point: decision.situation.puck.point,
    results: last?.results ?? [],
    net: last?.net ?? 0,
    rack: money - onTable(plan.rules, (rolled ?? decision).situation.bets),
    money,
  };
}
