import { listed, ok, refuse, type Refused, type Result } from "../../core/index.ts";
import {
  amountOn,
  type Bet,
  betOn,
  bySpot,
  isWorking,
  onTable,
  outlay,
  type BetPosition,
  withBet,
} from "../betting/bet.ts";
import { type BetChange, changeBets, inTurn, type Wager } from "../betting/changes.ts";
import {
  checkOpen,
  flatBehind,
  limitsOf,
  properStake,
  roundDown,
  unitOf,
} from "../betting/limits.ts";
import {
  isInBox,
  isSpread,
  spotFor,
  SPREADS,
  spreadSizes,
  type Stake,
  stakeOn,
} from "../betting/targets.ts";
import {
  betName,
  betTitle,
  CATALOGUE,
  isSameSpot,
  type Spot,
  spotAt,
} from "../catalogue/catalogue.ts";
import { dollars } from "../money.ts";
import { betsAfterMoving } from "./moving.ts";
import { betsAfterPress, passedOver } from "./pressing.ts";
import { releasedBets } from "./released-moves.ts";
import {
  type BettingMove,
  type CrapsEvent,
  type CrapsOutcome,
  type CrapsState,
  type CrapsPlayer,
  positionOf,
  type RepeatMove,
  type StoredBet,
  type CrapsStep,
  type TableWager,
  withPlayer,
  worthOf,
} from "./state.ts";

/** The most undo steps kept. Past it the second oldest goes, so the oldest is still the last roll. */
const UNDO_STEPS = 20;

type RackWager = Wager<number | "max" | "all">;

/** A note of the proper stake, for a bet that will lose money to rounding. */
function roundingNote(position: BetPosition, bet: Bet): string | undefined {
  const unit = unitOf(position.rules, bet, position.puck.point);
  if (bet.amount % unit === 0) return undefined;
  const proper = properStake(position, bet, bet.amount);
  const advice =
    proper % unit === 0 ? `${dollars(proper)} is` : `multiples of ${dollars(unit)} are`;
  return `A win on ${dollars(bet.amount)} on ${betName(bet)} is rounded down; ${advice} paid in full.`;
}

/** The events for one spot after a change. */
function spotEvents(
  before: readonly Bet[],
  after: BetPosition,
  spot: Spot,
  seat: number,
): CrapsEvent[] {
  const [old, bet] = [betOn(before, spot), betOn(after.bets, spot)];
  const [from, to] = [old?.amount ?? 0, bet?.amount ?? 0];
  if (from !== to) {
    const message = bet && roundingNote(after, bet);
    const staked = { type: "staked", seat, spot, from, to } as const;
    return message ? [staked, { type: "note", seat, message }] : [staked];
  }
  if (!bet || bet.called === old?.called) return [];
  return [{ type: "called", seat, spot, working: isWorking(after, bet) }];
}

/** Gives a player these bets, with the rack paying or taking the difference. */
function rearrange(state: CrapsState, player: CrapsPlayer, bets: readonly Bet[]): CrapsStep {
  const rack = worthOf(state, player) - onTable(state.rules, bets);
  const next = withPlayer(state, { ...player, rack, bets });
  const after = positionOf(next, player.seat);
  const events = [...player.bets.filter((bet) => !betOn(bets, bet)), ...bets]
    .sort(bySpot)
    .flatMap(({ kind, number }) =>
      spotEvents(player.bets, after, spotAt(kind, number), player.seat),
    );
  return { state: next, events };
}

/** The most that can stand on a spot with `spare` more dollars, commission included. */
function affordable(position: BetPosition, spot: Spot, spare: number): number {
  const held = amountOn(position.bets, spot);
  const budget = spare + outlay(position.rules, { ...spot, amount: held });
  let [low, high] = [held, Math.min(budget, limitsOf(position, spot).most)];
  while (low < high) {
    const amount = Math.ceil((low + high) / 2);
    if (outlay(position.rules, { ...spot, amount }) <= budget) low = amount;
    else high = amount - 1;
  }
  return roundDown(low, CATALOGUE[spot.kind].parts ?? 1);
}

/**
 * Turns "all" and "max" into dollars, by the rack. If nothing fits it asks for the least that
 * would, so that the refusal tells what is in the way.
 */
