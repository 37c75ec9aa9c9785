import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  carrom,
  type CarromState,
  type Edge,
  edgeOf,
  setupName,
  seatToMove,
} from "../../../carrom/index.ts";
import { mySeats, type Table, type TableView } from "../../../host/api/index.ts";
import { host } from "../../shell/host.ts";
import { useWakeLock } from "../../shell/wake-lock.ts";
import { DeadEnd } from "../../shell/masthead.tsx";
import { useTitle } from "../../shell/title.ts";
import { useTable, useView } from "../../shell/use-table.ts";
import { Board } from "../board/index.ts";
import { Frame, frameLayout } from "../frame/index.ts";
import { Actions, LineButtons } from "./actions.tsx";
import { GameClocks } from "./clock.tsx";
import { Details } from "./details.tsx";
import { Ending } from "./ending.tsx";
import { useFirstInstructions } from "./help.tsx";
import { type GameNews, LastRuling, NewsLine, waitingNews } from "./news.tsx";
import { CarromPresenter } from "./presenter.ts";
import { Strip } from "./strip.tsx";
import { Toolbar, turningBoard } from "./toolbar.tsx";
import { usePlayback } from "./use-playback.ts";
import { useTask } from "./use-task.ts";
import { coverPocketsOf, platesOf, seatName } from "./wording.ts";

const isGamePath = (path: string): boolean => path.startsWith("/carrom/t/");

/** Your own seat is at the bottom. A turning board faces whichever of yours was last on turn. */
function useBottomEdge(view: TableView<"carrom">, { setup, board, phase }: CarromState): Edge {
  const mine = mySeats(view);
  const facing = useRef(mine[0]);
  if (phase === "stroke" && mine.includes(board.seat)) facing.current = board.seat;
  return edgeOf(setup, (turningBoard.value ? facing.current : undefined) ?? mine[0] ?? 0);
}

function Screen({ table }: { table: Table<"carrom"> }): JSX.Element {
  const view = useView(table);
  const presenter = useMemo(() => new CarromPresenter(host, table), [table]);
  useLayoutEffect(() => presenter.follow(), [presenter]);
  const { playback, automatic } = usePlayback(table, presenter);
  const state = presenter.state.value;
  const log = presenter.log.value;
  const seat = seatToMove(state);
  const yourTurn = seat !== null && view.seats[seat]?.mine === true;
  const mayMove = yourTurn && !playback;
  const isWatchingAgain = presenter.again.value !== undefined;

  const { pieces, task, hint, askForHint } = useTask(table, presenter, () => automatic.hurry());
  const bottom = useBottomEdge(view, state);
  const instructions = useFirstInstructions(presenter, mayMove ? task : undefined);
  const problem = automatic.problem.value ?? presenter.problem.value;
  useTitle(`Carrom: ${setupName(view.setup)}`);
  useWakeLock(!view.finished);

  function latestNews(): GameNews | undefined {
    if (problem) return { tone: "problem", words: problem.message };
    if (isWatchingAgain) return { icon: "again", tone: "advice", words: "The last stroke again" };
    if (playback) return undefined;
    if (hint) return { icon: "hint", tone: "advice", words: hint.words };
    return waitingNews(view, state) ?? instructions;
  }
  const news = latestNews();
  const ruling = frameLayout.value === "wide" ? null : <LastRuling view={view} log={log} />;

  return (
    <Frame
      name="Game"
      back="/carrom"
      backSkips={isGamePath}
      buttons={<Toolbar table={table} state={state} yourTurn={yourTurn} />}
      actions={
        <Actions table={table} presenter={presenter} mayMove={mayMove} onHint={askForHint} />
      }
      strip={
        <Strip
          view={view}
          state={state}
          sunk={presenter.sunk.value}
          clocks={<GameClocks view={view} presenter={presenter} yourTurn={yourTurn} />}
        />
      }
      line={news ? <NewsLine news={news} /> : ruling}
      lineButtons={
        <LineButtons table={table} presenter={presenter} mayMove={mayMove} problem={problem} />
      }
      rest={<Details view={view} state={state} log={log} news={news} />}
      restTitle="The game so far"
    >
      <Board
        pieces={pieces}
        bottom={bottom}
        task={task}
        playback={playback}
        coverPockets={playback ? undefined : coverPocketsOf(state)}
        plates={platesOf(state, (each) => seatName(view, each))}
      />
      <Ending table={table} state={state} log={log} isHidden={isWatchingAgain} />
    </Frame>
  );
}

export function Game({ tableId }: { tableId: string }): JSX.Element | null {
  const table = useTable(host, "carrom", carrom, tableId);
  if (!table) return null;
  if (!table.ok) return <DeadEnd title="This game can't be opened">{table.error.message}</DeadEnd>;
  return <Screen table={table.value} />;
}
