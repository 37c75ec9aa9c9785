import { listed } from "../../core/index.ts";
import { otherColour, totalOf, type StrokeEvent } from "../rules/index.ts";

/** How the points add up, if the stroke ended a board that is scored on the loser's coins. */
export function describePoints({ standing, drop, ruling }: StrokeEvent): string | undefined {
  if (!ruling.ending?.count) return undefined;
  const { winner, points, count } = ruling.ending;
  const colour = winner === "us" ? otherColour(standing.colour) : standing.colour;
  const parts = [`${count.coins} for the ${colour}${count.coins === 1 ? "" : "s"} left`];
  if (count.queen) parts.push(`${count.queen} for the queen`);
  if (drop.striker) parts.push("1 for the striker");

  const sum = `The board scores ${listed(parts)}`;
  if (totalOf(count) + Number(drop.striker) > points) return `${sum}, but ${points} is the most.`;
  return count.queen === 0 ? `${sum}: past 21, the queen adds nothing.` : `${sum}.`;
}