function inDollars(position: BetPosition, wager: RackWager, spare: number, adds: boolean): Wager {
  const { kind, number, amount } = wager;
  if (typeof amount === "number") return { ...wager, amount };
  if (isSpread(kind)) {
    if (amount === "max") return { kind, amount };
    const { step, least } = spreadSizes(position, kind);
    return { kind, amount: Math.max(least, roundDown(spare, step)) };
  }
  const spot = spotFor(position, kind, number);
  if (!spot.ok || checkOpen(position, spot.value)) return { ...wager, amount: "max" };
  const held = amountOn(position.bets, spot.value);
  const next = held + (CATALOGUE[spot.value.kind].parts ?? 1);
  const { least } = limitsOf(position, spot.value);
  const target = Math.max(affordable(position, spot.value, spare), least, next);
  return { ...wager, amount: adds ? target - held : target };
}

/** The change that one wager makes. A multiple is what the odds come to, whatever is there. */
function changeFor(
  position: BetPosition,
  wager: TableWager,
  spare: number,
  adds: boolean,
): BetChange {
  const { kind, number, amount } = wager;
  if (typeof amount !== "object") {
    const wagers = [inDollars(position, { ...wager, amount }, spare, adds)];
    return { type: adds ? "bet" : "set", wagers };
  }
  const spot = isSpread(kind) ? undefined : spotFor(position, kind, number);
  const flat = spot?.ok ? flatBehind(position, spot.value) : 0;
  // With no flat bet, any sum gets the refusal that says so.
  return { type: "set", wagers: [{ ...wager, amount: Math.max(1, flat * amount.times) }] };
}

/** The bets that a move would leave a player with. */
function betsAfter(
  state: CrapsState,
  player: CrapsPlayer,
  move: BettingMove,
): Result<readonly Bet[]> {
  const position = positionOf(state, player.seat);
  if (move.type === "press") return betsAfterPress(position, player, move);
  if ("moveTo" in move && move.moveTo !== undefined) {
    return betsAfterMoving(position, move.targets, move.moveTo);
  }
  if (!("wagers" in move)) {
    const changed = changeBets(position, move);
    return changed.ok ? ok(changed.value.bets) : changed;
  }
  return inTurn(position, move.wagers, (now, wager) => {
    const spare = Math.max(0, worthOf(state, player) - onTable(now.rules, now.bets));
    const changed = changeBets(now, changeFor(now, wager, spare, move.type === "bet"));
    return changed.ok ? ok(changed.value.bets) : changed;
  });
}

/** The last roll's winners that are still up. */
function standingWinners({ lastResults = [], bets }: CrapsPlayer): Bet[] {
  return lastResults.flatMap((result) =>
    result.type === "won" && result.stays ? (betOn(bets, result.bet) ?? []) : [],
  );
}

/**
 * The bets that last came down and are not among `bets`. "Same bet", said of a winner that stays
 * up, reaches no further back than the last roll.
 */
function toRepeat(player: CrapsPlayer, { same }: RepeatMove, bets = player.bets): Stake[] {
  const gone = player.previous.filter((stake) => !betOn(bets, stake));
  if (!same || standingWinners(player).length === 0) return gone;
  return gone.filter((stake) => player.lastResults?.some(({ bet }) => isSameSpot(bet, stake)));
}

/** The spots on which two sets of bets differ, as they stand in the second. */
function changedSpots(before: readonly Bet[], after: readonly Bet[]): StoredBet[] {
  const gone = before.filter((bet) => !betOn(after, bet)).map((bet) => stakeOn(bet, 0));
  const changed = after.filter((bet) => {
    const old = betOn(before, bet);
    return bet.amount !== old?.amount || bet.called !== old.called;
  });
  const stored = changed.map(({ called, ...bet }) => ({
    ...stakeOn(bet, bet.amount),
    ...(called && { called }),
  }));
  return [...gone, ...stored];
}

/** Checks a betting move against the rules and the rack, and gives the spots that it changes. */
export function attemptBetting(
  state: CrapsState,
  player: CrapsPlayer,
  move: BettingMove,
): Result<CrapsOutcome> {
  const after = betsAfter(state, player, move);
  if (!after.ok) return after;
  const cost = onTable(state.rules, after.value) - onTable(state.rules, player.bets);
  if (cost > player.rack) {
    const held =
      player.rack === 0 ? "your rack is empty" : `you have only ${dollars(player.rack)} to bet`;
    return refuse("not-enough", `That takes ${dollars(cost)}, and ${held}.`);
  }
  const bets = changedSpots(player.bets, after.value);
  return bets.length > 0 ? ok({ bets }) : refuse("no-change", "Your bets are like that already.");
}

