// Events, hints, warnings and rule sets in words.
import { listed, type Seat } from "../../core/index.ts";
import {
  type CarromEvent,
  type CarromSetup,
  type CarromState,
  foulOf,
  type Slam,
  type RuleSet,
  ruleSetOf,
} from "../rules/index.ts";
import { describeStroke, spelled } from "./describe-stroke.ts";
import type { Hint, ShotKind } from "../computer/index.ts";
import type { Strike } from "../board.ts";
import { english, type Words } from "../../words/index.ts";

export type NameOf = (seat: Seat) => string;

type WinEvent = Extract<CarromEvent, { winners: unknown }>;

/** "You win", "Ann wins", "You and Cy win". */
export function whoWins(winners: readonly Seat[], nameOf: NameOf, you?: Seat): string {
  const others = winners.filter((seat) => seat !== you).map(nameOf);
  if (others.length < winners.length) return `${listed(["You", ...others])} win`;
  return `${listed(others)} ${others.length > 1 ? "win" : "wins"}`;
}

function describeWin(event: WinEvent, nameOf: NameOf, you?: Seat): string {
  const { type, winners, scores } = event;
  const [won, lost, third] = scores;
  if (event.practice) return "The board is finished.";
  if (winners.length === 0) {
    return third === undefined
      ? `The board is drawn, ${won} all.`
      : `The board is drawn: two or more have ${won}.`;
  }
  const who = whoWins(winners, nameOf, you);
  if (type === "match-won") return `${who} the match, ${won} games to ${lost}.`;
  if (type === "game-won") return `${who} the game, ${won} to ${lost}.`;
  if (third !== undefined) return `${who} the board, ${won} to ${lost} and ${third}.`;
  if (lost > 0) return `${who} the board, ${won} to ${lost}.`;
  const win = `${who} the board, for ${won} ${won === 1 ? "point" : "points"}`;
  return event.queenUncovered ? `${win}: nobody scores the uncovered queen.` : `${win}.`;
}

export const QUEEN_UNCOVERED: Words = "The queen was not covered, so nobody scores her.";

export function describeUndo({ ending }: Extract<CarromEvent, { type: "undone" }>): string {
  if (ending === "conceded") return "The concession is taken back.";
  return ending ? "The game goes on after all." : "The stroke is taken back.";
}

export const SLAM_NAMES: Readonly<Record<Slam, Words>> = {
  white: "White slam",
  black: "Black slam",
  sweep: "Clean sweep",
};

function describeSlam(
  { slam, coins }: Extract<CarromEvent, { type: "slam" }>,
  name: string,
): string {
  if (slam === "white")
    return `A white slam: ${name} pocketed all nine and the queen in the first turn.`;
  if (slam === "black")
    return `A black slam: ${name} pocketed every black left in black's first turn.`;
  return `A clean sweep: ${name} finished a board of ${spelled(coins, "coin")} in one turn.`;
}

type SeatEvent = Exclude<Extract<CarromEvent, { seat: Seat }>, { type: "stroke" }>;

/** What a player did, said to that player. Undefined where the words name nobody. */
function describeToPlayer(event: SeatEvent): string | undefined {
  switch (event.type) {
    case "tossed":
      return "You win the toss.";
    case "racked":
      if (event.board === 1) return "You break.";
      if (event.extra) return "The scores are level: you break an extra board.";
      return `Board ${event.board}: you break, and play white.`;
    case "placed":
      return `You put a ${event.colour} back on the board.`;
    case "timed-out":
      return `You ran out of time: ${event.queenReturns ? "the queen comes back, and " : ""}your turn ends.`;
    case "guide-set":
      return `You turn the aim guide ${event.on ? "on" : "off"}.`;
    case "replayed":
      return event.gathers ? undefined : "You have the board replayed from the flower.";
    case "slam":
      return describeSlam(event, "you");
    case "conceded":
      return event.claimed ? "You left, and the win is claimed." : "You concede.";
    case "abandoned":
      return undefined;
  }
}

function describeOffer({
  offer,
  turns,
  gathers,
}: Extract<CarromEvent, { offer: unknown }>): string {
  if (offer === "blocked") {
    return gathers
      ? "Coins leave the striker no legal place, so they must go back to the middle."
      : "Coins leave the striker no legal place, so the board must be replayed.";
  }
  return gathers
    ? `No coin has gone in for ${turns} turns, so the coins left may go back to the middle.`
    : `No coin has gone in for ${turns} turns, so the board may be replayed.`;
}

