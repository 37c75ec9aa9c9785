import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  carrom,
  describe,
  edgeOf,
  ruleSetName,
  seatToMove,
  type CarromState,
  type Edge,
} from "../../../carrom/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { namesOf, sitterName } from "../../friends/sitters.ts";
import { DeadEnd } from "../../shell/masthead.tsx";
import { host } from "../../shell/host.ts";
import { useTitle } from "../../shell/title.ts";
import { useTable, useView } from "../../shell/use-table.ts";
import { Board, useInstructions, type Playback } from "../board/index.ts";
import { Actions } from "./actions.tsx";
import { Ending } from "./ending.tsx";
import { platesOf } from "./names.ts";
import { Presenter } from "./presenter.ts";
import { fastComputer, turningBoard } from "./settings.tsx";
import { Sides } from "./sides.tsx";
import { Standings } from "./standings.tsx";
import { Toolbar } from "./toolbar.tsx";
import { Turn } from "./turn.tsx";
import type { CarromTable, CarromView } from "./types.ts";
import { useAutomaticMoves } from "./use-automatic-moves.ts";
import { useHint } from "./use-hint.ts";
import { useTask } from "./use-task.ts";
import "./game.css";
import "./panel.css";

const FAST_PACE = 2.5;
const FLOWER_INSTRUCTIONS = " The round arrows turn the flower.";

/** Your own seat is at the bottom. A turning board faces whichever of yours was last on turn. */
function useBottomEdge(view: CarromView, { setup, board, phase }: CarromState): Edge {
  const mine = mySeats(view);
  const facing = useRef(mine[0]);
  if (phase === "stroke" && mine.includes(board.seat)) facing.current = board.seat;
  return edgeOf(setup, (turningBoard.value ? facing.current : undefined) ?? mine[0] ?? 0);
}

function playbackOf(
  presenter: Presenter,
  { seats, setup, state }: CarromView,
): Playback | undefined {
  const stroke = presenter.stroke.value;
  if (!stroke) return undefined;
  const isComputer = seats[stroke.seat]?.kind === "computer";
  return {
    strike: stroke.strike,
    rested: stroke.outcome,
    windUp: isComputer
      ? { edge: edgeOf(setup, stroke.seat), guide: state.guides[stroke.seat] ?? false }
      : undefined,
    pace: isComputer && fastComputer.value ? FAST_PACE : 1,
    onPocket: (colour) => presenter.sink(colour),
    onEnd: () => presenter.finish(stroke),
  };
}

function Screen({ table }: { table: CarromTable }): JSX.Element {
  const view = useView(table);
  const presenter = useMemo(() => new Presenter(table), [table]);
  useLayoutEffect(() => presenter.follow(), [presenter]);
  const { state, lastEntry } = presenter.shown.value;
  const isCaughtUp = lastEntry === view.lastEntry;
  const seat = seatToMove(state);
  const yourTurn = seat !== null && view.seats[seat]?.mine === true;
  const mayMove = yourTurn && isCaughtUp;
  const nameOf = namesOf(view.seats);

  const [hint, askForHint] = useHint(state);
  const { pieces, task } = useTask(table, state, hint?.strike);
  const bottom = useBottomEdge(view, state);
  const mayTurnFlower = mayMove && state.board.flowerTurns && !view.finished;
  const instructions = useInstructions(task) + (mayTurnFlower ? FLOWER_INSTRUCTIONS : "");
  useAutomaticMoves(table, isCaughtUp);
  useTitle(`Carrom: ${ruleSetName(view.setup)}`);

  return (
    <main class="game">
      <Toolbar table={table} yourTurn={yourTurn} />
      <div class="game-board">
        <Board
          pieces={pieces}
          bottom={bottom}
          task={task}
          playback={playbackOf(presenter, view)}
          plates={platesOf(state, (each) => sitterName(view.seats, each))}
        />
        <Ending table={table} state={state} log={presenter.log.value} />
      </div>
      <section class="game-panel" aria-label="The game so far">
        <Turn view={view} state={state} yourTurn={mayMove} />
        <Sides view={view} state={state} sunk={presenter.sunk.value} />
        <Standings state={state} nameOf={nameOf} />
        <ol class="game-log" aria-label="Rulings, latest first" tabIndex={0}>
          {presenter.log.value.toReversed().map(({ key, event }) => (
            <li key={key}>{describe(event, nameOf)}</li>
          ))}
        </ol>
        <p class={`game-instructions ${hint ? "hinted" : ""}`}>{hint?.words ?? instructions}</p>
        <Actions table={table} state={state} yourTurn={mayMove} onHint={askForHint} />
      </section>
    </main>
  );
}

export function Game({ tableId }: { tableId: string }): JSX.Element | null {
  const table = useTable(host, "carrom", carrom, tableId);
  if (!table) return null;
  if (!table.ok) return <DeadEnd title="This game can't be opened">{table.error.message}</DeadEnd>;
  return <Screen table={table.value} />;
}
