import type { JSX } from "preact";
import type { Seat } from "../../../core/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { namesOf } from "../../friends/sitters.ts";
import { muted } from "../../shell/audio.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { remembered } from "../../shell/remembered.ts";
import { Switch } from "../../shell/switch.tsx";
import { useView } from "../../shell/use-table.ts";
import { BoardSettings } from "../board/index.ts";
import { RecordLinks } from "./record-links.tsx";

import type { CarromTable } from "./types.ts";

export const turningBoard = remembered("carrom.turning-board", false);
export const fastComputer = remembered("carrom.fast-computer", false);

interface SettingsProps {
  table: CarromTable;
  onClose: () => void;
}

export function Settings({ table, onClose }: SettingsProps): JSX.Element {
  const view = useView(table);
  const seats = mySeats(view);
  const nameOf = namesOf(view.seats);
  const setGuide = async (seat: Seat, on: boolean): Promise<void> =>
    void succeeded(await table.play(seat, { type: "guide", on }));
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div>
        {!view.finished &&
          seats.map((seat) => (
            <label key={seat} class="check">
              <input
                type="checkbox"
                defaultChecked={view.state.guides[seat]}
                onChange={(event) => setGuide(seat, event.currentTarget.checked)}
              />
              Aim guide for {nameOf(seat)}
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
      <div class="row game-links">
        <a class="button" href="/carrom/how-to-play">
          How to play
        </a>
        <RecordLinks table={table} />
      </div>
    </Dialog>
  );
}
