// The buttons at the end of the game's bar, and their Settings and Quit dialogs.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type CarromState, type PlayerMove, sideOf } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { mySeats, type Table } from "../../../host/api/index.ts";
import { Friends } from "../../friends/friends.tsx";
import { namesOf } from "../../friends/sitters.ts";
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
  const nameOf = namesOf(view.seats);
  const setGuide = async (seat: Seat, on: boolean): Promise<void> =>
    void succeeded(await table.play(seat, { type: "guide", on }));
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="row settings-links">
        <RecordLinks table={table} />
        {onQuit && (
          <button type="button" class="button" onClick={onQuit}>
            <Icon name="flag" /> Quit
          </button>
        )}
      </div>
      <div>
        {!view.finished &&
          seats.map((seat) => (
            <label key={seat} class="check">
              <input
                type="checkbox"
                defaultChecked={view.state.guides[seat]}
                onChange={(event) => setGuide(seat, event.currentTarget.checked)}
              />
              {seats.length > 1 ? `Aim guide for ${nameOf(seat)}` : "Aim guide"}
            </label>
          ))}
        {seats.length > 1 && (
          <Switch setting={turningBoard}>Turn the board to face each player</Switch>
        )}
        {view.seats.some(({ kind }) => kind === "computer") && (
          <Switch setting={fastComputer}>The computer plays fast</Switch>
        )}
        <Switch setting={muted}>Mute</Switch>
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
  const conceding = seats.filter((seat) => view.setup.players < 4 || !seats.includes(seat - 2));

  async function end(seat: Seat, move: PlayerMove): Promise<void> {
    onClose();
    if (!succeeded(await table.play(seat, move))) return;
    if (move.type === "abandon") navigate("/carrom");
  }

  return (
    <Dialog title="Quit this game?" onClose={onClose}>
      <p>
        {view.shared
          ? "Conceding gives the other side the win. To let the others play on without you, give your seat away under Friends."
          : "Quitting ends it with no result, and conceding gives the other side the win."}{" "}
        To keep the game for later, use Back.
      </p>
      <button type="button" class="button" onClick={onClose} autofocus>
        Keep playing
      </button>
      {conceding.map((seat) => (
        <button
          key={seat}
          type="button"
          class="button"
          onClick={() => end(seat, { type: "concede" })}
        >
          {conceding.length > 1
            ? `Concede for ${teamName(view.state, sideOf(view.state.setup, seat), namesOf(view.seats))}`
            : "Concede"}
        </button>
      ))}
      {!view.shared && (
        <button
          type="button"
          class="button danger"
          onClick={() =>
            end(seats[0] ?? view.seats.findIndex((it) => it.playable), { type: "abandon" })
          }
        >
          Quit with no result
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
      <IconButton name="help" label="Help" onClick={() => setDialog("help")} />
      <Friends table={table} yourTurn={yourTurn} />
      <IconButton name="settings" label="Settings" onClick={() => setDialog("settings")} />
      {isWide && quit && (
        <button type="button" class="button quiet" onClick={quit}>
          Quit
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
