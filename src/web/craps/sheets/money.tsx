import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  type Account,
  accountOf,
  dollars,
  parseDollars,
  preview,
  signedDollars,
  STARTING_MONEY,
} from "../../../craps/index.ts";
import { refreshPlayers, usePlayers } from "../../shell/use-players.ts";
import type { CrapsController } from "../table/controller.ts";
import { closeSheet, shownSheet, showSheet } from "../table/sheet-address.ts";
import { Problem } from "./tables.tsx";

const USUAL_TOP_UP = 200;

/** Asks before a fresh start, unless there is nothing to give up. */
export function offerFresh({ table, seat, make }: CrapsController): void {
  if (accountOf(table.view.state, seat.peek() ?? -1)?.total !== 0) return showSheet("fresh");
  if (shownSheet() !== null) closeSheet();
  void make({ type: "fresh" });
}

function TopUp({ controller }: { controller: CrapsController }): JSX.Element {
  const [text, setText] = useState(dollars(USUAL_TOP_UP));
  const [problem, setProblem] = useState<string>();
  const isSent = useRef(false);
  const allowed = preview(controller.feltState.value.state, controller.seat.value ?? -1, {
    type: "top-up",
    amount: USUAL_TOP_UP,
  });
  if (!allowed.ok) return <p class="small soft">{allowed.error.message}</p>;

  async function topUp(event: Event): Promise<void> {
    event.preventDefault();
    // The second half of a double tap adds nothing.
    if (isSent.current) return;
    isSent.current = true;
    const amount = parseDollars(text);
    const refusal = amount.ok
      ? await controller.make({ type: "top-up", amount: amount.value })
      : amount.error;
    isSent.current = !refusal;
    if (refusal) setProblem(refusal.message);
    else closeSheet();
  }

  return (
    <form class="stack" onSubmit={topUp}>
      <div class="sheet-inline">
        <label class="field">
          <span>Top up with</span>
          <input
            value={text}
            inputMode="numeric"
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button class="button">Top up</button>
      </div>
      <Problem text={problem} />
    </form>
  );
}

interface StandingProps {
  account: Account;
  playerId: string | null | undefined;
}

/** Only a player's own household knows their lifetime result; the table knows the one here. */
function Standing({ account, playerId }: StandingProps): JSX.Element {
  const player = usePlayers()?.find(({ id }) => id === playerId);
  useEffect(() => void refreshPlayers(), [account.total]);
  const { total, granted } = player ?? account;
  return (
    <div>
      <dt>{player ? "Lifetime result" : "Result here"}</dt>
      <dd>{signedDollars(total - granted)}</dd>
    </div>
  );
}

/** A player's money, honestly counted, and the ways to get more. */
export function Money({
  controller,
  children,
}: {
  controller: CrapsController;
  children: ComponentChildren;
}): JSX.Element {
  const { state, seat = -1 } = controller.feltState.value;
  const account = accountOf(state, seat);
  if (!account) return <p>You are watching, so you have no money at this table.</p>;
  const { rack, total } = account;
  return (
    <>
      <dl class="quote-figures">
        <div>
          <dt>In the rack</dt>
          <dd>{dollars(rack)}</dd>
        </div>
        <div>
          <dt>On the felt</dt>
          <dd>{dollars(total - rack)}</dd>
        </div>
        <Standing
          account={account}
          playerId={controller.presenter.view.value.seats[seat]?.playerId}
        />
      </dl>
      <p class="small soft">
        Top-ups and fresh starts are recorded, so they never count as winnings.
      </p>
      <TopUp controller={controller} />
      <button type="button" class="button" onClick={() => offerFresh(controller)}>
        Start again with a fresh {dollars(STARTING_MONEY)}
      </button>
      {children}
    </>
  );
}
