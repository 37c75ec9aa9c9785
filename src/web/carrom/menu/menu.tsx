import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { carrom, edgeOf, RULE_SET_NAMES, type RuleSet, strikerAt } from "../../../carrom/index.ts";
import type { TableSummary } from "../../../host/api/index.ts";
import { NeedsServerDialog } from "../../friends/needs-server.tsx";
import { BackLink } from "../../shell/back-link.tsx";
import { hasServer } from "../../shell/has-server.ts";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { Masthead } from "../../shell/masthead.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { usePlayers } from "../../shell/use-players.ts";
import { drawnPieceOf } from "../board/drawing.ts";
import { NamePlates } from "../board/index.ts";
import BoardPicture from "../board/picture.tsx";
import { chosenSeats, chosenSetup, houseOf, setChoices } from "./choices.ts";
import { ChangesDialog, type Chooser, chooserFor, RefusedChoice } from "./choosing.tsx";
import { asUsual, departures } from "./conflicts.ts";
import { savedRules } from "./house-rules.ts";
import { More, moreAddress } from "./more/more.tsx";
import { WhichGame, WhoPlays } from "./pickers.tsx";
import "./menu.css";

const BLURBS: Record<RuleSet, string> = {
  quick: "A few coins each. A good first game.",
  family: "One board, as it is played at home.",
  tournament: "To 25, by the ICF Laws, with no hints.",
  freestyle: "Any coin counts. Most points wins.",
  "disc-pool": "No queen. Clear your colour first.",
};

const LEARNING_LINKS = [
  ["/carrom/how-to-play", "help", "How to play"],
  ["/carrom/practice", "target", "Practice board"],
  ["/carrom/review", "folder", "Open a record"],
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

/** A line on the chosen game or, where More has changed it, on what is changed. */
function Summary({ now, nameOf }: Chooser): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const changes = departures(now, nameOf);
  const house = houseOf(now);
  if (changes.length === 0) {
    return (
      <div class="menu-summary">
        <p class="soft">
          {house ? `Your own rules for ${RULE_SET_NAMES[house.ruleSet]}.` : BLURBS[now.ruleSet]}
        </p>
        {house && (
          <a class="button quiet" href={moreAddress("rules")}>
            {savedRules.value.length > 1 ? "See all" : "See them"}
          </a>
        )}
      </div>
    );
  }
  return (
    <div class="menu-summary changed">
      <span class="menu-count" role="img" aria-label={`Changes: ${changes.length}`}>
        {changes.length}
      </span>
      <p>{changes.join(" · ")}</p>
      <button type="button" class="button quiet" onClick={() => setAsking(true)}>
        <Icon name="undo" /> Reset
      </button>
      {isAsking && (
        <ChangesDialog
          title="Back to the usual game?"
          lead="These changes will be undone. Names and saved rules stay."
          changes={changes}
          action="Undo them"
          onConfirm={() => setChoices(asUsual(now))}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function PlayButton({ now, players, choose }: Chooser): JSX.Element {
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
      class="button primary menu-play"
      data-play="carrom"
      aria-disabled={isBusy}
      onClick={start}
    >
      <Icon name="play" /> Play
    </button>
  );
}

async function knownPlayers(): Promise<Chooser["players"]> {
  const answer = await host.call("players", {});
  return answer.ok ? answer.value : undefined;
}

export function Menu(): JSX.Element {
  useTitle("Carrom");
  const chooser = chooserFor(usePlayers());
  const unfinished = useUnfinishedGame();
  const [openedAt] = useState(() => performance.now());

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
          <h1>Carrom</h1>
        </div>
        <nav class="menu-links" aria-label="Learn carrom">
          {LEARNING_LINKS.map(([href, icon, label]) => (
            <a key={href} class="button quiet" href={href} aria-label={label} title={label}>
              <Icon name={icon} /> <span>{label}</span>
            </a>
          ))}
        </nav>
        <Preview {...chooser} />
        <WhoPlays {...chooser} />
        <WhichGame {...chooser} />
        <Summary {...chooser} />
        <div class="menu-actions">
          <a class="button" href={moreAddress("players")}>
            <Icon name="settings" /> More
          </a>
          <PlayButton {...chooser} />
          {unfinished && (
            <a class="button" href={`/carrom/t/${unfinished.id}`}>
              <Icon name="next" /> Continue
            </a>
          )}
        </div>
        <More {...chooser} />
        <RefusedChoice />
        {!hasServer && <NeedsServerDialog />}
      </main>
    </div>
  );
}
