// When a table's creator moves to another, the old table leads there.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listed, ok, type Refusal, type Result } from "../../../core/index.ts";
import { betName, dollars, isLocked, positionOf } from "../../../craps/index.ts";
import { isGame, mySeats, type TableView } from "../../../host/api/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { toast } from "../../shell/messages.tsx";
import { tableTitle } from "../sheets/table-choices.ts";
import { Problem } from "../sheets/tables.tsx";
import { leaveSheetFor } from "../table/sheet-address.ts";
import { BarAlert } from "../table/table-frame.tsx";

type CrapsView = TableView<"craps">;

/** The last table that this one leads on to, or `null` if nobody is there. */
export async function findNextTable(from: CrapsView): Promise<Result<CrapsView | null>> {
  const seen = new Set([from.id]);
  let last = from;
  while (last.nextTable !== null && !seen.has(last.nextTable)) {
    seen.add(last.nextTable);
    const answer = await host.call("view", { tableId: last.nextTable });
    if (!answer.ok && answer.error.code !== "no-table") return answer;
    if (answer.ok && isGame(answer.value.view, "craps")) last = answer.value.view;
  }
  return ok(last === from || last.finished ? null : last);
}

/** Why the players at this device can't change table yet, if they can't. */
function lockedBetsText(view: CrapsView): string | undefined {
  const own = mySeats(view);
  const locked = own.flatMap((seat) => {
    const whose = own.length > 1 ? `${view.seats[seat]?.name}’s` : "Your";
    const bets = positionOf(view.state, seat).bets.filter((bet) => isLocked(view.state, bet));
    const named = listed(bets.map((bet) => `${dollars(bet.amount)} on ${betName(bet)}`));
    return bets.length === 0
      ? []
      : `${whose} ${named} ${bets.length > 1 ? "have" : "has"} to stay.`;
  });
  if (locked.length === 0) return undefined;
  return `${locked.join(" ")} Play on here until the dice decide. Then tap Follow.`;
}

/** Seats this device's players at another table and opens it. Gives the reason if none could go. */
export async function takePlayersTo(
  tableId: string,
  from: CrapsView,
): Promise<Refusal | undefined> {
  const players = from.seats.flatMap(({ playerId, name }) => (playerId ? { playerId, name } : []));
  const refusals: string[] = [];
  for (const { playerId, name } of players) {
    const sat = await host.call("takeSeat", { tableId, playerId });
    if (sat.ok) continue;
    refusals.push(`${players.length > 1 ? `${name} stays behind. ` : ""}${sat.error.message}`);
  }
  if (players.length > 0 && refusals.length === players.length)
    return { code: "stays", message: refusals.join(" ") };
  if (refusals.length > 0) toast(refusals.join(" "));
  leaveSheetFor(`/craps/t/${tableId}`);
  return undefined;
}

interface FollowDialogProps {
  readonly view: CrapsView;
  readonly next: Result<CrapsView | null>;
  readonly onClose: () => void;
}

function FollowDialog({ view, next, onClose }: FollowDialogProps): JSX.Element {
  const [problem, setProblem] = useState(next.ok ? undefined : next.error.message);
  const there = next.ok ? next.value : null;
  const name = there?.seats.find((seat) => seat.name !== null)?.name ?? "Your friend";
  const locked = there && lockedBetsText(view);
  const hasBets = mySeats(view).some((seat) => positionOf(view.state, seat).bets.length > 0);

  async function go(): Promise<void> {
    // The creator may have moved again while the question was open.
    const now = await findNextTable(view);
    if (!now.ok) setProblem(now.error.message);
    else if (!now.value) setProblem(`${name} has left.`);
    else setProblem((await takePlayersTo(now.value.id, view))?.message);
  }

  return (
    <Dialog title="Go to the new table?" onClose={onClose}>
      <p>
        {name} has moved to {there ? `the ${tableTitle(there.setup.rules)}` : "another table"}.
        {next.ok && !there && " Nobody is there now."}
      </p>
      {there && hasBets && <p class="soft">{locked ?? "Your bets here go back to your rack."}</p>}
      <Problem text={problem} />
      <div class="row end">
        <button type="button" class="button" onClick={onClose} autofocus>
          Stay here
        </button>
        {!locked && (there || !next.ok) && (
          <button type="button" class="button primary" onClick={() => void go()}>
            Go too
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** Asks once whether to go along, and leaves a button in the bar that asks again. */
export function FollowOffer({ view }: { view: CrapsView }): JSX.Element | null {
  const [next, setNext] = useState<Result<CrapsView | null>>();
  const [isOffered, setOffered] = useState(false);

  async function ask(isPressed: boolean): Promise<void> {
    const found = await findNextTable(view);
    const leadsOn = !found.ok || found.value !== null;
    setOffered(leadsOn);
    if (leadsOn || isPressed) setNext(found);
  }

  useEffect(() => void ask(false), []);
  return (
    <>
      {isOffered && <BarAlert label="Follow" onClick={() => void ask(true)} />}
      {next && <FollowDialog view={view} next={next} onClose={() => setNext(undefined)} />}
    </>
  );
}
