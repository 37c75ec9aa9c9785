import { ok, printable, type Result } from "../core/index.ts";
import {
  amountOn,
  type BetChange,
  betName,
  type BetPosition,
  type BetResult,
  type Dice,
  dollars,
  isSameSpot,
  onTable,
  totalOf,
} from "../craps/index.ts";
import { changeOf, type SpotChange } from "./felt/felt.ts";
import { NOTHING_EXPECTED, per100 } from "./felt/worth.ts";
import type { LoggedRoll } from "./logs/index.ts";
import { type ParsedStrategy, planOf, type SessionPlan } from "./play/plan.ts";
import type { ActionResult } from "./play/player.ts";
import {
  type DiceSource,
  type PlayedTurn,
  playSession,
  seededDice,
  StrategyError,
} from "./play/session.ts";
import type { Conditions } from "./request.ts";
import { SessionTracker } from "./sample/tracker.ts";

/** Something that a strategy did, and why. */
export interface TurnAction {
  /** The strategy's line, or 0 when playing out. */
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
  if (result.is === "listed") return `the list is now ${result.list.join(", ") || "empty"}`;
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

/** Leaves out the reader's own tallies, and a bet that was put up only to be moved straight off. */
function worthTelling(results: readonly ActionResult[]): ActionResult[] {
  const moves = results.flatMap((result) => (result.is === "made" ? result : []));
  const undone = moves.flatMap((moved, at): ActionResult[] => {
    const isAlone = moves.filter(({ action }) => action === moved.action).length === 1;
    if (moved.action?.is !== "move" || !isAlone) return [];
    const { spot } = moved.move;
    const made = moves.slice(0, at).findLast(({ move }) => isSameSpot(move.spot, spot));
    return made && amountOn(made.before.bets, spot) === 0 ? [made, moved] : [];
  });
  return results.filter(
    (result) =>
      !undone.includes(result) && !(result.action?.is === "assign" && result.action.tally),
  );
}

function turnOf(
  plan: SessionPlan,
  { decision, rolled, money }: PlayedTurn,
  hasFaces = true,
): TraceTurn {
  const last = rolled?.last;
  return {
    acts: worthTelling(decision.actionResults).map((result) => actOf(plan, result)),
    total: last ? totalOf(last.dice) : null,
    dice: last && hasFaces ? last.dice : null,
    point: decision.situation.puck.point,
    results: last?.results ?? [],
    net: last?.net ?? 0,
    rack: money - onTable(plan.rules, (rolled ?? decision).situation.bets),
    money,
  };
}

/** One session, roll by roll. */
export interface Trace {
  readonly strategy: string;
  readonly bankroll: number;
  readonly money: number;
  readonly bust: boolean;
  readonly ahead: boolean;
  readonly stopped: boolean;
  readonly rolls: number;
  readonly wagered: number;
  /** The loss, with any bets left up at what they are worth, and that loss for each $100 bet. */
  readonly cost: number;
  readonly costPer100: number;
  readonly dip: number;
  readonly peak: number;
  readonly turns: readonly TraceTurn[];
  /** The warnings on the strategy, and the lines that met the table's maximum in this session. */
  readonly notes: readonly string[];
}

/** A session that has gone bust, with nothing on the felt, ended with its last decided bet. */
function untilBust(turns: readonly TraceTurn[], unit: number): readonly TraceTurn[] {
  const last = turns.at(-1);
  if (!last || last.money >= unit || last.rack < last.money) return turns;
  const end =
    turns.findLastIndex(
      ({ results, acts }) => results.length > 0 || acts.some(({ change }) => change),
    ) + 1;
  return turns.filter(({ total }, at) => at < end || total === null);
}

function traceOf(
  plan: SessionPlan,
  diceSource: DiceSource,
  hasFaces: (roll: number) => boolean,
): Result<Trace> {
  const { name: strategy, bankroll, unit } = plan;
  const played: TraceTurn[] = [];
  const tracker = new SessionTracker(plan);
  const capped = new Set<number>();
  let left: BetPosition | undefined;
  tracker.begin();
  try {
    for (const play of playSession(plan, diceSource)) {
      played.push(turnOf(plan, play, hasFaces(tracker.rolls)));
      tracker.follow(play);
      left = (play.rolled ?? play.decision).situation;
      for (const result of play.decision.actionResults) {
        if (result.is === "made" && result.move.wanted) capped.add(result.action?.at.line ?? 0);
      }
    }
  } catch (error) {
    if (error instanceof StrategyError) return error.refused;
    throw error;
  }
  const { money, stopped, wagered } = tracker;
  const turns = untilBust(played, unit);
  const rolls = turns.filter(({ total }) => total !== null).length;
  const [bust, ahead, dip, peak] = [
    money < unit,
    money > bankroll,
    bankroll - tracker.trough,
    tracker.peak - bankroll,
  ];
  const live = left ? plan.layout.appraiser.worthOfAll(left) : NOTHING_EXPECTED;
  const cost = bankroll - money - live.gain;
  const notes = [
    ...plan.warnings,
    ...[...capped].map(
      (line) => `Line ${line} asked for more than the table's maximum, and was capped there.`,
    ),
  ];
  return ok({
    strategy,
    bankroll,
    money,
    bust,
    ahead,
    stopped,
    rolls,
    wagered,
    cost,
    costPer100: per100(cost, wagered + live.action),
    dip,
    peak,
    turns,
    notes,
  });
}

export function traceParsed(parsed: ParsedStrategy, conditions: Conditions): Result<Trace> {
  const plan = planOf(parsed, conditions);
  return traceOf(plan, seededDice(plan.seed, 0), () => true);
}

export function replayParsed(
  parsed: ParsedStrategy,
  conditions: Conditions,
  rolls: readonly LoggedRoll[],
): Result<Trace> {
  const plan = planOf(parsed, conditions, rolls.length);
  let played = 0;
  const diceSource: DiceSource = (isSettled) => {
    const logged = rolls[played++];
    if (!logged || isSettled(logged.ways)) return logged?.ways[0];
    const message = `Roll ${played} of the log is a total of ${logged.total}, and totals can't settle hardways, hops or pairs. Give both faces, as in 4-4, or leave those out of the strategy.`;
    throw new StrategyError(plan, { action: undefined, refusal: { code: "needs-faces", message } });
  };
  return traceOf(plan, diceSource, (at) => rolls[at]?.ways.length === 1);
}
