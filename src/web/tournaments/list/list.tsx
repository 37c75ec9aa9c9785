// The household's tournaments, and the ways to start one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TournamentSummary } from "../../../host/api/index.ts";
import { TOURNAMENT_FORMATS } from "../../../tournament/index.ts";
import { t } from "../../language/words.ts";
import { Confirm } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { Masthead } from "../../shell/masthead.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { useTitle } from "../../shell/title.ts";
import { useFirstFew } from "../../shell/use-list.ts";
import { tournamentTitle } from "../names.ts";
import { FormatPicture } from "../pictures.tsx";
import { forgetMatchSheets } from "../sheet-keys.ts";
import { TournamentRow, useTournaments } from "./rows.tsx";
import "./list.css";

function Tournaments({ finished }: { finished: boolean }): JSX.Element | null {
  const list = useTournaments(finished);
  const { shown, more } = useFirstFew(list);
  const [deleting, setDeleting] = useState<TournamentSummary>();
  async function remove(tableId: string): Promise<void> {
    setDeleting(undefined);
    if (!succeeded(await host.call("deleteTournament", { tableId }))) return;
    forgetMatchSheets(tableId);
    await list.reload();
  }
  if (shown.length === 0) return null;
  const heading = t(finished ? "club-finished" : "club-under-way");
  return (
    <section class="panel stack" aria-label={heading}>
      <h2>{heading}</h2>
      <ul class="link-rows">
        {shown.map((summary) => (
          <TournamentRow key={summary.id} summary={summary}>
            <IconButton
              name="bin"
              label={t("menu-delete", { name: tournamentTitle(summary) })}
              onClick={() => setDeleting(summary)}
            />
          </TournamentRow>
        ))}
      </ul>
      {more && (
        <button type="button" class="button quiet" onClick={more}>
          {t("home-show-more")}
        </button>
      )}
      {deleting && (
        <Confirm
          title={t("menu-delete-title", { name: tournamentTitle(deleting) })}
          action={t("delete")}
          onConfirm={() => remove(deleting.id)}
          onClose={() => setDeleting(undefined)}
        >
          {t("club-delete-text")}
        </Confirm>
      )}
    </section>
  );
}

export default function TournamentList(): JSX.Element {
  useTitle(t("home-tournaments"));
  return (
    <>
      <Masthead />
      <main class="page stack club-list">
        <h1>{t("home-tournaments")}</h1>
        <a class="panel club-invitation" href="/tournaments/new">
          <span class="club-formats" dir="ltr">
            {TOURNAMENT_FORMATS.map((format) => (
              <FormatPicture key={format} format={format} />
            ))}
          </span>
          <span class="button primary">
            <Icon name="plus" /> {t("club-new")}
          </span>
        </a>
        <Tournaments finished={false} />
        <Tournaments finished />
        <div class="row">
          <a class="button" href="/tournaments/import">
            <Icon name="upload" /> {t("import-title")}
          </a>
          <a class="button" href="/carrom/scorer">
            <Icon name="sheet" /> {t("sheet-title")}
          </a>
        </div>
      </main>
    </>
  );
}
