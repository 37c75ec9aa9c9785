// Events in words, in full.
import type { Seat } from "../../core/index.ts";
import { english, type Phrase, phrase, type Words } from "../../words/index.ts";
import type { CarromEvent } from "../rules/index.ts";
import { type Account, joinedInEnglish } from "./account.ts";
import { describeStroke, queenComesBack } from "./describe-stroke.ts";
import { type NameOf, type Player, playerIn, type Team, teamIn } from "./players.ts";

type EventWith<Fields> = Extract<CarromEvent, Fields>;

function describeWin(event: EventWith<{ winners: unknown }>, team: Team): Phrase | Account {
  const { type, winners, scores } = event;
  const [won, lost, third] = scores;
  if (event.practice) return phrase("event-finished");
  if (winners.length === 0) {
    return phrase(third === undefined ? "event-drawn" : "event-drawn-three", { score: won });
  }
  if (type === "match-won") return phrase("event-match", { ...team, won, lost });
  if (type === "game-won") return phrase("event-game", { ...team, won, lost });
  if (third !== undefined) return phrase("event-board-three", { ...team, won, lost, third });
  if (lost > 0) return phrase("event-board", { ...team, won, lost });
  const win = phrase("event-board-points", { ...team, won });
  return event.queenUncovered ? [win, [phrase("event-uncovered")]] : win;
}

export const QUEEN_UNCOVERED: Phrase = phrase("ruling-uncovered");

export function describeUndo({ ending }: EventWith<{ type: "undone" }>): Phrase {
  if (ending === "conceded") return phrase("event-undo-concession");
  return phrase(ending ? "event-undo-ending" : "event-undo");
}

function describeOffer({ offer, turns, gathers }: EventWith<{ offer: unknown }>): Phrase {
  return offer === "blocked"
    ? phrase(gathers ? "event-blocked-gather" : "event-blocked-replay")
    : phrase(gathers ? "event-stuck-gather" : "event-stuck-replay", { turns });
}

function describeTimeout(queenReturns: boolean, player: Player): Account {
  const turn =
    player.who === "you" ? phrase("ruling-turn-ends", player) : phrase("ruling-turn-passes");
  return [phrase("event-timed-out", player), queenReturns ? [queenComesBack(), turn] : [turn]];
}

/** An event for the log and the screen reader. It says "you" for the seat `you`. */
export function describeEvent(event: CarromEvent, nameOf: NameOf, you?: Seat): Words {
  const player = ({ seat }: { seat: Seat }): Player => playerIn(seat, nameOf, you);
  switch (event.type) {
    case "stroke":
      return describeStroke(event, player(event));
    case "tossed":
      return phrase("event-toss", player(event));
    case "racked":
      if (event.board === 1) return phrase("event-break", player(event));
      if (event.extra) return phrase("event-break-extra", player(event));
      return phrase("event-break-board", { ...player(event), board: event.board });
    case "placed":
      return phrase(
        event.colour === "white" ? "event-put-white" : "event-put-black",
        player(event),
      );
    case "timed-out":
      return describeTimeout(event.queenReturns, player(event));
    case "guide-set":
      return phrase(event.on ? "event-guide-on" : "event-guide-off", player(event));
    case "replay-offered":
      return describeOffer(event);
    case "replayed":
      return event.gathers ? phrase("event-gathered") : phrase("event-replayed", player(event));
    case "slam":
      return event.slam === "sweep"
        ? phrase("event-sweep", { ...player(event), count: event.coins })
        : phrase(event.slam === "white" ? "event-white-slam" : "event-black-slam", player(event));
    case "time-up":
      return phrase(event.endsNow ? "event-time-up" : "event-last-round");
    case "time-called":
      return phrase(event.level ? "event-extra-round" : "event-round-over");
    case "undone":
      return describeUndo(event);
    case "conceded":
      return phrase(event.claimed ? "event-claimed" : "event-concede", player(event));
    case "abandoned":
      return phrase("event-abandoned");
    case "board-won":
    case "game-won":
    case "match-won":
      return describeWin(event, teamIn(event.winners, nameOf, you));
  }
}

/** An event as one English sentence, for programs. It says "you" for the seat `you`. */
export function describe(event: CarromEvent, nameOf: NameOf, you?: Seat): string {
  // A program in plain JavaScript may name its players with numbers.
  const words = describeEvent(event, (seat) => String(nameOf(seat) as unknown), you);
  return joinedInEnglish(words, english);
}
