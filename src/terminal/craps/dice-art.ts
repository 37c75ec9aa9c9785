import type { Dice } from "../../craps/index.ts";
import type { Style } from "../style.ts";

/** The three rows of pips on each face, from 1 to 6. */
const PIPS = [
  ["     ", "  ●  ", "     "],
  ["●    ", "     ", "    ●"],
  ["●    ", "  ●  ", "    ●"],
  ["●   ●", "     ", "●   ●"],
  ["●   ●", "  ●  ", "●   ●"],
  ["●   ●", "●   ●", "●   ●"],
];

/** One die, in five lines. */
function drawDie(face: number, { bad: red, strong }: Style): string[] {
  const rows = (PIPS[face - 1] ?? []).map((pips) => `${red("│")} ${strong(pips)} ${red("│")}`);
  return [red("╭───────╮"), ...rows, red("╰───────╯")];
}

/** Both dice side by side, with a caption beside each row of pips. */
export function drawDice(dice: Dice, captions: readonly string[], style: Style): string[] {
  const right = drawDie(dice[1], style);
  return drawDie(dice[0], style).map((left, row) =>
    `  ${left} ${right[row]}   ${captions[row - 1] ?? ""}`.trimEnd(),
  );
}
