// The buttons at the end of the game's bar, and their Settings and Quit dialogs.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type CarromState, type PlayerMove, sideOf } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { mySeats, type Table } from "../../../host/api/index.ts";
import { Friends } from "../../friends/friends.tsx";
import { namesOf } from "../../friends/sitters.ts";
import { LanguageButton } from "../../language/picker.tsx";
import { t, tWithElements } from "../../language/words.ts";
import { muted } from "../../shell/audio.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { Switch } from "../../shell/switch.tsx";
import { useView } from "../../shell/use-table.ts";
import { BoardSettings } from "../board/index.ts";
import { frameLayout } from "../frame/index.ts";
import { RecordLinks } from "./ending.tsx";
import { Help } from "./help.tsx";
import { turningBoard } from "./turning.tsx";
import { fastComputer } from "./use-playback.ts";
import { teamName } from "./wording.ts";

interface SettingsProps {
  table: Table<"carrom">;
  /** Given where the bar has no room for Quit. */
  onQuit?: () => void;
  onClose: () => void;
}

function Settings({ table, onQuit, onClose }: SettingsProps): JSX.Element {
  const view = useView(table);
  const seats = mySeats(view);
  const guided = seats.filter((seat) => !view.notes.tournament || view.setup.guides[seat]);
  const nameOf = namesOf(view.seats);
  const setGuide = async (seat: Seat, on: boolean): Promise<void> =>
    void succeeded(await table.play(seat, { type: "guide", on }));
  return (
    <Dialog title={t("game-settings")} onClose={onClose}>
      <div class="row settings-links">
        <LanguageButton />
        <RecordLinks table={table} />
        {onQuit && (
          <button type="button" class="button" onClick={onQuit}>
            <Icon name="flag" /> {t("game-quit")}
          </button>
        )}
      </div>
      <div>
        {!view.finished &&
          guided.map((seat) => (
            <label key={seat} class="check">
              <input
                type="checkbox"
                defaultChecked={view.state.guides[seat]}
                onChange={(event) => setGuide(seat, event.currentTarget.checked)}
              />
              {seats.length > 1
                ? t("game-aim-guide-for", { name: nameOf(seat) })
                : t("game-aim-guide")}
            </label>
          ))}
        {seats.length > 1 && <Switch setting={turningBoard}>{t("game-turning")}</Switch>}
        {view.seats.some(({ kind }) => kind === "computer") && (
          <Switch setting={fastComputer}>{t("game-fast")}</Switch>
        )}
        <Switch setting={muted}>{t("game-mute")}</Switch>
      </div>
      <BoardSettings />
    </Dialog>
  );
}

interface QuitProps {
  table: Table<"carrom">;
  onClose: () => void;
}

function Quit({ table, onClose }: QuitProps): JSX.Element {
  const view = useView(table);
  const seats = mySeats(view);
  const isMatch = view.notes.tournament !== undefined;
  const conceding = seats.filter((seat) => view.setup.players < 4 || !seats.includes(seat - 2));

  async function end(seat: Seat, move: PlayerMove): Promise<void> {
    onClose();
    if (!succeeded(await table.play(seat, move))) return;
    if (move.type === "abandon") navigate("/carrom");
  }

  const back = (
    <span class="named-icon">
      <Icon name="back" />
      {t("back")}
    </span>
  );
  return (
    <Dialog title={t("game-quit-ask")} onClose={onClose}>
      <p>
        {t(isMatch ? "match-concede" : view.shared ? "game-quit-shared" : "game-quit-text")}{" "}
        {tWithElements("game-quit-keep", { back })}
      </p>
      <button type="button" class="button" onClick={onClose} autofocus>
        {t("game-keep-playing")}
      </button>
      {conceding.map((seat) => (
        <button
          key={seat}
          type="button"
          class="button"
          onClick={() => end(seat, { type: "concede" })}
        >
          {conceding.length > 1
            ? t("game-concede-for", {
                names: teamName(view, sideOf(view.setup, seat), namesOf(view.seats)),
              })
            : t("game-concede")}
        </button>
      ))}
      {!view.shared && !isMatch && (
        <button
          type="button"
          class="button danger"
          onClick={() =>
            end(seats[0] ?? view.seats.findIndex((it) => it.playable), { type: "abandon" })
          }
        >
          {t("game-abandon")}
        </button>
      )}
    </Dialog>
  );
}

interface ToolbarProps {
  table: Table<"carrom">;
  state: CarromState;
  yourTurn: boolean;
}

export function Toolbar({ table, state, yourTurn }: ToolbarProps): JSX.Element {
  const [dialog, setDialog] = useState<"help" | "settings" | "quit" | null>(null);
  const close = (): void => setDialog(null);
  const view = useView(table);
  const isWide = frameLayout.value === "wide";
  const mayEnd = view.seats.some(({ mine, playable }) => (view.shared ? mine : playable));
  const quit = mayEnd && !view.finished ? (): void => setDialog("quit") : undefined;
  return (
    <>
      <IconButton name="help" label={t("game-help")} onClick={() => setDialog("help")} />
      <Friends table={table} yourTurn={yourTurn} />
      <IconButton
        name="settings"
        label={t("game-settings")}
        onClick={() => setDialog("settings")}
      />
      {isWide && quit && (
        <button type="button" class="button quiet" onClick={quit}>
          {t("game-quit")}
        </button>
      )}
      {dialog === "help" && <Help view={view} state={state} onClose={close} />}
      {dialog === "settings" && (
        <Settings table={table} onQuit={isWide ? undefined : quit} onClose={close} />
      )}
      {dialog === "quit" && quit && <Quit table={table} onClose={close} />}
    </>
  );
}
