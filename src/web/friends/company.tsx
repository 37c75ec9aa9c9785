import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ok, type Result } from "../../core/index.ts";
import { REACTIONS, mySeats, type Reaction, type TableView } from "../../host/api/index.ts";
import { Dialog } from "../shell/dialog.tsx";
import { host } from "../shell/host.ts";
import { SeatList } from "./seat-list.tsx";
import { SharedLink } from "./shared-link.tsx";
import { REACTION_WORDS } from "./sitters.ts";

interface CompanyProps {
  view: TableView;
  onReact: (reaction: Reaction) => void;
  onJoin: () => void;
  onClose: () => void;
}

/** Who is at the table, the link that brings more, and a few things to say. */
export default function Company({ view, onReact, onJoin, onClose }: CompanyProps): JSX.Element {
  const [isMoving, setMoving] = useState(false);
  const path = `/${view.game}/t/${view.id}`;
  const isSeated = mySeats(view).length > 0;
  const hasRoom = !view.finished && view.seats.some(({ kind }) => kind === "open");

  async function rejoinPath(): Promise<Result<string>> {
    const made = await host.call("rejoinKey", { tableId: view.id });
    return made.ok ? ok(`${path}#rejoin=${made.value.key}`) : made;
  }

  if (isMoving) {
    return (
      <Dialog key="rejoin" title="Take your seat with you" onClose={onClose}>
        <SharedLink label="Your rejoin link" path={rejoinPath}>
          Open this in another browser to play on from there. Whoever has it can play your seat, so
          keep it to yourself.
        </SharedLink>
      </Dialog>
    );
  }
  return (
    <Dialog title="Friends" onClose={onClose}>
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
      <SharedLink label="Invitation link" path={async () => ok(path)}>
        {hasRoom
          ? "Send this link, or let a friend scan it. They need no account and install nothing."
          : "Every seat is taken, so whoever opens this link watches."}
      </SharedLink>
      <div class="row">
        {hasRoom && (
          <button type="button" class="button" onClick={onJoin}>
            {isSeated ? "Seat someone on this device" : "Take a seat"}
          </button>
        )}
        {isSeated && (
          <button type="button" class="button" onClick={() => setMoving(true)}>
            My rejoin link
          </button>
        )}
      </div>
    </Dialog>
  );
}
