import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ok, type Result } from "../../core/index.ts";
import { isGame, REACTIONS, mySeats, type Reaction, type TableView } from "../../host/api/index.ts";
import { Confirm, Dialog } from "../shell/dialog.tsx";
import { hasServer } from "../shell/has-server.ts";
import { host } from "../shell/host.ts";
import { toast } from "../shell/messages.tsx";
import { mayBeLockedOut } from "../shell/session.ts";
import { GameTerms } from "./game-terms.tsx";
import { SeatList } from "./seat-list.tsx";
import { mayClaim } from "./seat-news.ts";
import { SharedLink } from "./shared-link.tsx";
import { OWN_SEAT_HINT, REACTION_WORDS } from "./sitters.ts";

interface RejoinLinkProps {
  tableId: string;
  path: string;
  onClose: () => void;
}

function RejoinLink({ tableId, path, onClose }: RejoinLinkProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [renewals, setRenewals] = useState(0);
  async function rejoinPath(): Promise<Result<string>> {
    const renew = renewals > 0;
    const made = await host.call("rejoinKey", { tableId, renew });
    if (made.ok && renew) toast("This link is new. The earlier ones have stopped.");
    return made.ok ? ok(`${path}#rejoin=${made.value.key}`) : made;
  }
  function stopEarlier(): void {
    setAsking(false);
    setRenewals(renewals + 1);
  }
  return (
    <Dialog title="Take your seat with you" onClose={onClose}>
      <SharedLink key={renewals} label="Your rejoin link" path={rejoinPath}>
        Open this in another browser to play on there. Whoever has it can play your seat, so keep it
        to yourself.
      </SharedLink>
      {renewals === 0 && <p class="soft small">If you made a link before, it still works.</p>}
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Stop earlier links
      </button>
      {isAsking && (
        <Confirm
          title="Stop your earlier links?"
          action="Stop them"
          onConfirm={stopEarlier}
          onClose={() => setAsking(false)}
        >
          You get a new link. A browser that has already used an old one keeps the seat.
        </Confirm>
      )}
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

  if (hasServer && isMoving) return <RejoinLink tableId={view.id} path={path} onClose={onClose} />;
  if (view.game === "craps" && view.finished) {
    return (
      <Dialog title="Friends" onClose={onClose}>
        <p>Everyone has left this table.</p>
        <a class="button primary" href={view.nextTable ? `/craps/t/${view.nextTable}` : "/craps"}>
          {view.nextTable ? "Go to their new table" : "Play at your own table"}
        </a>
      </Dialog>
    );
  }
  return (
    <Dialog title="Friends" onClose={onClose}>
      {!isSeated && (
        <p>
          You are watching. {!mayBeLockedOut() && <span class="soft small">{OWN_SEAT_HINT}</span>}
        </p>
      )}
      {isSeated && view.shared && (
        <div class="friends-reactions" role="group" aria-label="Say">
          {REACTIONS.map((reaction) => (
            <button key={reaction} type="button" class="button" onClick={() => onReact(reaction)}>
              {REACTION_WORDS[reaction]}
            </button>
          ))}
        </div>
      )}
      <SeatList view={view} />
      {mayClaim(view) && (
        <button type="button" class="button primary" onClick={onClaim}>
          Claim the win
        </button>
      )}
      <SharedLink label="Invitation link" path={async () => ok(path)}>
        {hasRoom
          ? "Send this link, or let a friend scan it. They need no account and install nothing."
          : `${view.finished ? "This game is over" : "Every seat is taken"}, so whoever opens this link watches.`}
      </SharedLink>
      {isGame(view, "carrom") && <GameTerms view={view} />}
      <div class="row">
        {hasRoom && (
          <button type="button" class="button" onClick={onJoin}>
            {isSeated ? "Seat someone on this device" : "Take a seat"}
          </button>
        )}
        {hasServer && isSeated && (
          <button type="button" class="button" onClick={() => setMoving(true)}>
            My rejoin link
          </button>
        )}
      </div>
    </Dialog>
  );
}
