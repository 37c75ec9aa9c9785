// When a table's creator moves to another, the old table leads there.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ok, type Result } from "../../../core/index.ts";
import { positionOf } from "../../../craps/index.ts";
import { isGame, mySeats, type TableView } from "../../../host/api/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { tableTitle } from "../sheets/table-choices.ts";
import { Problem } from "../sheets/tables.tsx";
import { BarAlert } from "../table/table-frame.tsx";
import { lockedBetsText, takePlayersTo } from "./moving-tables.tsx";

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
      {there && hasBets && (
        <p class="soft">
          {locked
            ? `${locked} Play on here until the dice decide. Then tap Follow.`
            : "Your bets here go back to your rack."}
        </p>
      )}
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
