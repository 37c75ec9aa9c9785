import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import {
  awaitsToss,
  colourOf,
  seatToMove,
  sideOf,
  type CarromState,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { namesOf } from "../../friends/sitters.ts";
import { announce } from "../../shell/messages.tsx";
import { CoinPicture } from "../board/index.ts";
import { Clock } from "./clock.tsx";
import { hasColours, sideName } from "./names.ts";
import type { CarromView } from "./types.ts";

function heading(state: CarromState, seat: Seat | null, name: string): string {
  if (seat === null) return "Game over";
  if (awaitsToss(state)) return "The toss";
  if (state.phase === "rack" && state.match.game.boards.length > 0) return "Board over";
  if (state.phase === "due") return "A due comes back";
  return `${hasColours(state) ? sideName(state, sideOf(seat)) : name}'s turn`;
}

function doing({ phase, board }: CarromState): string {
  if (phase === "due") return "to place it";
  if (phase === "rack" || board.breakTries !== null) return "to break";
  return board.queen.status === "awaiting-cover" ? "to cover the queen" : "to strike";
}

function whoActs(view: CarromView, state: CarromState, seat: Seat): string {
  const sitter = view.seats[seat];
  const name = namesOf(view.seats)(seat);
  if (sitter?.kind === "open") return "Waiting for a friend to take this seat";
  if (sitter?.kind === "person" && !sitter.present && !sitter.mine)
    return `Waiting for ${name}, who is away`;
  const isOnlyMe = sitter?.mine && mySeats(view).length === 1;
  return `${name}${isOnlyMe ? " (you)" : ""} ${doing(state)}`;
}

interface TurnProps {
  view: CarromView;
  state: CarromState;
  yourTurn: boolean;
}

export function Turn({ view, state, yourTurn }: TurnProps): JSX.Element {
  const seat = seatToMove(state);
  const { phase, board, setup } = state;
  const title = heading(state, seat, namesOf(view.seats)(seat ?? 0));
  const line = seat === null ? "" : whoActs(view, state, seat);
  const isInPlay = phase === "stroke" || phase === "due";
  const colour = board.toPlace[0]?.colour ?? colourOf(board, sideOf(board.seat));

  useEffect(() => {
    if (isInPlay) announce(`${title}. ${line}.`);
  }, [seat, phase]);

  return (
    <div class="game-turn">
      <CoinPicture colour={isInPlay && hasColours(state) ? colour : "queen"} />
      <div>
        <h1>{title}</h1>
        <p class="soft">{line}</p>
      </div>
      {setup.rules.clock !== null && isInPlay && (
        <Clock clock={view.clock} seconds={setup.rules.clock} yourTurn={yourTurn} />
      )}
    </div>
  );
}
