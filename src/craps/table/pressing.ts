// A press at the table: which bets it means, and what each comes to.
import { ok, refuse, type Result } from "../../core/index.ts";
import { amountOn, type Bet, betOn, type BetPosition } from "../betting/bet.ts";
import { choose, inTurn, restake } from "../betting/changes.ts";
import { checkAmount } from "../betting/limits.ts";
import { pressedStake } from "../betting/presses.ts";
import { type Stake, stakeOn } from "../betting/targets.ts";
import { betName, CATALOGUE, isSameSpot, spotAt } from "../catalogue/catalogue.ts";
import { dollars } from "../money.ts";
import type { CrapsPlayer, PressMove } from "./state.ts";

/** A bet that won on the last roll, as it would be made again, and what it won. */
interface Winner extends Stake {
  readonly won: number;
}

type Bets = Result<readonly Bet[]>;

/** The last roll's winners. Odds are left out, since they need a new flat bet with a number. */
function winnersOf({ lastResults = [] }: CrapsPlayer): Winner[] {
  return lastResults.flatMap(({ type, bet, net }) => {
    const { family, travels } = CATALOGUE[bet.kind];
    if (type !== "won" || family === "odds") return [];
    return { ...spotAt(bet.kind, travels ? undefined : bet.number), amount: bet.amount, won: net };
  });
}

/** What "it" means: the winners, or else the only bet that there is. */
function meantByIt({ bets }: BetPosition, winners: readonly Winner[]): Result<readonly Bet[]> {
  if (winners.length > 0) return ok(winners.map((winner) => betOn(bets, winner) ?? winner));
  if (bets.length === 1) return ok(bets);
  const advice =
    bets.length > 0 ? 'Say which, as in "press 6" or "press all".' : "Make a bet first.";
  return refuse("no-bet", `No bet of yours won on the last roll. ${advice}`);
}

/** The bets that a press points at. One that is named may be a winner that has just come down. */
function pressedBets(position: BetPosition, winners: readonly Winner[], move: PressMove): Bets {
  if (move.winners) return meantByIt(position, winners);
  const onFelt = choose(position, move.targets);
  if (onFelt.ok || move.targets.length === 0) return onFelt;
  const gone = winners.filter((winner) => !betOn(position.bets, winner));
  return choose({ ...position, bets: [...position.bets, ...gone] }, move.targets);
}

/** The dollars that one bet comes to. A win is added only once, however often it is asked for. */
function stakeAfter(position: BetPosition, bet: Bet, move: PressMove, win?: Winner): number {
  const { size = "full", amount, to } = move;
  if (amount !== undefined || to !== undefined) return to ?? bet.amount + (amount ?? 0);
  const from = win && (size === "power" || size === "parlay") ? win : bet;
  return pressedStake(position, from, size, { won: win?.won });
}

/** Presses one bet. */
function pressOne(position: BetPosition, bet: Bet, move: PressMove, win?: Winner): Bets {
  if (move.size === "parlay" && !win) {
    return refuse("no-win", `There is no win on ${betName(bet)} from the last roll to parlay.`);
  }
  const [stake, held] = [stakeAfter(position, bet, move, win), amountOn(position.bets, bet)];
  if (stake > held) return restake(position, stakeOn(bet, stake));
  return refuse("no-change", `You have ${dollars(held)} on ${betName(bet)} already.`);
}

/** The bets after a press. Unless bets are named, it passes over those that can't be raised. */
export function betsAfterPress(position: BetPosition, player: CrapsPlayer, move: PressMove): Bets {
  const winners = winnersOf(player);
  const chosen = pressedBets(position, winners, move);
  if (!chosen.ok) return chosen;
  const refusal = checkAmount(move.amount ?? move.to ?? 1);
  if (refusal) return refusal;
  /** Presses a bet, with its win if it had one. */
  const press = (now: BetPosition, bet: Bet): Bets =>
    pressOne(
      now,
      bet,
      move,
      winners.find((winner) => isSameSpot(winner, bet)),
    );
  const able = chosen.value.filter((bet) => press(position, bet).ok);
  const sweeps = move.targets.length === 0 && able.length > 0;
  return inTurn(position, sweeps ? able : chosen.value, press);
}

/** The bets that a press of "it" or "all" meant, and left as they were. */
export function passedOver(player: CrapsPlayer, move: PressMove, after: readonly Bet[]): Bet[] {
  if (move.targets.length > 0) return [];
  const meant = move.winners ? winnersOf(player) : player.bets;
  return meant.filter((bet) => amountOn(after, bet) === amountOn(player.bets, bet));
}
