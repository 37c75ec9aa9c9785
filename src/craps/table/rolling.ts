import { refuse, type Refused, type Seat } from "../../core/index.ts";
import { type BetResult, settleRoll } from "../betting/settle.ts";
import type { Stake } from "../betting/targets.ts";
import { CATALOGUE, spotAt } from "../catalogue/catalogue.ts";
import { type Dice, FACES, totalOf } from "../dice.ts";
import { movePuck } from "../table-rules.ts";
import { passDiceOn } from "./seating.ts";
import {
  type CrapsEvent,
  type CrapsState,
  type CrapsPlayer,
  positionOf,
  type CrapsStep,
  worthOf,
} from "./state.ts";

/** Refuses a classic come-out with no bet. Anyone's will do, so a broke shooter stalls nobody. */
function checkLineBet(state: CrapsState): Refused | undefined {
  if (state.rules.layout !== "classic" || state.point !== null) return undefined;
  if (state.players.some(({ bets }) => bets.length > 0)) return undefined;
  const message = state.players.some(({ rack }) => rack > 0)
    ? "Bet on pass or don't pass before the first roll."
    : "There is no money left to bet. Take a fresh $100 to play on.";
  return refuse("no-line-bet", message);
}

/** Why a seat can't roll now, or can't enter these dice, if it can't. */
export function checkRoll(state: CrapsState, seat: Seat, dice?: Dice): Refused | undefined {
  if (seat !== state.shooter) return refuse("not-shooter", "Only the shooter can roll.");
  if (dice && !state.practice) {
    return refuse("not-practice", "You can enter your own dice only at a practice table.");
  }
  if (dice && !dice.every((face) => FACES.includes(face))) {
    return refuse("bad-dice", "A die shows a whole number from 1 to 6.");
  }
  return checkLineBet(state);
}

/** The bets that a roll took from their spots, if they are ones that a player puts there. */
function vacated(results: readonly BetResult[]): Stake[] {
  return results.flatMap((result) => {
    const { kind, number, amount } = result.bet;
    const { family, travels } = CATALOGUE[kind];
    const stays =
      result.type === "won" ? result.stays : ["was-off", "marked"].includes(result.type);
    if (stays || family === "odds" || (travels && number !== undefined)) return [];
    return { ...spotAt(kind, number), amount };
  });
}

/** Pays and collects one player's bets. */
function settle(
  state: CrapsState,
  before: CrapsPlayer,
  dice: Dice,
): { player: CrapsPlayer; events: CrapsEvent[] } {
  const { seat } = before;
  const { bets, results, toRack } = settleRoll(positionOf(state, seat), dice);
  const gone = vacated(results);
  const previous = gone.length > 0 ? gone : before.previous;
  const { rack, granted } = before;
  const kept = { seat, rack: rack + toRack, granted, bets, ready: false, undo: [], previous };
  const player = results.length > 0 ? { ...kept, lastResults: results } : kept;
  const events: CrapsEvent[] = results.map((result) => ({ ...result, seat }));
  if (before.bets.length > 0 && worthOf(state, player) === 0) events.push({ type: "broke", seat });
  return { player, events };
}

/** Settles everyone, moves the puck, and passes the dice on a seven-out. */
export function roll(state: CrapsState, seat: Seat, dice: Dice): CrapsStep {
  const settled = state.players.map((player) => settle(state, player, dice));
  const puck = movePuck(state.rules, state, totalOf(dice));
  const next = { ...state, ...puck, lastRoll: dice, players: settled.map(({ player }) => player) };
  const passed = puck.newShooter ? passDiceOn(next, seat) : { state: next, events: [] };
  const rolled = { type: "rolled", seat, dice, point: state.point, nextPoint: puck.point } as const;
  const events = [rolled, ...settled.flatMap((each) => each.events), ...passed.events];
  return { state: passed.state, events };
}
