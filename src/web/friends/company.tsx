import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ok, type Result } from "../../core/index.ts";
import { isGame, REACTIONS, mySeats, type Reaction, type TableView } from "../../host/api/index.ts";
import { phrase } from "../../words/index.ts";
import { t } from "../language/words.ts";
import { Dialog } from "../shell/dialog.tsx";
import { hasServer } from "../shell/has-server.ts";
import { host } from "../shell/host.ts";
import { toast } from "../shell/messages.tsx";
import { mayBeLockedOut } from "../shell/session.ts";
import { CRAPS_WORDS } from "./craps-words.ts";
import { GameTerms } from "./game-terms.tsx";
import { SeatList } from "./seat-list.tsx";
import { mayClaim } from "./seat-news.ts";
import { SharedLink } from "./shared-link.tsx";
import { REACTION_KEYS } from "./sitters.ts";
import { StopLinksButton } from "./stop-links.tsx";

interface RejoinLinkProps {
  tableId: string;
  path: string;
  onClose: () => void;
}

function RejoinLink({ tableId, path, onClose }: RejoinLinkProps): JSX.Element {
  const [renewals, setRenewals] = useState(0);
  async function rejoinPath(): Promise<Result<string>> {
    const renew = renewals > 0;
    const made = await host.call("rejoinKey", { tableId, renew });
    if (made.ok && renew) toast(phrase("friends-stopped"));
    return made.ok ? ok(`${path}#rejoin=${made.value.key}`) : made;
  }
  return (
    <Dialog title={t("friends-rejoin-title")} onClose={onClose}>
      <SharedLink key={renewals} label={t("friends-rejoin-link")} path={rejoinPath}>
        {t("friends-rejoin-about")}
      </SharedLink>
      {renewals === 0 && <p class="soft small">{t("friends-rejoin-earlier")}</p>}
      <StopLinksButton about={t("friends-stop-about")} onStop={() => setRenewals(renewals + 1)} />
    </Dialog>
  );
}

interface CompanyProps {
  view: TableView;
  onReact: (reaction: Reaction) => void;
  onJoin: () => void;
  onClaim: () => void;
  onClose: () => void;
}

/** Who is at the table, the link that brings more, and a few things to say. */
export function Company({ view, onReact, onJoin, onClaim, onClose }: CompanyProps): JSX.Element {
  const [isMoving, setMoving] = useState(false);
  const path = `/${view.game}/t/${view.id}`;
  const isSeated = mySeats(view).length > 0;
  const hasRoom = !view.finished && view.seats.some(({ kind }) => kind === "open");
  const noRoom = view.finished ? "friends-invite-over" : "friends-invite-full";

  if (hasServer && isMoving) return <RejoinLink tableId={view.id} path={path} onClose={onClose} />;
  if (view.game === "craps" && view.finished) {
    return (
      <Dialog title={t("friends-title")} onClose={onClose}>
        <p>{CRAPS_WORDS.allLeft}</p>
        <a class="button primary" href={view.nextTable ? `/craps/t/${view.nextTable}` : "/craps"}>
          {view.nextTable ? CRAPS_WORDS.nextTable : CRAPS_WORDS.ownTable}
        </a>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("friends-title")} onClose={onClose}>
      {!isSeated && (
        <p>
          {t("seat-watching")}{" "}
          {!mayBeLockedOut() && <span class="soft small">{t("friends-own-seat")}</span>}
        </p>
      )}
      {isSeated && view.shared && (
        <div class="friends-reactions" role="group" aria-label={t("reaction-list")}>
          {REACTIONS.map((reaction) => (
            <button key={reaction} type="button" class="button" onClick={() => onReact(reaction)}>
              {t(REACTION_KEYS[reaction])}
            </button>
          ))}
        </div>
      )}
      <SeatList view={view} />
      {mayClaim(view) && (
        <button type="button" class="button primary" onClick={onClaim}>
          {t("friends-claim")}
        </button>
      )}
      <SharedLink label={t("friends-invitation")} path={async () => ok(path)}>
        {t(hasRoom ? "friends-invite" : noRoom)}
      </SharedLink>
      {isGame(view, "carrom") && <GameTerms view={view} />}
      <div class="row">
        {hasRoom && (
          <button type="button" class="button" onClick={onJoin}>
            {t(isSeated ? "friends-seat-another" : "friends-take-seat")}
          </button>
        )}
        {hasServer && isSeated && (
          <button type="button" class="button" onClick={() => setMoving(true)}>
            {t("friends-rejoin")}
          </button>
        )}
      </div>
    </Dialog>
  );
}
