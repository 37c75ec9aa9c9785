// "Move my 5 to the 10": a place or buy bet goes to another number.
import { refuse, type Result } from "../../core/index.ts";
import { amountOn, type Bet, type BetPosition } from "../betting/bet.ts";
import { choose, inTurn, restake } from "../betting/changes.ts";
import { checkOpen, unitOf } from "../betting/limits.ts";
import { isInBox, stakeOn, type Target } from "../betting/targets.ts";
import { betName, spotAt } from "../catalogue/catalogue.ts";

type Bets = Result<readonly Bet[]>;

/** Moves one bet. A proper place bet keeps its units, so $10 on the 5 is $12 on the 6. */
function moveOne(position: BetPosition, bet: Bet, number: number): Bets {
  if (!isInBox(bet)) {
    return refuse("bad-command", `Only place and buy bets move, and not ${betName(bet)}.`);
  }
  if (bet.number === number) return refuse("no-change", `That bet is on the ${number} already.`);
  const spot = spotAt(bet.kind, number);
  const closed = checkOpen(position, spot);
  if (closed) return closed;
  const units = bet.amount / unitOf(position.rules, bet);
  const keepsUnits = bet.kind === "place" && Number.isInteger(units);
  const added = keepsUnits ? units * unitOf(position.rules, spot) : bet.amount;
  const held = amountOn(position.bets, spot);
  const arrived = { ...stakeOn(spot, held + added), ...(bet.called && { called: bet.called }) };
  return inTurn(position, [stakeOn(bet, 0), arrived], restake);
}

/** The bets after those that some targets point at have moved to a number. */
export function betsAfterMoving(
  position: BetPosition,
  targets: readonly Target[],
  number: number,
): Bets {
  const chosen = choose(position, targets);
  return chosen.ok
    ? inTurn(position, chosen.value, (now, bet) => moveOne(now, bet, number))
    : chosen;
}
