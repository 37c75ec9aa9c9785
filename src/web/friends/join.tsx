import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ok, type Refusal, type Result } from "../../core/index.ts";
import {
  findByName,
  isGame,
  MAX_TYPED_NAME,
  type Player,
  type TableView,
} from "../../host/api/index.ts";
import { listOf } from "../../words/index.ts";
import { LanguageButton } from "../language/picker.tsx";
import { say, t } from "../language/words.ts";
import { Dialog } from "../shell/dialog.tsx";
import { host } from "../shell/host.ts";
import { mayBeLockedOut } from "../shell/session.ts";
import { lastPlayer, refreshPlayers, usePlayers } from "../shell/use-players.ts";
import "./friends.css";
import { CRAPS_WORDS } from "./craps-words.ts";
import { GameTerms, hasTerms } from "./game-terms.tsx";
import { errand } from "./seat-news.ts";
import { everyoneAt, partnerName } from "./sitters.ts";

/** The players are fetched afresh, since the table that one sits at may have changed. */
async function playerCalled(name: string): Promise<Result<Player>> {
  const players = await host.call("players", {});
  if (!players.ok) return players;
  const known = findByName(players.value, name);
  return known ? ok(known) : host.call("addPlayer", { name });
}

function seatLabel(view: TableView, seat: number): string {
  const [number, partner] = [seat + 1, partnerName(view, seat)];
  return partner ? t("seat-numbered-with", { number, partner }) : t("seat-numbered", { number });
}

interface JoinProps {
  view: TableView;
  onClose: () => void;
}

/** A guest types a name and picks a seat. At craps one seat is as good as another. */
export function Join({ view, onClose }: JoinProps): JSX.Element {
  const players = usePlayers() ?? [];
  const unseated = players.filter(({ id }) => !view.seats.some((seat) => seat.playerId === id));
  const open = view.seats.flatMap(({ kind }, seat) => (kind === "open" ? [seat] : []));
  const [typed, setTyped] = useState<string>();
  const [picked, setPicked] = useState<number>();
  const [problem, setProblem] = useState<Refusal & { player?: Player }>();
  const likeliest = errand.value?.playerId ?? lastPlayer.value;
  const returning = unseated.find(({ id }) => id === likeliest);
  const name = typed ?? (returning ?? unseated[0])?.name ?? "";
  const held = problem?.code === "locked" ? problem.player : undefined;
  const seat = open.find((one) => one === picked);
  const company = everyoneAt(view.seats);

  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    const player = await playerCalled(name);
    if (!player.ok) return setProblem(player.error);
    const sat = await host.call("takeSeat", { tableId: view.id, seat, playerId: player.value.id });
    if (!sat.ok) return setProblem({ ...sat.error, player: player.value });
    lastPlayer.value = player.value.id;
    onClose();
    await refreshPlayers();
  }

  return (
    <Dialog
      title={view.game === "craps" ? CRAPS_WORDS.joinTitle : t("friends-join-title")}
      onClose={onClose}
    >
      <form class="stack" onSubmit={sit}>
        <label class="field">
          <span>{t("friends-your-name")}</span>
          <input
            value={name}
            onInput={(event) => setTyped(event.currentTarget.value)}
            list="friends-known-names"
            maxLength={MAX_TYPED_NAME}
            dir="auto"
            autocomplete="off"
            // The keyboard would cover the rules.
            autofocus={!hasTerms(view)}
          />
        </label>
        <datalist id="friends-known-names">
          {unseated.map((player) => (
            <option key={player.id} value={player.name} />
          ))}
        </datalist>
        {view.game === "carrom" && open.length > 1 && (
          <div class="row" role="radiogroup" aria-label={t("seat-choice")}>
            {open.map((one) => (
              <label key={one} class="check">
                <input
                  type="radio"
                  name="seat"
                  checked={one === (seat ?? open[0])}
                  onChange={() => setPicked(one)}
                />
                {seatLabel(view, one)}
              </label>
            ))}
          </div>
        )}
        <p class="bad" role="alert" hidden={!problem}>
          {problem && say(problem)}
        </p>
        {held?.tableId && (
          <a
            class="button"
            href={`/craps/t/${held.tableId}`}
            onClick={() => (errand.value = { playerId: held.id, returnTo: view.id })}
          >
            {CRAPS_WORDS.finishThere}
          </a>
        )}
        <div class="row end">
          <button type="button" class="button" onClick={onClose}>
            {t("friends-watch")}
          </button>
          <button class="button primary">{t("friends-sit")}</button>
        </div>
      </form>
      {view.game === "carrom" && <LanguageButton />}
      {company.length > 0 && <p class="soft">{t("friends-company", { names: listOf(company) })}</p>}
      {isGame(view, "carrom") && <GameTerms view={view} you={seat ?? open[0]} />}
      {/* Behind a tunnel, the server can't tell that a visitor has a seat under another address. */}
      {!view.owned && !mayBeLockedOut() && <p class="soft small">{t("friends-own-seat")}</p>}
    </Dialog>
  );
}
