import { unwrap } from "../../core/index.ts";
import {
  betWords,
  changeBets,
  OPENING_PUCK,
  type Position,
  settleRoll,
  TABLES,
} from "../../craps/index.ts";
import { replay } from "../lab.fixture.ts";

/** Each total is given faces: "6h" is a pair, and any other total is not, where it can be. */
function facesOf(total: string): string {
  const sum = Number.parseInt(total);
  const low = total.endsWith("h") ? sum / 2 : Math.max(1, sum - 6);
  return `${low}-${sum - low}`;
}

/** The dollars on a bet before each roll, and once more after the last. */
export function stakes(text: string, dice: string, bet: string): string {
  const faces = `${dice} 3`.split(" ").map(facesOf).join(" ");
  let position: Position = { rules: TABLES.casino, puck: OPENING_PUCK, bets: [] };
  const { turns } = unwrap(replay(text, faces, { bankroll: 2000 }));
  const amounts = turns.map((turn) => {
    for (const { change } of turn.acts) {
      if (change) position = { ...position, bets: unwrap(changeBets(position, change)).bets };
    }
    if (!turn.dice) return "stop";
    const amount = position.bets.find((each) => betWords(each) === bet)?.amount ?? 0;
    const { bets, puck } = settleRoll(position, turn.dice);
    position = { ...position, bets, puck };
    return amount;
  });
  return amounts.join(" ");
}
