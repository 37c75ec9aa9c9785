// A ruling in words: what went in, what follows from it, and how the points add up.
import { capitalised, counted, listed } from "../../core/index.ts";
import type { Colour } from "../board.ts";
import {
  type CoinCounts,
  type Foul,
  foulIn,
  isEmpty,
  otherColour,
  QUEEN_COUNTS_BELOW,
  type StrokeEvent,
  totalOf,
} from "../rules/index.ts";
import { type Words } from "../../words/index.ts";

const NUMBERS = ["no", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

export function spelled(count: number, noun: string): string {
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

const FOULS: Record<Foul, string> = {
  "back-shot": "a back shot",
  "direct-hit": "a direct hit behind the line",
};

function whatHappened(stroke: StrokeEvent): string {
  const { standing, drop, ruling } = stroke;
  const dropped = wentIn(stroke);
  const foul = foulIn(standing.rules, drop);
  if (foul) {
    return isEmpty(drop)
      ? `${FOULS[foul]} is a foul`
      : `${dropped} from ${FOULS[foul]}, which is a foul`;
  }
  if (drop.wrongPocket && !drop.striker && ruling.queen !== "ours") {
    return `${dropped}, but that pocket doesn't cover the queen`;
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
    case "last-coin-returns":
      return `the last ${standing.colour} went in before the queen`;
    case "cover-missed":
      return `${dropped}, so there is no cover`;
    default:
      return dropped;
  }
}

/** Nobody wins or loses in practice, so an ending is told only as what happened. */
function howPracticeEnded({ standing, ruling }: StrokeEvent): string | undefined {
  switch (ruling.reason) {
    case "last-coin-before-queen":
      return `the queen must go in before the last ${standing.colour}`;
    case "their-last-coin":
      return `that is the last ${otherColour(standing.colour)}`;
    case "both-last-coins":
      return "those are both the last coins";
    case "level":
      return "the board is empty";
    default:
      return undefined;
  }
}

function howItEnded(stroke: StrokeEvent): string | undefined {
  const { standing, drop, ruling } = stroke;
  const inPractice = standing.practice && howPracticeEnded(stroke);
  if (inPractice) return inPractice;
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
    case "out-of-reach":
      return "nobody can catch the leader now";
    case "level":
      return "the board is empty, and the scores are level";
    default:
      return undefined;
  }
}

function comingBack({ standing, ruling }: StrokeEvent): string[] {
  const { returned, queenReturns, reason } = ruling;
  const { colour, rules } = standing;
  const theirs = otherColour(colour);
  // Forgiving rules owe nothing, so a coin of theirs that returns is their last.
  const coins = rules.forgiving
    ? [
        ...coinsOf({ ...returned, [theirs]: 0 }, colour),
        ...(returned[theirs] > 0 ? [`the last ${theirs}`] : []),
      ]
    : coinsOf(returned, colour);
  const pieces = [...(queenReturns ? ["the queen"] : []), ...coins];
  if (pieces.length === 0) return [];
  const count = returned.white + returned.black + (queenReturns ? 1 : 0);
  if (reason === "last-coin-returns" && count === 1) return ["it comes back"];
  const isPenalty = reason === "striker" || reason in FOULS;
  const isOldDebt = !isPenalty && !queenReturns && !rules.forgiving;
  const why = isOldDebt ? ` to pay ${count === 1 ? "a due" : "dues"}` : "";
  return [`${listed(pieces)} ${count === 1 ? "comes" : "come"} back${why}`];
}

/** What the shooter does next. `name` is null when the words are for the shooter. */
function whatNext({ standing, ruling }: StrokeEvent, name: string | null): string[] {
  const has = name === null ? "you have" : `${name} has`;
  if (ruling.reason === "second-try") return [`${has} a second try`];
  const where = COVER_WHERE[standing.rules.cover ?? "any"];
  // Under forgiving rules she waits, so no stroke has to cover her.
  const waits = standing.rules.forgiving && `the next ${standing.colour} covers the queen${where}`;
  if (standing.practice) {
    return ruling.queen === "awaiting-cover" ? [waits || "cover the queen next"] : [];
  }
  if (ruling.reason === "break-missed") {
    return [`${has} ${standing.breakTries === 2 ? "one more try" : "two more tries"}`];
  }
  const playsOn = name === null ? "you play on" : `${name} plays on`;
  if (ruling.queen === "awaiting-cover" && ruling.turnGoesOn) {
    return waits ? [playsOn, waits] : [`${name ?? "you"} must cover the queen next${where}`];
  }
  if (ruling.turnGoesOn) return [playsOn];
  return [name === null ? "your turn ends" : `${name}'s turn ends`];
}

const COVER_WHERE = {
  any: "",
  "same-pocket": ", in the same pocket",
  "other-pocket": ", in a different pocket",
} as const;

function consequences(stroke: StrokeEvent, name: string | null): string {
  const { standing, ruling } = stroke;
  const clauses = comingBack(stroke);
  if (ruling.owed > standing.owed) {
    clauses.push(`${spelled(ruling.owed, "due")} ${ruling.owed === 1 ? "is" : "are"} owed`);
  }
  if (ruling.reason === "queen-covered") clauses.push("the queen is covered");
  if (ruling.queen === "awaiting-cover" && !ruling.turnGoesOn && !standing.practice) {
    clauses.push("the queen waits for her cover");
  }
  clauses.push(...whatNext(stroke, name));
  const last = clauses.pop() ?? "";
  return clauses.length > 0 ? `${clauses.join(", ")}, and ${last}` : last;
}

/** `name` is the shooter's, or null to speak to the shooter. */
export function describeStroke(stroke: StrokeEvent, name: string | null): string {
  const follows = howItEnded(stroke) ?? consequences(stroke, name);
  return capitalised(`${whatHappened(stroke)}${follows && `: ${follows}`}.`);
}

/** How the points add up, if the stroke ended a board that is scored on the loser's coins. */
export function describePoints({ standing, drop, ruling }: StrokeEvent): Words | undefined {
  if (!ruling.ending?.count || standing.practice) return undefined;
  const { winner, points, count } = ruling.ending;
  const colour = winner === "us" ? otherColour(standing.colour) : standing.colour;
  const parts = [`${count.coins} for the ${colour}${count.coins === 1 ? "" : "s"} left`];
  if (count.queen) parts.push(`${count.queen} for the queen`);
  if (drop.striker) parts.push("1 for the striker");

  const sum = `The board scores ${listed(parts)}`;
  if (totalOf(count) + Number(drop.striker) > points) return `${sum}, but ${points} is the most.`;
  const lastScore = (standing.rules.queenCountsBelow ?? QUEEN_COUNTS_BELOW) - 1;
  return count.queen === 0 ? `${sum}: past ${lastScore}, the queen adds nothing.` : `${sum}.`;
}
