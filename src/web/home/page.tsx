import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { dollars } from "../../craps/index.ts";
import type { TableSummary } from "../../host/api/index.ts";
import { MyPhone } from "../friends/my-phone.tsx";
import { say } from "../language/words.ts";
import { Confirm } from "../shell/dialog.tsx";
import { hasServer } from "../shell/has-server.ts";
import { Icon, IconButton } from "../shell/icon.tsx";
import { lazy } from "../shell/lazy.tsx";
import { Masthead } from "../shell/masthead.tsx";
import { succeeded, toast } from "../shell/messages.tsx";
import { host } from "../shell/host.ts";
import { mayBeLockedOut, OWNER_POINTER } from "../shell/session.ts";
import { useTitle } from "../shell/title.ts";
import { pendingWords, useFirstFew, useTableList } from "../shell/use-list.ts";
import { useLivePlayers } from "../shell/use-players.ts";
import { SiteStatus } from "../site/status.tsx";
import "./home.css";
import { LinkRow } from "./link-row.tsx";
import { NameDialog } from "./name-dialog.tsx";
import { PastGames } from "./past-games.tsx";
import { StorageWarning } from "./storage-note.tsx";
import { discardWords, tableCompany, tableTitle, when } from "./table-words.ts";

const BoardPicture = lazy(() => import("../carrom/board/picture.tsx"));
const FeltPicture = lazy(() => import("../craps/picture.tsx"));

interface GameCardProps {
  href: string;
  name: string;
  blurb: string;
  /** Marks the way into a game, for scripts. */
  play?: string;
  children: ComponentChildren;
}

function GameCard({ href, name, blurb, play, children }: GameCardProps): JSX.Element {
  return (
    <a class="home-card" href={href} data-play={play}>
      <div class="home-picture" aria-hidden="true">
        {children}
      </div>
      <div class="home-caption">
        <h2>{name}</h2>
        <p class="soft">{blurb}</p>
        <span class="button primary">
          <Icon name="play" /> Play
        </span>
      </div>
    </a>
  );
}

function Unfinished(): JSX.Element {
  const list = useTableList((offset) => host.call("tables", { offset }));
  const { tables } = list;
  const [discarding, setDiscarding] = useState<TableSummary>();
  const { shown, more } = useFirstFew(list);
  async function discard(tableId: string): Promise<void> {
    setDiscarding(undefined);
    const left = await host.call("leaveTable", { tableId });
    if (succeeded(left) && left.value.stays) {
      toast("A bet has to stay, so the table stays too. Open it and roll to finish.");
    }
    await list.reload();
  }
  return (
    <section class="panel stack" aria-labelledby="home-continue">
      <h2 id="home-continue">Continue</h2>
      {!tables && <p class="soft">{pendingWords(list)}</p>}
      {tables?.length === 0 && (
        <p class="soft">
          {hasServer
            ? "Every move is saved. A game that you leave waits for you here."
            : "A game that you leave waits for you here. A private window forgets it."}
        </p>
      )}
      <ul class="link-rows" hidden={shown.length === 0}>
        {shown.map((table) => (
          <LinkRow
            key={table.id}
            href={`/${table.game}/t/${table.id}`}
            title={tableTitle(table)}
            detail={tableCompany(table)}
            aside={when(table.updatedAt)}
          >
            <IconButton name="bin" label="Discard" onClick={() => setDiscarding(table)} />
          </LinkRow>
        ))}
      </ul>
      {more && (
        <button type="button" class="button quiet" onClick={more}>
          Show more
        </button>
      )}
      {discarding && (
        <Confirm
          title="Discard this game?"
          action="Discard"
          onConfirm={() => discard(discarding.id)}
          onClose={() => setDiscarding(undefined)}
        >
          <bdi>
            {tableTitle(discarding)}: {tableCompany(discarding)}
          </bdi>
          . {discardWords(discarding)}
        </Confirm>
      )}
    </section>
  );
}

function Players(): JSX.Element {
  const { players, hasFailed } = useLivePlayers();
  const [dialog, setDialog] = useState<"add" | "phone" | null>(null);
  const close = (): void => setDialog(null);
  return (
    <section class="panel stack" aria-labelledby="home-players">
      <h2 id="home-players">Players</h2>
      {!players && <p class="soft">{pendingWords({ hasFailed })}</p>}
      {players?.length === 0 && (
        <p class="soft">A name keeps your results and your play money. None is needed to play.</p>
      )}
      <ul class="link-rows" hidden={!players?.length}>
        {players?.map(({ id, name, total }) => (
          <LinkRow key={id} href={`/players/${id}`} title={name} aside={dollars(total)} />
        ))}
      </ul>
      <div class="row">
        <button type="button" class="button" onClick={() => setDialog("add")}>
          <Icon name="plus" /> Add a player
        </button>
        <button type="button" class="button" onClick={() => setDialog("phone")}>
          <Icon name="phone" /> Play on my phone
        </button>
        <a class="button" href="/backup">
          <Icon name="download" /> Back up or restore
        </a>
      </div>
      {dialog === "add" && (
        <NameDialog
          title="Add a player"
          save={(name) => host.call("addPlayer", { name })}
          onClose={close}
        />
      )}
      {dialog === "phone" && <MyPhone onClose={close} />}
    </section>
  );
}

export default function HomePage(): JSX.Element {
  useTitle("");
  return (
    <>
      <Masthead />
      <main class="page home">
        <h1>Pull up a chair.</h1>
        {mayBeLockedOut() && <p class="panel home-pointer">{say(OWNER_POINTER)}</p>}
        {!hasServer && <StorageWarning />}
        <GameCard
          href="/carrom"
          name="Carrom"
          play="carrom"
          blurb={
            hasServer
              ? "With family, the computer, or friends by link."
              : "With family, or against the computer."
          }
        >
          <div class="home-board">
            <BoardPicture />
          </div>
        </GameCard>
        <GameCard href="/craps" name="Craps" blurb="Every bet, play money, and the true odds.">
          <div class="home-felt">
            <FeltPicture />
          </div>
        </GameCard>
        <Unfinished />
        <Players />
        <PastGames />
        <p class="home-footnote soft">
          Heard of a betting system? <a href="/lab">The lab</a> says exactly what it does.
        </p>
        {!hasServer && <SiteStatus />}
      </main>
    </>
  );
}
