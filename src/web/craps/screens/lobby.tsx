// Who is playing, and with what money. A first visitor isn't asked.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../core/index.ts";
import { craps, dollars, signedDollars, STARTING_MONEY } from "../../../craps/index.ts";
import { MAX_TYPED_NAME, openTable, type Player } from "../../../host/api/index.ts";
import { host } from "../../shell/host.ts";
import { Masthead } from "../../shell/masthead.tsx";
import { navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { lastPlayer, refreshPlayers } from "../../shell/use-players.ts";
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
            maxLength={MAX_TYPED_NAME}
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

/** Goes to the player's table, or says why not. */
async function sit(
  { id: playerId }: Player,
  { fresh = false, replace = false } = {},
): Promise<Refusal | undefined> {
  lastPlayer.value = playerId;
  const sat = await host.call("sitAtCraps", { playerId });
  if (!sat.ok) return sat.error;
  const { tableId, seat } = sat.value;
  if (fresh) {
    const table = await openTable(host, "craps", craps, tableId);
    if (!table.ok) return table.error;
    const taken = await table.value.play(seat, { type: "fresh" });
    await table.value.close();
    if (!taken.ok) return taken.error;
  }
  // After a slow answer, the player may have gone to another page.
  if (route.peek().path.join() === "craps") navigate(`/craps/t/${tableId}`, { replace });
  return undefined;
}

/** With neither, the players are still being fetched, or a first visitor is being seated. */
interface LobbyContents {
  readonly players?: Player[];
  readonly problem?: string;
}

/** The saved players as they are now. If there are none, the visitor is given a seat. */
async function loadLobby(): Promise<LobbyContents> {
  const saved = await host.call("players", {});
  if (!saved.ok) return { problem: saved.error.message };
  if (saved.value.length > 0) return { players: saved.value };
  const added = await host.call("addPlayer", { name: FIRST_NAME });
  if (!added.ok) return { problem: added.error.message };
  const refusal = await sit(added.value, { replace: true });
  return refusal ? { players: [added.value], problem: refusal.message } : {};
}

interface LobbyPlayerProps {
  readonly player: Player;
  readonly onSit: (player: Player, fresh?: boolean) => Promise<void>;
}

function LobbyPlayer({ player, onSit }: LobbyPlayerProps): JSX.Element {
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
          <button type="button" class="button primary" onClick={() => void onSit(player)}>
            Play with {dollars(total)}
          </button>
        )}
        <button
          type="button"
          class="button"
          onClick={() => (isBroke ? void onSit(player, true) : setAsking(true))}
        >
          Fresh {dollars(STARTING_MONEY)}
        </button>
      </div>
      {isAsking && (
        <ConfirmFresh
          name={name}
          total={total}
          onConfirm={() => (setAsking(false), void onSit(player, true))}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export function Lobby(): JSX.Element | null {
  const [{ players, problem }, setContents] = useState<LobbyContents>({});
  const load = (): void => (setContents({}), void loadLobby().then(setContents));
  useTitle("Craps");
  useEffect(load, []);
  const named = players?.filter(({ id }) => id === route.value.query.get("player")) ?? [];

  async function onSit(player: Player, fresh = false): Promise<void> {
    const refusal = await sit(player, { fresh });
    // A player who has just been added must be listed, since their name is now taken.
    const listed = players?.includes(player) ? players : [...(players ?? []), player];
    if (refusal) setContents({ players: listed, problem: refusal.message });
  }

  if (!players) {
    if (!problem) return null;
    return (
      <>
        <Masthead />
        <main class="dead-end stack">
          <h1>Craps</h1>
          <Problem text={problem} />
          <button type="button" class="button primary" onClick={load}>
            Try again
          </button>
          <a class="button" href="/craps/practice">
            Practice table
          </a>
        </main>
      </>
    );
  }
  return (
    <>
      <Masthead />
      <main class="page lobby">
        <section class="stack">
          <h1>Who has the dice?</h1>
          <Problem text={problem} />
          <ul class="lobby-players">
            {(named.length > 0 ? named : players).map((player) => (
              <LobbyPlayer key={player.id} player={player} onSit={onSit} />
            ))}
          </ul>
          {named.length > 0 ? <a href="/craps">Somebody else</a> : <NewPlayer onAdded={onSit} />}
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