/** Checks making again those of the bets that last came down which can be made now. */
export function attemptRepeat(
  state: CrapsState,
  player: CrapsPlayer,
  move: RepeatMove,
): Result<CrapsOutcome> {
  const position = positionOf(state, player.seat);
  const gone = toRepeat(player, move);
  const wagers = gone.filter((stake) => !checkOpen(position, stake));
  if (wagers.length > 0) return attemptBetting(state, player, { type: "bet", wagers });
  if (move.same && player.bets.length > 0) return ok({ bets: [] });
  const reason = gone[0] && checkOpen(position, gone[0]);
  return reason ?? refuse("nothing-to-repeat", "No bet of yours has come down to be made again.");
}

/** The bets with one spot as an entry stored it. A side bet keeps its marks. */
function withStored(bets: readonly Bet[], { kind, number, amount, called }: StoredBet): Bet[] {
  const spot = spotAt(kind, number);
  const { called: _, ...held }: Bet = betOn(bets, spot) ?? { ...spot, amount };
  return withBet(bets, { ...held, amount, ...(called && { called }) });
}

/** Some bets with their stakes: "$10 on place 4 and $5 on the field". */
function stakesText(bets: readonly Bet[]): string {
  return listed(bets.map((bet) => `${dollars(bet.amount)} on ${betName(bet)}`));
}

/** A note of the bets that a "set" might be thought to replace: beside a spread, or on its number. */
function stillUpNotes(wagers: readonly TableWager[], bets: readonly Bet[]): string[] {
  const left = bets.filter(isInBox).filter((bet) =>
    wagers.some(({ kind, number }) => {
      if (!isSpread(kind)) return kind === "place" && bet.kind === "buy" && bet.number === number;
      return bet.kind === "buy" || !SPREADS[kind].some((each) => each === bet.number);
    }),
  );
  return left.length > 0 ? [`Still up: ${stakesText(left)}.`] : [];
}

/** What there is to say of the bets that a move left alone, given those that stand after it. */
function notesOn(
  player: CrapsPlayer,
  move: BettingMove | RepeatMove,
  bets: readonly Bet[],
): string[] {
  if (move.type === "press") {
    const left = passedOver(player, move, bets).map(betName);
    return left.length > 0 ? [`The press leaves out ${listed(left)}.`] : [];
  }
  if (move.type === "set") return stillUpNotes(move.wagers, bets);
  if (move.type !== "repeat") return [];
  const winners = standingWinners(player);
  const staying = winners.length > 0 || bets.length > player.bets.length ? winners : bets;
  const same = stakesText(staying);
  const left = toRepeat(player, move, bets).map(
    (stake) => `${betTitle(stake)} can't be bet just now, so it was left out.`,
  );
  return move.same && staying.length > 0 ? [`Same bet: ${same}.`, ...left] : left;
}

/** Applies a betting move, as a step that can be undone if it changed anything. */
export function applyBetting(
  state: CrapsState,
  player: CrapsPlayer,
  move: BettingMove | RepeatMove,
  outcome: CrapsOutcome,
): CrapsStep {
  const { seat } = player;
  const bets =
    outcome.bets?.reduce(withStored, player.bets) ??
    releasedBets(positionOf(state, seat), player, move);
  const kept = player.undo.length < UNDO_STEPS ? player.undo : player.undo.toSpliced(1, 1);
  const steps = bets === player.bets ? player.undo : [...kept, player.bets];
  const step = rearrange(state, { ...player, undo: steps }, bets);
  const notes = notesOn(player, move, bets).map(
    (message) => ({ type: "note", seat, message }) as const,
  );
  return { state: step.state, events: [...step.events, ...notes] };
}

/** Refuses an undo with nothing to take back. */
export function checkUndo(player: CrapsPlayer): Refused | undefined {
  if (player.undo.length > 0) return undefined;
  return refuse("nothing-to-undo", "You have changed no bet since the last roll.");
}

/** Reverses the player's latest change since the last roll. */
export function undo(state: CrapsState, player: CrapsPlayer): CrapsStep {
  const bets = player.undo.at(-1) ?? player.bets;
  return rearrange(state, { ...player, undo: player.undo.slice(0, -1) }, bets);
}
