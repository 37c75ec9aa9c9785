// The panel's lines on where the game stands: whose turn it is, the clock, the board and the queen.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  awaitsToss,
  type CarromState,
  colourOf,
  gamesWon,
  halfThePoints,
  type NameOf,
  ruleSetName,
  seatToMove,
  sideOf,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import {
  ABSENT_PLAYER_MS,
  type ClockView,
  mySeats,
  type TableView,
} from "../../../host/api/index.ts";
import { namesOf } from "../../friends/sitters.ts";
import { announce } from "../../shell/messages.tsx";
import { CoinPicture } from "../board/index.ts";
import { hasColours, sideName, teamName } from "./wording.ts";

const HURRY_SECONDS = 5;

interface ClockProps {
  clock: ClockView | null;
  /** The time allowed for a stroke. */
  seconds: number;
  yourTurn: boolean;
}

/** The host keeps the deadline; this only counts down to it. */
function Clock({ clock, seconds, yourTurn }: ClockProps): JSX.Element {
  const heardAt = useMemo(() => performance.now(), [clock]);
  const [, setTicks] = useState(0);
  const elapsed = clock?.running ? performance.now() - heardAt : 0;
  const remaining = Math.max(0, (clock?.remaining ?? Infinity) - elapsed);
  const shown = Math.min(seconds, Math.ceil(remaining / 1000));
  const isHurried = shown <= HURRY_SECONDS;

  useEffect(() => {
    if (!clock?.running || remaining === 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (remaining % 1000) + 1);
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (isHurried && yourTurn) announce(`${shown} seconds left.`);
  }, [isHurried]);

  return (
    <div
      class={`game-clock ${isHurried ? "hurried" : ""} ${clock?.running ? "" : "paused"}`}
      style={{ "--left": shown / seconds }}
      role="timer"
      aria-label={clock?.running ? "Seconds left" : "The clock is paused"}
    >
      {shown}
    </div>
  );
}

function heading(state: CarromState, seat: Seat | null, name: string): string {
  if (seat === null) return "Game over";
  if (awaitsToss(state)) return "The toss";
  if (state.phase === "rack" && state.match.game.boards.length > 0) return "Board over";
  if (state.phase === "due") return "A due comes back";
  return `${hasColours(state) ? sideName(state, sideOf(state.setup, seat)) : name}'s turn`;
}

function doing({ phase, board }: CarromState): string {
  if (phase === "due") return "to place it";
  if (phase === "rack" || board.breakTries !== null) return "to break";
  return board.queen.status === "awaiting-cover" ? "to cover the queen" : "to strike";
}

function whoActs(view: TableView<"carrom">, state: CarromState, seat: Seat): string {
  const sitter = view.seats[seat];
  const name = namesOf(view.seats)(seat);
  if (sitter?.kind === "open") return "Waiting for a friend to take this seat";
  if (sitter?.kind === "person" && !sitter.present && !sitter.mine) {
    const wait = `Wait ${ABSENT_PLAYER_MS / 60_000} minutes, then go on.`;
    const advice = sitter.hasLeft ? "See Friends to go on." : wait;
    return `${name} is away. ${mySeats(view).length > 0 ? advice : ""}`;
  }
  const isOnlyMe = sitter?.mine && mySeats(view).length === 1;
  return `${name}${isOnlyMe ? " (you)" : ""} ${doing(state)}`;
}

interface TurnProps {
  view: TableView<"carrom">;
  state: CarromState;
  yourTurn: boolean;
}

export function Turn({ view, state, yourTurn }: TurnProps): JSX.Element {
  const seat = seatToMove(state);
  const { phase, board, setup } = state;
  const title = heading(state, seat, namesOf(view.seats)(seat ?? 0));
  const line = seat === null ? "" : whoActs(view, state, seat);
  const isInPlay = phase === "stroke" || phase === "due";
  const colour = board.toPlace[0]?.colour ?? colourOf(board, sideOf(state.setup, board.seat));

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

function progress(state: CarromState): string[] {
  const { setup, match, phase } = state;
  const { games, gameBoards } = setup.rules;
  if (!hasColours(state)) return [ruleSetName(setup), `past ${halfThePoints(setup.rules)} wins`];
  if (gameBoards === 1) return [ruleSetName(setup)];
  const isInPlay = phase === "stroke" || phase === "due";
  const board = Math.max(1, match.game.boards.length + (isInPlay ? 1 : 0));
  return [
    board > gameBoards ? "Extra board" : `Board ${board} of ${gameBoards}`,
    ...(games > 1 ? [`games ${gamesWon(match).join("–")}`] : []),
  ];
}

function queenWords(state: CarromState, nameOf: NameOf): string {
  const { queen } = state.board;
  if (!("side" in queen)) return queen.status === "on-board" ? "Queen on the board" : "";
  if (queen.status === "awaiting-cover") return "Queen awaits cover";
  const { side } = queen;
  return `Queen: ${hasColours(state) ? sideName(state, side) : teamName(state, side, nameOf)}`;
}

/** How far the match has come, and the queen's state. */
export function Standings({ state, nameOf }: { state: CarromState; nameOf: NameOf }): JSX.Element {
  return (
    <p class="game-standings soft small">
      <span>{progress(state).join(" · ")}</span>
      <span>{queenWords(state, nameOf)}</span>
    </p>
  );
}
