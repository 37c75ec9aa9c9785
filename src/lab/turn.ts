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
import type { Deed } from "./play/decide.ts";
import { changeOf, type Move } from "./play/orders.ts";
import type { Plan } from "./play/plan.ts";
import type { Play } from "./play/session.ts";

/** Something that a strategy did, and why. */
export interface Act {
  /** 0 in playing out, which is no line's doing. */
  readonly line: number;
  /** The text of that line. */
  readonly rule: string;
  readonly text: string;
  /** The move at the table, if it made one. */
  readonly change?: BetChange;
}

/** What was done before a roll, and what the roll did. */
export interface Turn {
  readonly acts: readonly Act[];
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

function describeMove({ spot, to }: Move, held: number): string {
  const name = betName(spot);
  if (typeof to === "string") return `call ${name} ${to}`;
  if (held === 0) return `bet ${dollars(to)} on ${name}`;
  if (to === 0) return `take ${dollars(held)} down from ${name}`;
  return `${to > held ? "raise" : "cut"} ${name} from ${dollars(held)} to ${dollars(to)}`;
}

function describeDeed(deed: Deed): string {
  if (deed.is === "counted") return `${deed.name} is now ${deed.value}`;
  if (!("move" in deed)) return deed.is === "stopped" ? "stop" : "sit out this shooter";
  const move = describeMove(deed.move, amountOn(deed.before.bets, deed.move.spot));
  if (deed.is === "made") return move;
  return deed.is === "unpaid" ? `can't afford to ${move}` : `it would pass the cap to ${move}`;
}

function actOf({ strategy }: Plan, deed: Deed): Act {
  const line = deed.action?.at.line ?? 0;
  const rule = printable(strategy.lines[line - 1]?.trim().replaceAll("\t", " ") ?? "play out");
  const act = { line, rule, text: describeDeed(deed) };
  return deed.is === "made" ? { ...act, change: changeOf(deed.move) } : act;
}

export function turnOf(plan: Plan, { decision, rolled, money }: Play, hasFaces = true): Turn {
  const last = rolled?.last;
  return {
    acts: decision.deeds.map((deed) => actOf(plan, deed)),
    total: last ? totalOf(last.dice) : null,
    dice: last && hasFaces ? last.dice : null,
    point: decision.situation.puck.point,
    results: last?.results ?? [],
    net: last?.net ?? 0,
    rack: money - onTable(plan.rules, (rolled ?? decision).situation.bets),
    money,
  };
}
