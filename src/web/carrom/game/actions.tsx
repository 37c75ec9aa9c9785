// What the player can do besides striking: a hint, an undo, watching again, and the ways on.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { earlyEndOf, replayOffer } from "../../../carrom/index.ts";
import { mySeats, type Table, undoReach } from "../../../host/api/index.ts";
import { t } from "../../language/words.ts";
import { Confirm, Dialog } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { succeeded } from "../../shell/messages.tsx";
import { useView } from "../../shell/use-table.ts";
import { ActionButton, returnFocus, frameLayout, useSingleClick } from "../frame/index.ts";
import type { CarromPresenter, GameProblem } from "./presenter.ts";
import { ScoreSheet } from "./score-sheet.tsx";
import { TurnOffer, TurnToggle } from "./turning.tsx";
import { problemWords } from "./wording.ts";

interface TableProps {
  table: Table<"carrom">;
  presenter: CarromPresenter;
}

/** What Undo asks before it reopens a game or a board. */
const UNDO_QUESTIONS = {
  conceded: { title: "game-unconcede-ask", text: "game-resume-text", action: "game-resume-yes" },
  abandoned: { title: "game-resume-ask", text: "game-resume-text", action: "game-resume-yes" },
  board: { title: "game-reopen-ask", text: "game-reopen-text", action: "game-reopen-yes" },
} as const;

function Undo({ table, presenter }: TableProps): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const view = useView(table);
  const reach = undoReach(view);
  const awaitsFriends =
    view.seats.every(({ kind }) => kind !== "computer") && mySeats(view).length < 2;
  if (awaitsFriends || view.shared || mySeats(view).length === 0) return null;
  if (view.notes.tournament) return null;
  const isBoardOver = view.state.phase === "rack" || view.state.phase === "over";
  const moving = presenter.stroke.value;
  const isStriking = presenter.isUnconfirmed.value || (moving && view.seats[moving.seat]?.mine);
  const question = UNDO_QUESTIONS[earlyEndOf(view.state) ?? "board"];
  async function undo(): Promise<void> {
    setAsking(false);
    succeeded(await host.call("undoStroke", { tableId: view.id }));
  }
  return (
    <>
      <ActionButton
        icon="undo"
        label={t("game-undo")}
        disabled={!reach || isStriking}
        onClick={reach === "earlier-board" || isBoardOver ? () => setAsking(true) : undo}
      />
      {isAsking && reach && (
        <Confirm
          title={t(question.title)}
          action={t(question.action)}
          onConfirm={undo}
          onClose={() => setAsking(false)}
        >
          {t(question.text)}
        </Confirm>
      )}
    </>
  );
}

/** One button: it plays the last stroke again, then slowly, and then stops it. */
function WatchAgain({ presenter }: Pick<TableProps, "presenter">): JSX.Element {
  const again = presenter.again.value;
  if (again?.isSlow) {
    return (
      <ActionButton
        icon="close"
        label={t("game-stop")}
        onClick={() => presenter.stopWatching(again)}
      />
    );
  }
  return (
    <ActionButton
      icon={again ? "slow" : "again"}
      label={again ? t("game-slowly") : t("game-watch-again")}
      disabled={!presenter.mayWatchAgain.value}
      onClick={async () => succeeded(await presenter.watchAgain(again !== undefined))}
    />
  );
}

interface ActionsProps extends TableProps {
  mayMove: boolean;
  onHint: () => Promise<void>;
}

export function Actions({ table, presenter, mayMove, onHint }: ActionsProps): JSX.Element {
  const [isSheetOpen, setSheetOpen] = useState(false);
  const view = useView(table);
  const state = presenter.state.value;
  const isWide = frameLayout.value === "wide";
  return (
    <>
      <Undo table={table} presenter={presenter} />
      {state.setup.hints && mySeats(view).length > 0 && (
        <ActionButton
          icon="hint"
          label={t("game-hint")}
          disabled={!mayMove || state.phase !== "stroke" || replayOffer(state) === "blocked"}
          onClick={onHint}
        />
      )}
      <TurnToggle view={view} />
      {isWide && <WatchAgain presenter={presenter} />}
      {isWide && state.setup.rules.gameBoards > 1 && (
        <ActionButton icon="sheet" label={t("sheet-title")} onClick={() => setSheetOpen(true)} />
      )}
      {isSheetOpen && (
        <Dialog title={t("sheet-title")} onClose={() => setSheetOpen(false)}>
          <ScoreSheet view={view} state={state} />
        </Dialog>
      )}
    </>
  );
}

/** A board that could still be played on is given up only after asking. */
function ReplayBoard({ table, presenter }: TableProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const state = presenter.state.value;
  async function replay(): Promise<void> {
    setAsking(false);
    returnFocus();
    succeeded(await table.play(state.board.seat, { type: "replay" }));
  }
  const isBlocked = replayOffer(state) === "blocked";
  // Under forgiving rules the trays are kept, so nothing is lost.
  const gathers = state.setup.rules.forgiving === true;
  const click = useSingleClick(isBlocked || gathers ? replay : () => setAsking(true));
  return (
    <>
      <button
        type="button"
        class={`button news-action ${isBlocked ? "primary" : ""}`}
        onClick={click}
      >
        {gathers ? t("game-gather") : t("game-replay")}
      </button>
      {isAsking && (
        <Confirm
          title={t("game-replay-ask")}
          action={t("game-replay-yes")}
          onConfirm={replay}
          onClose={() => setAsking(false)}
        >
          {t("game-replay-text")}
        </Confirm>
      )}
    </>
  );
}

interface LineButtonsProps extends TableProps {
  mayMove: boolean;
  problem: GameProblem | undefined;
}

export function LineButtons({ table, presenter, mayMove, problem }: LineButtonsProps): JSX.Element {
  function retry(): void {
    returnFocus();
    problem?.retry?.();
  }
  return (
    <>
      {/* It is always on the page, so that a screen reader speaks what is put in it. */}
      <p class="visually-hidden" role="alert">
        {problem && problemWords(problem)}
      </p>
      {problem?.retry && (
        <button type="button" class="button primary news-action" onClick={retry}>
          {t("try-again")}
        </button>
      )}
      {mayMove && replayOffer(presenter.state.value) && (
        <ReplayBoard table={table} presenter={presenter} />
      )}
      {mayMove && !problem && !replayOffer(presenter.state.value) && (
        <TurnOffer view={table.view} presenter={presenter} />
      )}
      {frameLayout.value !== "wide" && !problem?.retry && <WatchAgain presenter={presenter} />}
    </>
  );
}
