// Leaving a saved table, and coming back to it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted, type Seat } from "../../../core/index.ts";
import {
  accountOf,
  betName,
  betTitle,
  betWords,
  dollars,
  positionOf,
  preview,
  type Bet,
  type CrapsState,
} from "../../../craps/index.ts";
import { mySeats, type Table } from "../../../host/api/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { hasServer } from "../../shell/has-server.ts";
import { offerToInstall } from "../../site/install.ts";
import { host } from "../../shell/host.ts";
import { toast } from "../../shell/messages.tsx";
import type { CrapsController } from "../table/controller.ts";
import { closeSheet, leaveSheetFor } from "../table/sheet-address.ts";
import { Problem } from "./tables.tsx";

/** The dollars that would come back to a seat's rack if its player left, and the bets that stay. */
function previewLeaving(
  state: CrapsState,
  seat: Seat,
): { returned: number; staying: readonly Bet[] } {
  const { rack = 0, total = 0 } = accountOf(state, seat) ?? {};
  if (preview(state, seat, { type: "leave" }).ok) return { returned: total - rack, staying: [] };
  const cleared = preview(state, seat, { type: "down", targets: [] });
  const after = cleared.ok ? cleared.value.state : state;
  const returned = (accountOf(after, seat)?.rack ?? 0) - rack;
  return { returned, staying: positionOf(after, seat).bets };
}

function Amount({
  label,
  text,
  tone,
}: {
  label: string;
  text: string;
  tone?: string;
}): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd class={tone}>{text}</dd>
    </div>
  );
}

/** Everyone at this device leaves together. */
export function Leave({ controller }: { controller: CrapsController }): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const view = controller.presenter.view.value;
  const leavers = mySeats(view).map((seat) => ({ seat, ...previewLeaving(view.state, seat) }));

  async function leave(): Promise<void> {
    const left = await host.call("leaveTable", { tableId: view.id });
    if (!left.ok) return setProblem(left.error.message);
    toast(left.value.stays ? "Your seat is kept for the bets that stay." : "Your money is saved.");
    leaveSheetFor("/");
    if (!hasServer) offerToInstall();
  }

  return (
    <>
      {leavers.map(({ seat, returned, staying }) => (
        <div key={seat}>
          {leavers.length > 1 && <h3>{view.seats[seat]?.name}</h3>}
          <dl class="sheet-amounts">
            {returned > 0 && <Amount label="Back to your rack" text={dollars(returned)} />}
            {staying.map((bet) => (
              <Amount
                key={betWords(bet)}
                label={`Stays on ${betName(bet)}`}
                text={dollars(bet.amount)}
              />
            ))}
            <Amount
              label="You leave with"
              text={dollars((accountOf(view.state, seat)?.rack ?? 0) + returned)}
            />
          </dl>
        </div>
      ))}
      <p class="soft">
        {leavers.some(({ staying }) => staying.length > 0)
          ? "A bet that stays keeps your seat. It can win or lose while you are away."
          : "No bet stays on the table."}
      </p>
      <Problem text={problem} />
      <div class="row end">
        <button type="button" class="button" onClick={closeSheet} autofocus>
          Stay
        </button>
        <button type="button" class="button primary" onClick={() => void leave()}>
          Leave
        </button>
      </div>
    </>
  );
}

/** Tells what the dice did to the player's bets while the table was closed, or far behind. */
export function WhileAwayDialog({ table }: { table: Table<"craps"> }): JSX.Element | null {
  const [reports, setReports] = useState(table.view.extras.whileAway);
  useEffect(
    () => table.subscribe(({ view, jumped }) => jumped && setReports(view.extras.whileAway)),
    [table],
  );
  const decided = reports.filter(({ bets }) => bets.length > 0);
  if (decided.length === 0) return null;
  const close = (): void => setReports([]);
  return (
    <Dialog title="While you were away" onClose={close}>
      <p>You missed {counted(Math.max(...decided.map(({ rolls }) => rolls)), "roll")}.</p>
      {decided.map(({ seat, bets }) => (
        <div key={seat}>
          {mySeats(table.view).length > 1 && <h3>{table.view.seats[seat]?.name}</h3>}
          <dl class="sheet-amounts">
            {bets.map(({ net, ...spot }) => (
              <Amount
                key={betWords(spot)}
                label={betTitle(spot)}
                text={net === 0 ? "even" : `${net > 0 ? "won" : "lost"} ${dollars(Math.abs(net))}`}
                tone={net === 0 ? "soft" : net > 0 ? "good" : "bad"}
              />
            ))}
          </dl>
        </div>
      ))}
      <button type="button" class="button primary" onClick={close} autofocus>
        OK
      </button>
    </Dialog>
  );
}
