import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { carrom, setupName, seatToMove } from "../../../carrom/index.ts";
import type { Table } from "../../../host/api/index.ts";
import { say, t } from "../../language/words.ts";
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
import { matchWords, tournamentPath } from "./match-link.tsx";
import { type GameNews, LastRuling, NewsLine, waitingNews } from "./news.tsx";
import { CarromPresenter } from "./presenter.ts";
import { Strip } from "./strip.tsx";
import { Toolbar } from "./toolbar.tsx";
import { facingPlates, useBottomEdge } from "./turning.tsx";
import { usePlayback } from "./use-playback.ts";
import { useTask } from "./use-task.ts";
import { coverPocketsOf, problemWords } from "./wording.ts";

const isGamePath = (path: string): boolean => path.startsWith("/carrom/t/");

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
  const match = matchWords(view);
  useTitle(match ?? t("game-title", { rules: setupName(view.setup) }));
  useWakeLock(!view.finished);

  function latestNews(): GameNews | undefined {
    if (problem) return { tone: "problem", words: problemWords(problem) };
    if (isWatchingAgain) return { icon: "again", tone: "advice", words: t("game-stroke-again") };
    if (playback) return undefined;
    if (hint) return { icon: "hint", tone: "advice", words: hint.words };
    const isFirstStroke = !view.finished && log.every(({ event }) => event.type !== "stroke");
    const opening =
      match && isFirstStroke && frameLayout.value !== "wide" ? { words: match } : undefined;
    return waitingNews(view, state) ?? instructions ?? opening;
  }
  const news = latestNews();
  // A ruling that a hint has replaced is old news once the hint goes.
  const replaced = useRef<string | undefined>(undefined);
  if (hint) replaced.current = log.at(-1)?.key;
  const isRulingShown = frameLayout.value !== "wide" && replaced.current !== log.at(-1)?.key;
  const ruling = isRulingShown && <LastRuling view={view} log={log} />;

  return (
    <Frame
      name={t("game-bar")}
      back={tournamentPath(view) ?? "/carrom"}
      backSkips={isGamePath}
      buttons={<Toolbar table={table} state={state} yourTurn={yourTurn} />}
      actions={
        <Actions table={table} presenter={presenter} mayMove={mayMove} onHint={askForHint} />
      }
      strip={
        <Strip
          view={view}
          state={state}
          sunk={presenter.sunk}
          clocks={<GameClocks view={view} presenter={presenter} yourTurn={yourTurn} />}
        />
      }
      line={news ? <NewsLine news={news} /> : ruling}
      lineButtons={
        <LineButtons table={table} presenter={presenter} mayMove={mayMove} problem={problem} />
      }
      rest={<Details view={view} state={state} log={log} news={news} />}
      restTitle={t("game-so-far")}
    >
      <Board
        pieces={pieces}
        bottom={bottom}
        task={task}
        playback={playback}
        coverPockets={playback ? undefined : coverPocketsOf(state)}
        plates={facingPlates(view, state)}
      />
      <Ending table={table} state={state} log={log} isHidden={isWatchingAgain} />
    </Frame>
  );
}

export function Game({ tableId }: { tableId: string }): JSX.Element | null {
  const table = useTable(host, "carrom", carrom, tableId);
  if (!table) return null;
  if (!table.ok) return <DeadEnd title={t("game-cannot-open")}>{say(table.error)}</DeadEnd>;
  return <Screen table={table.value} />;
}
