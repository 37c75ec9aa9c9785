// A ruling in words: what went in, what follows from it, and how the points add up.
import { listOf, type Phrase, phrase, type Words } from "../../words/index.ts";
import type { Colour } from "../board.ts";
import {
  type CoinCounts,
  foulIn,
  NO_COINS,
  otherColour,
  QUEEN_COUNTS_BELOW,
  type StrokeEvent,
  totalOf,
} from "../rules/index.ts";
import type { Account } from "./account.ts";
import type { Player } from "./players.ts";

interface Pieces extends CoinCounts {
  readonly striker?: boolean;
  readonly queen: boolean;
}

/** A list of pieces, and what its verb must agree with. */
type Subject = {
  readonly pieces: Words;
  readonly what: "none" | "striker" | "queen" | "coin" | "several";
};

function whatOf({ striker = false, queen, white, black }: Pieces): Subject["what"] {
  const count = Number(striker) + Number(queen) + white + black;
  if (count !== 1) return count === 0 ? "none" : "several";
  if (striker) return "striker";
  return queen ? "queen" : "coin";
}

/** The colour `first` is listed first. Of the colour `last`, the coin is called the last one. */
function subjectOf(pieces: Pieces, first: Colour, last?: Colour): Subject {
  const coins = [first, otherColour(first)]
    .filter((colour) => pieces[colour] > 0)
    .map((colour) =>
      colour === last
        ? phrase("piece-last", { colour })
        : phrase(colour === "white" ? "piece-whites" : "piece-blacks", { count: pieces[colour] }),
    );
  const items = [
    ...(pieces.striker ? [phrase("piece-striker")] : []),
    ...(pieces.queen ? [phrase("piece-queen")] : []),
    ...coins,
  ];
  return { pieces: listOf(items), what: whatOf(pieces) };
}

function whatHappened({ standing, drop, ruling }: StrokeEvent): Phrase {
  const { colour, rules } = standing;
  const isWhite = colour === "white";
  const dropped = subjectOf(drop, colour);
  const foul = foulIn(rules, drop);
  if (foul) return phrase(foul === "back-shot" ? "ruling-back-shot" : "ruling-direct-hit", dropped);
  if (drop.wrongPocket && !drop.striker && ruling.queen !== "ours") {
    return phrase("ruling-wrong-pocket", dropped);
  }
  switch (ruling.reason) {
    case "break-missed":
      return phrase("ruling-no-touch");
    case "break-lost":
      return phrase(drop.striker ? "ruling-before-break" : "ruling-three-tries");
    case "queen-without-right":
      return phrase(isWhite ? "ruling-before-white" : "ruling-before-black", dropped);
    case "queen-while-owing":
      return phrase("ruling-while-owing", dropped);
    case "missed":
      return drop.white + drop.black > 0
        ? phrase(isWhite ? "ruling-no-white" : "ruling-no-black", dropped)
        : phrase("ruling-in", dropped);
    case "last-coin-returns":
      return phrase("ruling-last-early", { colour });
    case "cover-missed":
      return phrase("ruling-no-cover", dropped);
    default:
      return phrase("ruling-in", dropped);
  }
}

/** Nobody wins or loses in practice, so an ending is told only as what happened. */
function howPracticeEnded({ standing: { colour }, ruling }: StrokeEvent): Phrase | undefined {
  switch (ruling.reason) {
    case "last-coin-before-queen":
      return phrase("ruling-queen-first", { colour });
    case "their-last-coin":
      return phrase("ruling-last", { colour: otherColour(colour) });
    case "both-last-coins":
      return phrase("ruling-both");
    case "level":
      return phrase("ruling-empty");
    default:
      return undefined;
  }
}

function howItEnded(stroke: StrokeEvent): Phrase[] | undefined {
  const { standing, drop, ruling } = stroke;
  const inPractice = standing.practice && howPracticeEnded(stroke);
  if (inPractice) return [inPractice];
  const { colour } = standing;
  const strikerCost = drop.striker ? [phrase("ruling-striker-point")] : [];
  switch (ruling.reason) {
    case "last-coin": {
      const covers = standing.queen !== "ours" && ruling.queen === "ours";
      return [phrase("ruling-last", { colour }), ...(covers ? [phrase("ruling-last-covers")] : [])];
    }
    case "last-coin-before-queen":
      return [phrase("ruling-last-loses", { colour }), ...strikerCost];
    case "their-last-coin":
      return [phrase("ruling-last-gives", { colour: otherColour(colour) }), ...strikerCost];
    case "both-last-coins":
      return [phrase(drop.striker ? "ruling-both-lose" : "ruling-both-win")];
    case "past-half":
      return [phrase("ruling-past-half")];
    case "out-of-reach":
      return [phrase("ruling-out-of-reach")];
    case "level":
      return [phrase("ruling-empty"), phrase("ruling-level")];
    default:
      return undefined;
  }
}

