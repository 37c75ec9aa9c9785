// A ruling in words: what went in, what follows from it, and how the points add up.
import { counted, listed } from "../../core/index.ts";
import type { Colour } from "../board.ts";
import { isFoul, otherColour, type StrokeEvent, type CoinCounts, totalOf } from "../rules/index.ts";

const NUMBERS = ["no", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

function spelled(count: number, noun: string): string {
  return counted(count, noun, NUMBERS[count]);
}

function coinsOf(tally: CoinCounts, first: Colour): string[] {
  return [first, otherColour(first)]
    .filter((colour) => tally[colour] > 0)
    .map((colour) => spelled(tally[colour], colour));
}

function wentIn({ drop, standing }: StrokeEvent): string {
  const pieces = [
    ...(drop.striker ? ["the striker"] : []),
    ...(drop.queen ? ["the queen"] : []),
    ...coinsOf(drop, standing.colour),
  ];
  return `${listed(pieces) || "nothing"} went in`;
}

function whatHappened(stroke: StrokeEvent): string {
  const { standing, drop, ruling } = stroke;
  const dropped = wentIn(stroke);
  if (isFoul(standing.rules, drop)) {
    const isEmpty = drop.white + drop.black === 0 && !drop.queen && !drop.striker;
    return isEmpty ? "a back shot is a foul" : `${dropped} from a back shot, which is a foul`;
  }
  switch (ruling.reason) {
    case "break-missed":
      return "the striker touched nothing";
    case "break-lost":
      return drop.striker ? `${dropped} before the break` : "three tries have touched nothing";
    case "queen-without-right":
      return `${dropped} before any ${standing.colour}`;
    case "queen-while-owing":
      return `${dropped} while a due was owed`;
    case "missed":
      return drop.white + drop.black > 0 ? `${dropped}, but no ${standing.colour}` : dropped;
    case "cover-missed":
      return `${dropped}, so there is no cover`;
    default:
      return dropped;
  }
}

function howItEnded({ standing, drop, ruling }: StrokeEvent): string | undefined {
  const { colour } = standing;
  const theirs = otherColour(colour);
  const strikerCost = drop.striker ? ", and the striker adds a point" : "";
  switch (ruling.reason) {
    case "last-coin":
      return `that is the last ${colour}${standing.queen !== "ours" && ruling.queen === "ours" ? ", and it covers the queen" : ""}`;
    case "last-coin-before-queen":
      return `the last ${colour} before the queen loses the board${strikerCost}`;
    case "their-last-coin":
      return `the last ${theirs} gives the other side the board${strikerCost}`;
    case "both-last-coins":
      return drop.striker
        ? "both last coins with the striker lose the board"
        : "both last coins in one stroke win the board";
    case "past-half":
      return "that is more than half the points";
    case "level":
      return "the board is empty, and the scores are level";
    default:
      return undefined;
  }
}

function comingBack({ standing, ruling }: StrokeEvent): string[] {
  const { returned, queenReturns, reason } = ruling;
  const pieces = [...(queenReturns ? ["the queen"] : []), ...coinsOf(returned, standing.colour)];
  if (pieces.length === 0) return [];
  const count = returned.white + returned.black + (queenReturns ? 1 : 0);
  const isOldDebt = reason !== "striker" && reason !== "back-shot" && !queenReturns;
  const why = isOldDebt ? ` to pay ${count === 1 ? "a due" : "dues"}` : "";
  return [`${listed(pieces)} ${count === 1 ? "comes" : "come"} back${why}`];
}

function consequences(stroke: StrokeEvent, name: string): string[] {
  const { standing, ruling } = stroke;
  if (ruling.reason === "break-missed") {
    return [`${name} has ${standing.breakTries === 2 ? "one more try" : "two more tries"}`];
  }
  const clauses = comingBack(stroke);
  if (ruling.owed > standing.owed) {
    clauses.push(`${spelled(ruling.owed, "due")} ${ruling.owed === 1 ? "is" : "are"} owed`);
  }
  if (ruling.reason === "queen-covered") clauses.push("the queen is covered");
  if (ruling.queen === "awaiting-cover") return [...clauses, `${name} must cover the queen next`];
  return [...clauses, ruling.turnGoesOn ? `${name} plays on` : `${name}'s turn ends`];
}

export function describeStroke(stroke: StrokeEvent, name: string): string {
  const clauses = consequences(stroke, name);
  const last = clauses.pop();
  const playGoesOn = clauses.length > 0 ? `${clauses.join(", ")}, and ${last}` : last;
  const line = `${whatHappened(stroke)}: ${howItEnded(stroke) ?? playGoesOn}.`;
  return line.charAt(0).toUpperCase() + line.slice(1);
}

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