/** One line for the log and the screen reader. It says "you" for the seat `you`. */
export function describeEvent(event: CarromEvent, nameOf: NameOf, you?: Seat): Words {
  const toPlayer =
    "seat" in event && event.seat === you && event.type !== "stroke" && describeToPlayer(event);
  if (toPlayer) return toPlayer;
  switch (event.type) {
    case "stroke":
      return describeStroke(event, event.seat === you ? null : nameOf(event.seat));
    case "tossed":
      return `${nameOf(event.seat)} wins the toss.`;
    case "racked":
      if (event.board === 1) return `${nameOf(event.seat)} breaks.`;
      if (event.extra) return `The scores are level: ${nameOf(event.seat)} breaks an extra board.`;
      return `Board ${event.board}: ${nameOf(event.seat)} breaks, and plays white.`;
    case "placed":
      return `${nameOf(event.seat)} puts a ${event.colour} back on the board.`;
    case "timed-out":
      return `${nameOf(event.seat)} ran out of time: ${event.queenReturns ? "the queen comes back, and " : ""}the turn passes.`;
    case "guide-set":
      return `${nameOf(event.seat)} turns the aim guide ${event.on ? "on" : "off"}.`;
    case "replay-offered":
      return describeOffer(event);
    case "replayed":
      return event.gathers
        ? "The coins left go back to the middle."
        : `${nameOf(event.seat)} has the board replayed from the flower.`;
    case "slam":
      return describeSlam(event, nameOf(event.seat));
    case "time-up":
      return event.endsNow
        ? "Time is up, so the leader wins."
        : "Time is up: this round is played out, and then the leader wins.";
    case "time-called":
      return event.level
        ? "The scores are level, so there is one more round."
        : "The last round is over, and the board is scored as it stands.";
    case "undone":
      return describeUndo(event);
    case "conceded":
      return event.claimed
        ? `${nameOf(event.seat)} has left, and the win is claimed.`
        : `${nameOf(event.seat)} concedes.`;
    case "abandoned":
      return "The game was ended with no result.";
    case "board-won":
    case "game-won":
    case "match-won":
      return describeWin(event, nameOf, you);
  }
}

export function describe(event: CarromEvent, nameOf: NameOf, you?: Seat): string {
  return english(describeEvent(event, nameOf, you));
}

const SHOTS: Record<ShotKind, string> = {
  direct: "Try this.",
  cut: "Try this.",
  rebound: "Bounce the striker.",
  double: "Bounce the coin.",
  combination: "Hit coin with coin.",
  scatter: "Hit into the coins.",
};

/** A few hundred trials can't show that anything is certain, or impossible. */
export function chanceOf({ chance }: Pick<Hint, "chance">): Words {
  const percent = Math.round(chance * 100);
  if (percent === 0) return "under 1%";
  return percent === 100 ? "over 99%" : `${percent}%`;
}

export function describeHint(hint: Pick<Hint, "kind" | "chance">): Words {
  return `${SHOTS[hint.kind]} Chance: ${english(chanceOf(hint))}.`;
}

/** Why the stroke that is being lined up would be a foul, if it would. */
export function foulWarning(state: CarromState, strike: Strike): Words | undefined {
  const foul = foulOf(state, strike);
  if (foul === undefined) return undefined;
  if (foul === "direct-hit")
    return "A direct hit behind your line is a foul: bounce off the frame first.";
  return state.setup.practice
    ? "A back shot is a foul: it costs a coin."
    : "A back shot is a foul: it costs a coin and the turn.";
}

export const RULE_SET_NAMES: Readonly<Record<RuleSet, Words>> = {
  quick: "Quick",
  family: "Family",
  tournament: "Tournament",
  freestyle: "Freestyle",
  "disc-pool": "Disc pool",
};

export function ruleSetName({ rules }: CarromSetup): Words {
  return RULE_SET_NAMES[ruleSetOf(rules)];
}

/** What the players call their rules, or else the rule set's name. */
export function setupName(setup: CarromSetup): Words {
  return setup.houseName ?? ruleSetName(setup);
}
