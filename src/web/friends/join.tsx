import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listed, ok, type Result } from "../../core/index.ts";
import { MAX_NAME_LENGTH, nameKey, type Player, type TableView } from "../../host/api/index.ts";
import { Dialog } from "../shell/dialog.tsx";
import { host } from "../shell/host.ts";
import { refreshPlayers, usePlayers } from "../shell/use-players.ts";
import "./friends.css";
import { everyoneAt, partnership } from "./sitters.ts";

async function playerCalled(name: string, players: Player[]): Promise<Result<Player>> {
  const known = players.find((player) => nameKey(player.name) === nameKey(name));
  return known ? ok(known) : host.call("addPlayer", { name });
}

interface JoinProps {
  view: TableView;
  onClose: () => void;
}

/** A guest types a name and picks a seat. At craps one seat is as good as another. */
export default function Join({ view, onClose }: JoinProps): JSX.Element {
  const players = usePlayers() ?? [];
  const unseated = players.filter(({ id }) => !view.seats.some((seat) => seat.playerId === id));
  const open = view.seats.flatMap(({ kind }, seat) => (kind === "open" ? [seat] : []));
  const [typed, setTyped] = useState<string>();
  const [picked, setPicked] = useState<number>();
  const [problem, setProblem] = useState("");
  const name = typed ?? unseated[0]?.name ?? "";
  const seat = open.find((one) => one === picked);
  const company = everyoneAt(view.seats);

  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    const player = await playerCalled(name, players);
    const sat = player.ok
      ? await host.call("takeSeat", { tableId: view.id, seat, playerId: player.value.id })
      : player;
    await refreshPlayers();
    if (sat.ok) onClose();
    else setProblem(sat.error.message);
  }

  return (
    <Dialog title={`Join this game of ${view.game}`} onClose={onClose}>
      <form class="stack" onSubmit={sit}>
        {company.length > 0 && <p class="soft">At the table: {listed(company)}.</p>}
        <label class="field">
          <span>Your name</span>
          <input
            value={name}
            onInput={(event) => setTyped(event.currentTarget.value)}
            list="friends-known-names"
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            autofocus
          />
        </label>
        <datalist id="friends-known-names">
          {unseated.map((player) => (
            <option key={player.id} value={player.name} />
          ))}
        </datalist>
        {view.game === "carrom" && open.length > 1 && (
          <div role="radiogroup" aria-label="Seat">
            {open.map((one) => (
              <label key={one} class="check">
                <input
                  type="radio"
                  name="seat"
                  checked={one === (seat ?? open[0])}
                  onChange={() => setPicked(one)}
                />
                Seat {one + 1} {partnership(view, one)}
              </label>
            ))}
          </div>
        )}
        <p class="bad" role="alert" hidden={!problem}>
          {problem}
        </p>
        <div class="row end">
          <button type="button" class="button" onClick={onClose}>
            Just watch
          </button>
          <button class="button primary">Sit down</button>
        </div>
      </form>
    </Dialog>
  );
}
