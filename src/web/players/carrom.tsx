// The carrom part of a player's page.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Player, PlayerRecord } from "../../host/api/index.ts";
import { choices, setChoices, withSeat } from "../carrom/menu/choices.ts";
import { t } from "../language/words.ts";
import { host } from "../shell/host.ts";
import { Icon } from "../shell/icon.tsx";
import { ifChanged, type ListLoader, pendingWords, useLoader } from "../shell/use-list.ts";
import { Practise } from "./practise.tsx";
import { Ratings } from "./ratings.tsx";
import { Opponents, StrokeFigures } from "./results.tsx";

/** It shows at once, and fills in while the host counts the games that it has not yet. */
function usePlayerRecord(playerId: string): ListLoader & { record?: PlayerRecord; left: number } {
  const [record, setRecord] = useState<PlayerRecord>();
  const [left, setLeft] = useState(0);
  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);
  async function read(): ReturnType<typeof host.call<"playerRecord">> {
    const answer = await host.call("playerRecord", { playerId });
    if (answer.ok) setRecord((old) => ifChanged(old, answer.value));
    return answer;
  }
  const loader = useLoader(async () => {
    const first = await read();
    if (!first.ok || first.value.uncounted === 0) return first;
    let counted;
    do {
      counted = await host.call("countGames", { playerId });
      setLeft(counted.ok ? counted.value.left : 0);
    } while (counted.ok && counted.value.left > 0 && isOpen.current);
    return counted.ok ? read() : counted;
  }, false);
  return { ...loader, record, left };
}

/** The menu opens with the player in the first seat, unless they have one in its game already. */
function seatInMenu(playerId: string): void {
  const now = choices.peek();
  const seated = now.seats.slice(0, now.players).filter(({ kind }) => kind === "person");
  if (seated.some((seat) => seat.playerId === playerId)) return;
  setChoices(withSeat(now, 0, { kind: "person", playerId }));
}

export function Carrom({ player }: { player: Player }): JSX.Element {
  const { record, left, ...loader } = usePlayerRecord(player.id);
  return (
    <>
      <section class="panel stack" aria-labelledby="player-carrom">
        <div class="row player-carrom">
          <h2 id="player-carrom">{t("carrom")}</h2>
          <a class="button primary" href="/carrom" onClick={() => seatInMenu(player.id)}>
            <Icon name="play" /> {t("home-play")}
          </a>
        </div>
        {record ? (
          <Ratings record={record} />
        ) : (
          <p class="soft player-waiting">{pendingWords(loader)}</p>
        )}
        {left > 0 && <p class="soft small">{t("player-counting", { count: left })}</p>}
        {record && record.strokes.strokes > 0 && <StrokeFigures counts={record.strokes} />}
        {record && record.helpedGames > 0 && (
          <p class="soft small">{t("player-helped", { count: record.helpedGames })}</p>
        )}
        {record && record.opponents.length > 0 && <Opponents opponents={record.opponents} />}
      </section>
      {record && <Practise player={player} record={record} onChange={loader.reload} />}
    </>
  );
}
