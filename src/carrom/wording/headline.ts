// An event in a few words, for the one line that a phone has room for.
import { capitalised, type Seat } from "../../core/index.ts";
import { type CarromEvent, otherColour, type Reason, type StrokeEvent } from "../rules/index.ts";
import { describeUndo, type NameOf, SLAM_NAMES, whoWins } from "./describe.ts";
import { spelled } from "./describe-stroke.ts";
import { english, type Words } from "../../words/index.ts";

/** The rulings whose headline never varies. None names a player or speaks of the turn. */
const PLAIN: Partial<Record<Reason, string>> = {
  "break-missed": "No touch. Try again.",
  "back-shot": "Foul: a back shot.",
  "direct-hit": "Foul: a hit behind the line.",
  "queen-without-right": "Too soon! The queen comes back.",
  "queen-while-owing": "A coin is owed. The queen returns.",
  "queen-covered": "The queen is covered!",
  "cover-missed": "No cover. The queen comes back.",
  "wrong-pocket": "Wrong pocket. The queen comes back.",
  "second-try": "Missed. One more try!",
  "last-coin": "The last coin is in!",
  "last-coin-before-queen": "The last coin before the queen!",
  "past-half": "More than half the points!",
  "out-of-reach": "Nobody can catch the leader.",
  level: "The board is empty.",
};

const COVER_HER = {
  any: "The queen is in! Now cover her.",
  "same-pocket": "Cover the queen: same pocket!",
  "other-pocket": "Cover the queen: another pocket!",
} as const;

function strikerHeadline({
  ruling: { returned, owed, queenReturns },
  standing,
}: StrokeEvent): string {
  const coins = returned.white + returned.black;
  if (coins > 0)
    return coins === 1 ? "Striker in. A coin comes back." : `Striker in. ${coins} coins come back.`;
  if (queenReturns) return "Striker in. The queen comes back.";
  return owed > standing.owed ? "Striker in. A coin is owed." : "The striker went in.";
}

function coinsHeadline({ standing, drop, ruling }: StrokeEvent): string {
  const { rules, colour } = standing;
  const theirs = otherColour(colour);
  if (rules.forgiving && ruling.returned[theirs] > 0) return `The last ${theirs} comes back.`;
  if (ruling.returned[colour] > 0) return "In, but it pays what was owed.";
  if (drop.white + drop.black === 0) return "Nothing went in.";
  if (ruling.reason === "missed") return `Only ${spelled(drop[theirs], theirs)} went in.`;
  const coins = drop.white > 0 && drop.black > 0 ? "coin" : drop.white > 0 ? "white" : "black";
  return capitalised(`${spelled(drop.white + drop.black, coins)} went in!`);
}

function strokeHeadline(stroke: StrokeEvent): string {
  const { standing, drop, ruling } = stroke;
  switch (ruling.reason) {
    case "break-lost":
      return drop.striker ? "The striker went in." : "No touch in three tries.";
    case "striker":
      return strikerHeadline(stroke);
    case "queen-pocketed":
      return standing.rules.forgiving && !standing.rules.cover
        ? `Queen in! Next ${standing.colour} covers her.`
        : COVER_HER[standing.rules.cover ?? "any"];
    case "last-coin-returns":
      return drop.wrongPocket
        ? "Wrong pocket. Both come back."
        : "Queen first! The coin comes back.";
    case "their-last-coin":
      return `That was the last ${otherColour(standing.colour)}.`;
    case "both-last-coins":
      return drop.striker ? "Both last coins, and the striker." : "Both last coins are in!";
    default:
      return PLAIN[ruling.reason] ?? coinsHeadline(stroke);
  }
}

const PRIZES = {
  "board-won": "the board",
  "game-won": "the game",
  "match-won": "the match",
} as const;

/** At most 35 characters, names aside. `describe` has the whole ruling. */
export function headline(event: CarromEvent, nameOf: NameOf, you?: Seat): Words {
  switch (event.type) {
    case "stroke":
      return strokeHeadline(event);
    case "tossed":
      return `${whoWins([event.seat], nameOf, you)} the toss.`;
    case "racked":
      return event.seat === you ? "You break." : `${nameOf(event.seat)} breaks.`;
    case "placed":
      return `A ${event.colour} is back on the board.`;
    case "timed-out":
      return "Out of time.";
    case "guide-set":
      return event.on ? "The aim guide is on." : "The aim guide is off.";
    case "replay-offered":
      return event.offer === "blocked" ? "No room for the striker." : "The board is stuck.";
    case "replayed":
      return event.gathers ? "The coins go back to the middle." : "The board starts again.";
    case "slam":
      return `${english(SLAM_NAMES[event.slam])}!`;
    case "time-up":
      return event.endsNow ? "Time is up!" : "Time is up! Last round.";
    case "time-called":
      return event.level ? "Level! One more round." : "The last round is over.";
    case "undone":
      return describeUndo(event);
    case "conceded":
      if (event.seat === you) return event.claimed ? "You left." : "You concede.";
      return event.claimed ? `${nameOf(event.seat)} has left.` : `${nameOf(event.seat)} concedes.`;
    case "abandoned":
      return "Ended with no result.";
    case "board-won":
    case "game-won":
    case "match-won":
      if (event.practice) return "The board is finished.";
      if (event.winners.length === 0) return "The board is drawn.";
      return `${whoWins(event.winners, nameOf, you)} ${PRIZES[event.type]}!`;
  }
}