export function queenComesBack(): Phrase {
  return phrase("ruling-back", subjectOf({ ...NO_COINS, queen: true }, "white"));
}

function comingBack({ standing, ruling }: StrokeEvent): Phrase[] {
  const { returned, queenReturns, reason } = ruling;
  const { colour, rules } = standing;
  // Forgiving rules owe nothing, so a coin of theirs that returns is their last.
  const last = rules.forgiving ? otherColour(colour) : undefined;
  const subject = subjectOf({ ...returned, queen: queenReturns }, colour, last);
  if (subject.what === "none") return [];
  if (reason === "last-coin-returns" && subject.what !== "several") {
    return [phrase("ruling-it-back")];
  }
  const isPenalty = reason === "striker" || reason === "back-shot" || reason === "direct-hit";
  const isOldDebt = !isPenalty && !queenReturns && !rules.forgiving;
  return [phrase(isOldDebt ? "ruling-pays" : "ruling-back", subject)];
}

const COVER = {
  any: { next: "ruling-next-covers", must: "ruling-must-cover" },
  "same-pocket": { next: "ruling-next-same", must: "ruling-must-same" },
  "other-pocket": { next: "ruling-next-other", must: "ruling-must-other" },
} as const;

/** What the shooter does next. */
function whatNext({ standing, ruling }: StrokeEvent, shooter: Player): Phrase[] {
  if (ruling.reason === "second-try") return [phrase("ruling-second-try", shooter)];
  const { rules, colour } = standing;
  const cover = COVER[rules.cover ?? "any"];
  // Under forgiving rules she waits, so no stroke has to cover her.
  const waits = rules.forgiving && phrase(cover.next, { colour });
  if (standing.practice) {
    return ruling.queen === "awaiting-cover" ? [waits || phrase("ruling-cover-next")] : [];
  }
  if (ruling.reason === "break-missed") {
    return [phrase(standing.breakTries === 2 ? "ruling-one-try" : "ruling-two-tries", shooter)];
  }
  if (!ruling.turnGoesOn) return [phrase("ruling-turn-ends", shooter)];
  const playsOn = phrase("ruling-plays-on", shooter);
  if (ruling.queen !== "awaiting-cover") return [playsOn];
  return waits ? [playsOn, waits] : [phrase(cover.must, shooter)];
}

function consequences(stroke: StrokeEvent, shooter: Player): Phrase[] {
  const { standing, ruling } = stroke;
  const sentences = comingBack(stroke);
  if (ruling.owed > standing.owed) sentences.push(phrase("ruling-owed", { count: ruling.owed }));
  if (ruling.reason === "queen-covered") sentences.push(phrase("ruling-covered"));
  if (ruling.queen === "awaiting-cover" && !ruling.turnGoesOn && !standing.practice) {
    sentences.push(phrase("ruling-queen-waits"));
  }
  return [...sentences, ...whatNext(stroke, shooter)];
}

export function describeStroke(stroke: StrokeEvent, shooter: Player): Account {
  return [whatHappened(stroke), howItEnded(stroke) ?? consequences(stroke, shooter)];
}

/** How the points add up, if the stroke ended a board that is scored on the loser's coins. */
export function describePoints({ standing, drop, ruling }: StrokeEvent): Phrase | undefined {
  if (!ruling.ending?.count || standing.practice) return undefined;
  const { winner, points, count } = ruling.ending;
  const colour = winner === "us" ? otherColour(standing.colour) : standing.colour;
  const parts = listOf([
    phrase(colour === "white" ? "ruling-for-whites" : "ruling-for-blacks", { count: count.coins }),
    ...(count.queen ? [phrase("ruling-for-queen", { count: count.queen })] : []),
    ...(drop.striker ? [phrase("ruling-for-striker")] : []),
  ]);
  if (totalOf(count) + Number(drop.striker) > points) {
    return phrase("ruling-points-most", { parts, most: points });
  }
  const score = (standing.rules.queenCountsBelow ?? QUEEN_COUNTS_BELOW) - 1;
  return count.queen === 0
    ? phrase("ruling-points-past", { parts, score })
    : phrase("ruling-points", { parts });
}
