// An event in a few words, for the one line that a phone has room for.
import type { Seat } from "../../core/index.ts";
import { type Phrase, phrase, type PlainKey } from "../../words/index.ts";
import { type CarromEvent, otherColour, type Reason, type StrokeEvent } from "../rules/index.ts";
import { describeUndo } from "./describe.ts";
import { SLAM_NAMES } from "./names.ts";
import { type NameOf, playerIn, teamIn } from "./players.ts";

/** The rulings whose headline never varies. None names a player or speaks of the turn. */
const PLAIN: Partial<Record<Reason, PlainKey>> = {
  "break-missed": "headline-no-touch",
  "back-shot": "headline-back-shot",
  "direct-hit": "headline-direct-hit",
  "queen-without-right": "headline-too-soon",
  "queen-while-owing": "headline-owing",
  "queen-covered": "headline-covered",
  "cover-missed": "headline-no-cover",
  "wrong-pocket": "headline-wrong-pocket",
  "second-try": "headline-second-try",
  "last-coin": "headline-last-coin",
  "last-coin-before-queen": "headline-last-early",
  "past-half": "headline-past-half",
  "out-of-reach": "headline-out-of-reach",
  level: "ruling-empty",
};

const COVER_HER = {
  any: "headline-cover",
  "same-pocket": "headline-cover-same",
  "other-pocket": "headline-cover-other",
} as const;

function strikerHeadline({ ruling, standing }: StrokeEvent): Phrase {
  const count = ruling.returned.white + ruling.returned.black;
  if (count > 0) return phrase("headline-striker-coins", { count });
  if (ruling.queenReturns) return phrase("headline-striker-queen");
  return phrase(ruling.owed > standing.owed ? "headline-striker-owed" : "headline-striker");
}

function coinsHeadline({ standing, drop, ruling }: StrokeEvent): Phrase {
  const { rules, colour } = standing;
  const theirs = otherColour(colour);
  const count = drop.white + drop.black;
  if (rules.forgiving && ruling.returned[theirs] > 0) {
    return phrase("headline-last-back", { colour: theirs });
  }
  if (ruling.returned[colour] > 0) return phrase("headline-pays");
  if (count === 0) return phrase("headline-nothing");
  if (ruling.reason === "missed") {
    return phrase(theirs === "white" ? "headline-only-whites" : "headline-only-blacks", { count });
  }
  if (drop.white > 0 && drop.black > 0) return phrase("headline-coins", { count });
  return phrase(drop.white > 0 ? "headline-whites" : "headline-blacks", { count });
}

function strokeHeadline(stroke: StrokeEvent): Phrase {
  const { standing, drop, ruling } = stroke;
  const { rules, colour } = standing;
  const plain = PLAIN[ruling.reason];
  if (plain) return phrase(plain);
  switch (ruling.reason) {
    case "break-lost":
      return phrase(drop.striker ? "headline-striker" : "headline-three-tries");
    case "striker":
      return strikerHeadline(stroke);
    case "queen-pocketed":
      return rules.forgiving && !rules.cover
        ? phrase("headline-next-covers", { colour })
        : phrase(COVER_HER[rules.cover ?? "any"]);
    case "last-coin-returns":
      return phrase(drop.wrongPocket ? "headline-both-back" : "headline-queen-first");
    case "their-last-coin":
      return phrase("headline-their-last", { colour: otherColour(colour) });
    case "both-last-coins":
      return phrase(drop.striker ? "headline-both-striker" : "headline-both");
    default:
      return coinsHeadline(stroke);
  }
}

const WINS = {
  "board-won": "headline-board",
  "game-won": "headline-game",
  "match-won": "headline-match",
} as const;

/** At most 35 characters in English, names aside. `describeEvent` has the whole ruling. */
export function headline(event: CarromEvent, nameOf: NameOf, you?: Seat): Phrase {
  switch (event.type) {
    case "stroke":
      return strokeHeadline(event);
    case "tossed":
      return phrase("event-toss", playerIn(event.seat, nameOf, you));
    case "racked":
      return phrase("event-break", playerIn(event.seat, nameOf, you));
    case "placed":
      return phrase("headline-placed", { colour: event.colour });
    case "timed-out":
      return phrase("headline-timed-out");
    case "guide-set":
      return phrase(event.on ? "headline-guide-on" : "headline-guide-off");
    case "replay-offered":
      return phrase(event.offer === "blocked" ? "headline-blocked" : "headline-stuck");
    case "replayed":
      return phrase(event.gathers ? "headline-gathered" : "headline-replayed");
    case "slam":
      return phrase("headline-slam", { slam: SLAM_NAMES[event.slam] });
    case "time-up":
      return phrase(event.endsNow ? "headline-time-up" : "headline-last-round");
    case "time-called":
      return phrase(event.level ? "headline-level" : "headline-round-over");
    case "undone":
      return describeUndo(event);
    case "conceded":
      return phrase(
        event.claimed ? "headline-left" : "event-concede",
        playerIn(event.seat, nameOf, you),
      );
    case "abandoned":
      return phrase("headline-abandoned");
    case "board-won":
    case "game-won":
    case "match-won":
      if (event.practice) return phrase("event-finished");
      if (event.winners.length === 0) return phrase("headline-drawn");
      return phrase(WINS[event.type], teamIn(event.winners, nameOf, you));
  }
}
