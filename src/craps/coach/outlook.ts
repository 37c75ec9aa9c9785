import type { Position } from "../betting/bet.ts";
import { settleRoll } from "../betting/settle.ts";
import { type Dice, isPair, ROLLS, totalOf, TOTALS } from "../dice.ts";
import { sum } from "../money.ts";

/** Some rolls of one total that all do the same to a player's money. */
export interface Prospect {
  readonly total: number;
  /** "8"; or, where the faces matter, "hard 8", "easy 8" or "2-6". */
  readonly label: string;
  /** Out of 36. */
  readonly ways: number;
  readonly net: number;
}

/** Names some rolls of a total, when others of that total do something else. */
function partLabel(total: number, part: readonly Dice[], whole: readonly Dice[]): string {
  if (part.length === whole.length) return String(total);
  if (part.every(isPair)) return `hard ${total}`;
  const rest = whole.filter((dice) => !part.includes(dice));
  return rest.every(isPair) ? `easy ${total}` : part.map((dice) => dice.join("-")).join(", ");
}

/** What each total would win or lose with the chips now on the table, from 2 to 12. */
export function outlook(position: Position): Prospect[] {
  return TOTALS.flatMap((total) => {
    const rolls = ROLLS.filter(({ dice }) => totalOf(dice) === total).map((roll) => ({
      ...roll,
      net: settleRoll(position, roll.dice).net,
    }));
    const whole = rolls.map(({ dice }) => dice);
    return [...new Set(rolls.map(({ net }) => net))].map((net) => {
      const alike = rolls.filter((roll) => roll.net === net);
      const label = partLabel(
        total,
        alike.map(({ dice }) => dice),
        whole,
      );
      return { total, label, ways: sum(alike.map(({ ways }) => ways)), net };
    });
  });
}
