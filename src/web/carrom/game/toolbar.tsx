import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideOf, type PlayerMove } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { Friends } from "../../friends/friends.tsx";
import { namesOf } from "../../friends/sitters.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { useView } from "../../shell/use-table.ts";
import { teamName } from "./names.ts";
import { Settings } from "./settings.tsx";
import type { CarromTable } from "./types.ts";

interface QuitProps {
  table: CarromTable;
  onClose: () => void;
}

function Quit({ table, onClose }: QuitProps): JSX.Element {
  const view = useView(table);
  const seats = mySeats(view);
  const conceding = seats.filter((seat) => !seats.includes(seat - 2));

  async function end(seat: Seat, move: PlayerMove): Promise<void> {
    if (!succeeded(await table.play(seat, move))) return;
    onClose();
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
            ? `Concede for ${teamName(view.state, sideOf(seat), namesOf(view.seats))}`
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

export function Toolbar({
  table,
  yourTurn,
}: {
  table: CarromTable;
  yourTurn: boolean;
}): JSX.Element {
  const [sheet, setSheet] = useState<"settings" | "quit" | null>(null);
  const close = (): void => setSheet(null);
  const view = useView(table);
  const mayEnd = view.seats.some(({ mine, playable }) => (view.shared ? mine : playable));
  const mayQuit = mayEnd && !view.finished;
  return (
    <nav class="game-toolbar" aria-label="Game">
      <a class="button quiet game-back" href="/carrom">
        <Icon name="back" /> Back
      </a>
      <span class="game-mute">
        <MuteButton />
      </span>
      <Friends table={table} yourTurn={yourTurn} />
      <IconButton name="settings" label="Settings" onClick={() => setSheet("settings")} />
      {mayQuit && (
        <button type="button" class="button quiet" onClick={() => setSheet("quit")}>
          Quit
        </button>
      )}
      {sheet === "settings" && <Settings table={table} onClose={close} />}
      {sheet === "quit" && mayQuit && <Quit table={table} onClose={close} />}
    </nav>
  );
}
