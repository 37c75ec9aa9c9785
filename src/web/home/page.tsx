import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableSummary } from "../../host/api/index.ts";
import { phrase } from "../../words/index.ts";
import { MyPhone } from "../friends/my-phone.tsx";
import { ENGLISH } from "../language/catalogues.ts";
import { shownLanguage } from "../language/choice.ts";
import { LanguageButton } from "../language/picker.tsx";
import { say, t, tWithElements } from "../language/words.ts";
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
import { TournamentsOnHome } from "../tournaments/list/on-home.tsx";
import "./home.css";
import { LinkRow } from "./link-row.tsx";
import { NameDialog } from "./name-dialog.tsx";
import { PastGames } from "./past-games.tsx";
import { Shortcuts } from "./shortcuts.tsx";
import { StorageWarning } from "./storage-note.tsx";
import { discardWords, playMoney, tableCompany, tableTitle, when } from "./table-words.ts";

const BoardPicture = lazy(() => import("../carrom/board/picture.tsx"));
const FeltPicture = lazy(() => import("../craps/picture.tsx"));

interface GameCardProps {
  href: string;
  name: string;
  blurb: string;
  isInEnglish?: boolean;
  /** Marks the way into a game, for scripts. */
  play?: string;
  children: ComponentChildren;
}

function GameCard({ href, name, blurb, isInEnglish, play, children }: GameCardProps): JSX.Element {
  return (
    <a class="home-card" href={href} data-play={play}>
      <div class="home-picture" dir="ltr" aria-hidden="true">
        {children}
      </div>
      <div class="home-caption">
        <h2>
          {name}
          {isInEnglish && shownLanguage.value !== ENGLISH && (
            <small class="soft">{t("home-in-english")}</small>
          )}
        </h2>
        <p class="soft">{blurb}</p>
        <span class="button primary">
          <Icon name="play" /> {t("home-play")}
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
      toast(phrase("home-bet-stays"));
    }
    await list.reload();
  }
  return (
    <section class="panel stack" aria-labelledby="home-continue">
      <h2 id="home-continue">{t("home-continue")}</h2>
      {!tables && <p class="soft">{pendingWords(list)}</p>}
      {tables?.length === 0 && (
        <p class="soft">{hasServer ? t("home-none-saved") : t("home-none-here")}</p>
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
            {!table.notes?.tournament && (
              <IconButton
                name="bin"
                label={t("home-discard")}
                onClick={() => setDiscarding(table)}
              />
            )}
          </LinkRow>
        ))}
      </ul>
      {more && (
        <button type="button" class="button quiet" onClick={more}>
          {t("home-show-more")}
        </button>
      )}
      {discarding && (
        <Confirm
          title={t("home-discard-title")}
          action={t("home-discard")}
          onConfirm={() => discard(discarding.id)}
          onClose={() => setDiscarding(undefined)}
        >
          {t("home-discard-which", {
            game: tableTitle(discarding),
            players: tableCompany(discarding),
          })}{" "}
          {discardWords(discarding)}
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
      <h2 id="home-players">{t("home-players")}</h2>
      {!players && <p class="soft">{pendingWords({ hasFailed })}</p>}
      {players?.length === 0 && <p class="soft">{t("home-no-players")}</p>}
      <ul class="link-rows" hidden={!players?.length}>
        {players?.map(({ id, name, total }) => (
          <LinkRow
            key={id}
            href={`/players/${id}`}
            title={<bdi>{name}</bdi>}
            aside={playMoney(total)}
          />
        ))}
      </ul>
      <div class="row">
        <button type="button" class="button" onClick={() => setDialog("add")}>
          <Icon name="plus" /> {t("home-add-player")}
        </button>
        <button type="button" class="button" onClick={() => setDialog("phone")}>
          <Icon name="phone" /> {t("home-my-phone")}
        </button>
        <a class="button" href="/backup">
          <Icon name="download" /> {t("home-backup")}
        </a>
      </div>
      {dialog === "add" && (
        <NameDialog
          title={t("home-add-player")}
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
        <div class="home-welcome">
          <h1>{t("home-welcome")}</h1>
          <LanguageButton />
        </div>
        {mayBeLockedOut() && <p class="panel home-pointer">{say(OWNER_POINTER)}</p>}
        {!hasServer && <StorageWarning />}
        <GameCard
          href="/carrom"
          name={t("carrom")}
          play="carrom"
          blurb={hasServer ? t("home-carrom-shared") : t("home-carrom-here")}
        >
          <div class="home-board">
            <BoardPicture />
          </div>
        </GameCard>
        <GameCard href="/craps" name={t("craps")} isInEnglish blurb={t("home-craps")}>
          <div class="home-felt" lang="en">
            <FeltPicture />
          </div>
        </GameCard>
        <Shortcuts />
        <Unfinished />
        <Players />
        <TournamentsOnHome />
        <PastGames />
        <p class="home-footnote soft">
          {tWithElements("home-lab", { link: <a href="/lab">{t("home-lab-link")}</a> })}
        </p>
        {!hasServer && <SiteStatus />}
      </main>
    </>
  );
}
