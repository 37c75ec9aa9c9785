// Events, hints, warnings and rule sets in words.
import { listed, type Seat } from "../../core/index.ts";
import {
  type CarromEvent,
  type CarromSetup,
  type CarromState,
  edgeOf,
  isBackShot,
  type RuleSet,
  ruleSetOf,
} from "../rules/index.ts";
import { describeStroke } from "./describe-stroke.ts";
import type { Hint, ShotKind } from "../computer/index.ts";
import type { Strike } from "../board.ts";

export type NameOf = (seat: Seat) => string;

type WinEvent = Extract<CarromEvent, { winners: unknown }>;

function describeWin({ type, winners, scores: [won, lost] }: WinEvent, nameOf: NameOf): string {
  if (winners.length === 0) return `The board is drawn, ${won} all.`;
  const who = `${listed(winners.map(nameOf))} ${winners.length > 1 ? "win" : "wins"}`;
  if (type === "match-won") return `${who} the match, ${won} games to ${lost}.`;
  if (type === "game-won") return `${who} the game, ${won} to ${lost}.`;
  if (lost > 0) return `${who} the board, ${won} to ${lost}.`;
  return `${who} the board, for ${won} ${won === 1 ? "point" : "points"}.`;
}

/** One line for the log and the screen reader. */
export function describe(event: CarromEvent, nameOf: NameOf): string {
  switch (event.type) {
    case "stroke":
      return describeStroke(event, nameOf(event.seat));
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
      return event.offer === "blocked"
        ? "Coins leave the striker no legal place, so the board must be replayed."
        : `No coin has gone in for ${event.turns} turns, so the board may be replayed.`;
    case "replayed":
      return `${nameOf(event.seat)} has the board replayed from the flower.`;
    case "slam":
      return `${nameOf(event.seat)} clears the board in one turn.`;
    case "time-up":
    case "time-called":
      return "Time is up.";
    case "undone":
      return "The stroke is taken back.";
    case "conceded":
      return event.claimed
        ? `${nameOf(event.seat)} has left, and the win is claimed.`
        : `${nameOf(event.seat)} concedes.`;
    case "abandoned":
      return "The game was ended with no result.";
    case "board-won":
    case "game-won":
    case "match-won":
      return describeWin(event, nameOf);
  }
}

const SHOTS: Record<ShotKind, string> = {
  direct: "a straight pot",
  cut: "a cut",
  rebound: "a rebound off the frame",
  double: "a double, the coin off the frame",
  combination: "one coin onto another",
  scatter: "a stroke into the coins",
};

/** A few hundred trials can't show that anything is certain, or impossible. */
export function chanceOf({ chance }: Pick<Hint, "chance">): string {
  const percent = Math.round(chance * 100);
  if (percent === 0) return "under 1%";
  return percent === 100 ? "over 99%" : `${percent}%`;
}

export function describeHint(hint: Pick<Hint, "kind" | "chance">): string {
  return `Hint: ${SHOTS[hint.kind]}. Its chance in a steady hand: ${chanceOf(hint)}.`;
}

/** Why the stroke that is being lined up would be a foul, if it would. */
export function foulWarning({ setup, board }: CarromState, strike: Strike): string | undefined {
  const isFoul = !setup.rules.backShotsAllowed && isBackShot(edgeOf(setup, board.seat), strike);
  return isFoul ? "A back shot is a foul: it costs a coin and the turn." : undefined;
}

export const RULE_SET_NAMES: Readonly<Record<RuleSet, string>> = {
  quick: "Quick",
  family: "Family",
  tournament: "Tournament",
  freestyle: "Freestyle",
  "disc-pool": "Disc pool",
};

export function ruleSetName({ rules }: CarromSetup): string {
  return RULE_SET_NAMES[ruleSetOf(rules)];
}
