import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  carrom,
  type CarromState,
  describe,
  type Edge,
  edgeOf,
  ruleSetName,
  seatToMove,
} from "../../../carrom/index.ts";
import { mySeats, type Table, type TableView } from "../../../host/api/index.ts";
import { namesOf, sitterName } from "../../friends/sitters.ts";
import { host } from "../../shell/host.ts";
import { DeadEnd } from "../../shell/masthead.tsx";
import { useTitle } from "../../shell/title.ts";
import { useTable, useView } from "../../shell/use-table.ts";
import { Board, type Playback, useInstructions } from "../board/index.ts";
import { chooseMove, useHint } from "../thinking/index.ts";
import { Actions } from "./actions.tsx";
import { AutomaticMoves } from "./automatic-moves.ts";
import { Ending } from "./ending.tsx";
import { CarromPresenter, type GameProblem } from "./presenter.ts";
import { Sides } from "./sides.tsx";
import { fastComputer, Toolbar, turningBoard } from "./toolbar.tsx";
import { Standings, Turn } from "./turn.tsx";
import { useTask } from "./use-task.ts";
import { namesAtEntry, platesOf } from "./wording.ts";
import "./game.css";
import "./panel.css";

const FAST_PACE = 2.5;
const FLOWER_INSTRUCTIONS = " The round arrows turn the flower.";

/** Your own seat is at the bottom. A turning board faces whichever of yours was last on turn. */
function useBottomEdge(view: TableView<"carrom">, { setup, board, phase }: CarromState): Edge {
  const mine = mySeats(view);
  const facing = useRef(mine[0]);
  if (phase === "stroke" && mine.includes(board.seat)) facing.current = board.seat;
  return edgeOf(setup, (turningBoard.value ? facing.current : undefined) ?? mine[0] ?? 0);
}

function playbackOf(
  presenter: CarromPresenter,
  { seats, setup, state }: TableView<"carrom">,
): Playback | undefined {
  const stroke = presenter.stroke.value;
  if (!stroke) return undefined;
  const isComputer = seats[stroke.seat]?.kind === "computer";
  return {
    strike: stroke.strike,
    rested: stroke.rested,
    windUp: isComputer
      ? { edge: edgeOf(setup, stroke.seat), guide: state.guides[stroke.seat] ?? false }
      : undefined,
    pace: isComputer && fastComputer.value ? FAST_PACE : 1,
    onPocket: (colour) => presenter.sink(colour),
    onEnd: () => presenter.finish(stroke),
  };
}

/** It is always on the page, so that a screen reader speaks what is put in it. */
function ProblemLine({ problem }: { problem: GameProblem | undefined }): JSX.Element {
  return (
    <div class="game-problem" role="alert">
      {problem && <p>{problem.message}</p>}
      {problem?.retry && (
        <button type="button" class="button primary" onClick={problem.retry}>
          Try again
        </button>
      )}
    </div>
  );
}

function Screen({ table }: { table: Table<"carrom"> }): JSX.Element {
  const view = useView(table);
  const presenter = useMemo(() => new CarromPresenter(host, table), [table]);
  const automatic = useMemo(
    () => new AutomaticMoves(table, { stroke: presenter.stroke, isFast: fastComputer, chooseMove }),
    [presenter],
  );
  useLayoutEffect(() => presenter.follow(), [presenter]);
  useLayoutEffect(() => automatic.start(), [automatic]);
  const state = presenter.state.value;
  const seat = seatToMove(state);
  const yourTurn = seat !== null && view.seats[seat]?.mine === true;
  const mayMove = yourTurn && !presenter.stroke.value;
  const nameOf = namesOf(view.seats);

  const [hint, askForHint] = useHint(state);
  const { pieces, task } = useTask(table, presenter, hint?.strike);
  const bottom = useBottomEdge(view, state);
  const mayTurnFlower = mayMove && state.board.flowerTurns && !view.finished;
  const instructions = useInstructions(task) + (mayTurnFlower ? FLOWER_INSTRUCTIONS : "");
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
        {mySeats(view).length === 0 && <p class="game-watching">You are watching this game.</p>}
        <ProblemLine problem={automatic.problem.value ?? presenter.problem.value} />
        <Sides view={view} state={state} sunk={presenter.sunk.value} />
        <Standings state={state} nameOf={nameOf} />
        <ol class="game-log" aria-label="Rulings, latest first" tabIndex={0}>
          {presenter.log.value.toReversed().map(({ key, entryNumber, event }) => (
            <li key={key}>{describe(event, namesAtEntry(view, entryNumber))}</li>
          ))}
        </ol>
        <p class={`game-instructions ${hint ? "hinted" : ""}`}>{hint?.words ?? instructions}</p>
        <Actions
          table={table}
          state={state}
          yourTurn={mayMove}
          isSending={presenter.isUnconfirmed.value}
          onHint={askForHint}
        />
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
