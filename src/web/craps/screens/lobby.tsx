// Who is playing, and with what money. A first visitor isn't asked.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { craps, dollars, signedDollars, STARTING_MONEY } from "../../../craps/index.ts";
import { MAX_NAME_LENGTH, openTable, type Player } from "../../../host/api/index.ts";
import { host } from "../../shell/host.ts";
import { Masthead } from "../../shell/masthead.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { refreshPlayers } from "../../shell/use-players.ts";
import CrapsPicture from "../picture.tsx";
import { Chips } from "../pieces/chips.tsx";
import { WaysToLearn } from "../sheets/menu.tsx";
import { ConfirmFresh } from "../sheets/sheets.tsx";
import { Problem } from "../sheets/tables.tsx";
import "./screens.css";

export function NewPlayer({
  onAdded,
}: {
  onAdded: (player: Player) => Promise<void>;
}): JSX.Element {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string>();

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const added = await host.call("addPlayer", { name });
    if (!added.ok) return setProblem(added.error.message);
    await onAdded(added.value);
    await refreshPlayers();
  }

  return (
    <form class="stack" onSubmit={add}>
      <div class="sheet-inline">
        <label class="field">
          <span>A new player’s name</span>
          <input
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button class="button">Sit down</button>
      </div>
      <Problem text={problem} />
    </form>
  );
}

/** A first visitor's name, until they give themselves another on the home page. */
const FIRST_NAME = "Player 1";

async function sit(
  { id: playerId }: Player,
  { fresh = false, replace = false } = {},
): Promise<void> {
  const sat = await host.call("sitAtCraps", { playerId });
  if (!succeeded(sat)) return;
  const { tableId, seat } = sat.value;
  if (fresh) {
    const table = await openTable(host, "craps", craps, tableId);
    if (!succeeded(table)) return;
    succeeded(await table.value.play(seat, { type: "fresh" }));
    await table.value.close();
  }
  navigate(`/craps/t/${tableId}`, { replace });
}

/** The saved players as they are now; or, if there are none, a seat for the visitor. */
async function meetPlayers(): Promise<Player[] | undefined> {
  const saved = await host.call("players", {});
  if (!succeeded(saved)) return [];
  if (saved.value.length > 0) return saved.value;
  const added = await host.call("addPlayer", { name: FIRST_NAME });
  if (!succeeded(added)) return [];
  await sit(added.value, { replace: true });
  return undefined;
}

function PlayerRow({ player }: { player: Player }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { name, total, granted } = player;
  const isBroke = total < 1;
  return (
    <li class="lobby-player" aria-label={name}>
      <span class="lobby-chips">{!isBroke && <Chips amount={total} />}</span>
      <p>
        <b>{name}</b>
        <span class="small soft">Lifetime result {signedDollars(total - granted)}</span>
      </p>
      <div class="row">
        {!isBroke && (
          <button type="button" class="button primary" onClick={() => void sit(player)}>
            Play with {dollars(total)}
          </button>
        )}
        <button
          type="button"
          class="button"
          onClick={() => (isBroke ? void sit(player, { fresh: true }) : setAsking(true))}
        >
          Fresh {dollars(STARTING_MONEY)}
        </button>
      </div>
      {isAsking && (
        <ConfirmFresh
          name={name}
          total={total}
          onConfirm={() => void sit(player, { fresh: true })}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export function Lobby(): JSX.Element | null {
  const [players, setPlayers] = useState<Player[]>();
  useTitle("Craps");
  useEffect(() => void meetPlayers().then(setPlayers), []);
  if (!players) return null;
  const named = players.filter(({ id }) => id === route.value.query.get("player"));
  return (
    <>
      <Masthead />
      <main class="page lobby">
        <section class="stack">
          <h1>Who has the dice?</h1>
          <ul class="lobby-players">
            {(named.length > 0 ? named : players).map((player) => (
              <PlayerRow key={player.id} player={player} />
            ))}
          </ul>
          {named.length > 0 ? <a href="/craps">Somebody else</a> : <NewPlayer onAdded={sit} />}
        </section>
        <section class="stack" aria-label="Ways to learn">
          <CrapsPicture />
          <div class="lobby-ways">
            <WaysToLearn />
          </div>
        </section>
      </main>
    </>
  );
}
