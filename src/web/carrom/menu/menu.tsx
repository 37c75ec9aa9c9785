import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { carrom, edgeOf, strikerAt } from "../../../carrom/index.ts";
import type { TableSummary } from "../../../host/api/index.ts";
import { NeedsServerDialog } from "../../friends/needs-server.tsx";
import { t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { hasServer } from "../../shell/has-server.ts";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { lazy } from "../../shell/lazy.tsx";
import { Masthead } from "../../shell/masthead.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { usePlayers } from "../../shell/use-players.ts";
import { drawnPieceOf } from "../board/drawing.ts";
import { NamePlates } from "../board/index.ts";
import BoardPicture from "../board/picture.tsx";
import { chosenSeats, chosenSetup } from "./choices.ts";
import { type Chooser, chooserFor, RefusedChoice } from "./choosing.tsx";
import { moreAddress } from "./more/address.ts";
import { WhichGame, WhoPlays } from "./pickers.tsx";
import { Summary } from "./summary.tsx";
import { fitLabels, useFit } from "./use-fit.ts";
import "./menu.css";

const More = lazy(() => import("./more/more.tsx"));

const LEARNING_LINKS = [
  ["/carrom/how-to-play", "help", "menu-how-to-play"],
  ["/carrom/learn", "cap", "menu-learn"],
  ["/carrom/practice", "target", "menu-practice"],
  ["/carrom/review", "folder", "menu-open-record"],
] as const;

/** Longer than any system's double click. */
const DOUBLE_TAP_MS = 600;

function useUnfinishedGame(): TableSummary | undefined {
  const [game, setGame] = useState<TableSummary>();
  useEffect(() => {
    void host.call("tables", {}).then((tables) => {
      if (tables.ok) setGame(tables.value.find((table) => table.game === "carrom"));
    });
  }, []);
  return game;
}

/** The chosen game as it will start, with everyone in their places. */
function Preview({ now, nameOf }: Chooser): JSX.Element {
  const drawing = useMemo(() => {
    const { pieces } = carrom.start({
      ...chosenSetup(now),
      breaker: now.breaker === "toss" ? 0 : now.breaker,
    }).board;
    const striker = { kind: "striker", ...strikerAt(0, 70) } as const;
    return { drawnPieces: [...pieces.map(drawnPieceOf), striker] };
  }, [now]);
  const plates = chosenSeats(now).map((_, seat) => ({
    edge: edgeOf(now, seat),
    name: nameOf(seat),
    isLit: true,
  }));
  return (
    <div class="menu-preview">
      <BoardPicture drawing={drawing} />
      <NamePlates plates={plates} />
    </div>
  );
}

interface PlayButtonProps extends Chooser {
  hasUnfinished: boolean;
  isPrimary: boolean;
}

function PlayButton({
  now,
  players,
  choose,
  hasUnfinished,
  isPrimary,
}: PlayButtonProps): JSX.Element {
  const isStarting = useRef(false);
  const [isBusy, setBusy] = useState(false);
  async function start(): Promise<void> {
    // Stored choices are checked too, since another version of Parlour may have made them.
    if (isStarting.current || !choose({ apply: (from) => from })) return;
    setBusy((isStarting.current = true));
    // A remembered player may have been removed, and the list may not have come yet.
    const known = players ?? (await knownPlayers());
    const seats = chosenSeats(now, known);
    const started = await host.call("startCarrom", { setup: chosenSetup(now), seats });
    if (!succeeded(started)) return setBusy((isStarting.current = false));
    if (route.peek().path.join() === "carrom") navigate(`/carrom/t/${started.value.tableId}`);
  }
  return (
    <button
      type="button"
      class={`button ${isPrimary ? "primary" : ""} ${hasUnfinished ? "menu-new" : "menu-play"}`}
      data-play="carrom"
      aria-disabled={isBusy}
      onClick={start}
    >
      <Icon name={hasUnfinished ? "plus" : "play"} />{" "}
      <bdi>{t(hasUnfinished ? "menu-new-game" : "menu-play")}</bdi>
    </button>
  );
}

async function knownPlayers(): Promise<Chooser["players"]> {
  const answer = await host.call("players", {});
  return answer.ok ? answer.value : undefined;
}

export function Menu(): JSX.Element {
  useTitle(t("carrom"));
  const chooser = chooserFor(usePlayers());
  const unfinished = useUnfinishedGame();
  const [openedWith] = useState(chooser.now);
  // Whoever changes a choice has a new game in mind.
  const wantsNew = !unfinished || JSON.stringify(chooser.now) !== JSON.stringify(openedWith);
  const [openedAt] = useState(() => performance.now());
  const actions = useFit<HTMLDivElement>(fitLabels, [
    t("more"),
    unfinished ? t("menu-continue") : t("menu-play"),
  ]);

  /** The second half of a double tap on the last screen must not change a choice on this one. */
  function ignoreStrayTap(event: MouseEvent): void {
    const isStray = event.detail > 1 && event.timeStamp - openedAt < DOUBLE_TAP_MS;
    if (isStray && !(event.target as Element).closest("[data-play]")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  return (
    <div class="menu-screen" onClickCapture={ignoreStrayTap}>
      <Masthead />
      <main class="menu">
        <div class="menu-title">
          <BackLink fallback="/" skip={(path) => path.startsWith("/carrom/")} iconOnly />
          <h1>{t("carrom")}</h1>
        </div>
        <nav class="menu-links" aria-label={t("menu-learn")}>
          {LEARNING_LINKS.map(([href, icon, label]) => (
            <a key={href} class="button quiet" href={href} aria-label={t(label)} title={t(label)}>
              <Icon name={icon} /> <span>{t(label)}</span>
            </a>
          ))}
        </nav>
        <Preview {...chooser} />
        <WhoPlays {...chooser} />
        <WhichGame {...chooser} />
        <Summary {...chooser} />
        <div ref={actions} class="menu-actions">
          <a class="button" href={moreAddress("players")}>
            <Icon name="settings" /> <bdi>{t("more")}</bdi>
          </a>
          {unfinished && (
            <a
              class={wantsNew ? "button menu-play" : "button primary menu-play"}
              href={`/carrom/t/${unfinished.id}`}
            >
              <Icon name="play" /> <bdi>{t("menu-continue")}</bdi>
            </a>
          )}
          <PlayButton {...chooser} hasUnfinished={unfinished !== undefined} isPrimary={wantsNew} />
        </div>
        {route.value.query.has("more") && <More {...chooser} />}
        <RefusedChoice {...chooser} />
        {!hasServer && <NeedsServerDialog />}
      </main>
    </div>
  );
}
