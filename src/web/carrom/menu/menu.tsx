import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableSummary } from "../../../host/api/index.ts";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { Masthead } from "../../shell/masthead.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { usePlayers } from "../../shell/use-players.ts";
import { NamePlates } from "../board/index.ts";
import BoardPicture from "../board/picture.tsx";
import { chosenSeats, chosenSetup } from "./choices.ts";
import {
  LevelPicker,
  OpponentPicker,
  Options,
  PlayersAndColours,
  RuleSetCards,
} from "./options.tsx";
import { platesFor, Seats } from "./seats.tsx";
import "./menu.css";

function useUnfinishedGame(): TableSummary | undefined {
  const [game, setGame] = useState<TableSummary>();
  useEffect(() => {
    void host.call("tables", {}).then((tables) => {
      if (tables.ok) setGame(tables.value.find((table) => table.game === "carrom"));
    });
  }, []);
  return game;
}

export function Menu(): JSX.Element {
  useTitle("Carrom");
  const saved = usePlayers();
  const unfinished = useUnfinishedGame();
  const [isStarting, setStarting] = useState(false);
  const seats = chosenSeats(saved);

  async function start(): Promise<void> {
    setStarting(true);
    const started = await host.call("startCarrom", { setup: chosenSetup(seats), seats });
    setStarting(false);
    if (succeeded(started)) navigate(`/carrom/t/${started.value.tableId}`);
  }

  return (
    <>
      <Masthead />
      <main class="page menu">
        <div class="menu-aside">
          <div class="menu-picture">
            <BoardPicture />
            <NamePlates plates={platesFor(seats, saved)} />
          </div>
          <nav class="menu-links" aria-label="Learn carrom">
            <a class="button quiet" href="/carrom/how-to-play">
              <Icon name="help" /> How to play
            </a>
            <a class="button quiet" href="/carrom/practice">
              <Icon name="repeat" /> Practice board
            </a>
            <a class="button quiet" href="/carrom/review">
              <Icon name="play" /> Open a record
            </a>
          </nav>
        </div>
        <h1>Carrom</h1>
        <div class="menu-choices">
          <RuleSetCards />
          <OpponentPicker seats={seats} />
          <LevelPicker seats={seats} />
          <PlayersAndColours />
          <Seats saved={saved} />
          <Options />
        </div>
        <div class="menu-start">
          <button type="button" class="button primary" disabled={isStarting} onClick={start}>
            Start the game
          </button>
          {unfinished && (
            <a class="button" href={`/carrom/t/${unfinished.id}`}>
              Continue last game
            </a>
          )}
        </div>
      </main>
    </>
  );
}
