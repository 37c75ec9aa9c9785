// The players at one device change table together. They part only if asked, and can meet again.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listed, type Refusal, type Seat } from "../../../core/index.ts";
import {
  betName,
  dollars,
  isLocked,
  positionOf,
  type Bet,
  type TableRules,
} from "../../../craps/index.ts";
import { isGame, mySeats, type TableView } from "../../../host/api/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { rememberedPerTab } from "../../shell/remembered.ts";
import { isSameTable, tableTitle } from "../sheets/table-choices.ts";
import { Problem } from "../sheets/tables.tsx";
import { carryChipsTo, isChangingTable } from "../table/chips-in-hand.ts";
import type { CrapsController } from "../table/controller.ts";
import { leaveSheetFor } from "../table/sheet-address.ts";
import { BarAlert } from "../table/table-frame.tsx";

type CrapsView = TableView<"craps">;

/** The table where this tab last left one of its players. */
const partedAt = rememberedPerTab("craps.parted-at", "");

function lockedBets({ state }: CrapsView, seat: Seat): Bet[] {
  return positionOf(state, seat).bets.filter((bet) => isLocked(state, bet));
}

function lockedSeats(view: CrapsView): Seat[] {
  return mySeats(view).filter((seat) => lockedBets(view, seat).length > 0);
}

function namesOf(view: CrapsView, seats: readonly Seat[]): string {
  return listed(seats.map((seat) => view.seats[seat]?.name ?? ""));
}

/** The bets that keep this device's players at a table. It is empty if there are none. */
export function lockedBetsText(view: CrapsView, byName = mySeats(view).length > 1): string {
  const sentences = lockedSeats(view).map((seat) => {
    const whose = byName ? `${view.seats[seat]?.name}’s` : "Your";
    const bets = lockedBets(view, seat).map((bet) => `${dollars(bet.amount)} on ${betName(bet)}`);
    return `${whose} ${listed(bets)} ${bets.length > 1 ? "have" : "has"} to stay.`;
  });
  return sentences.join(" ");
}

/** Seats this device's players, in the same seats where those are free. One answer for each. */
async function seatPlayersAt(tableId: string, from: CrapsView): Promise<(Refusal | undefined)[]> {
  const answers: (Refusal | undefined)[] = [];
  for (const [seat, { playerId }] of from.seats.entries()) {
    if (!playerId) continue;
    let sat = await host.call("takeSeat", { tableId, seat, playerId });
    if (!sat.ok && sat.error.code === "seat-taken")
      sat = await host.call("takeSeat", { tableId, playerId });
    answers.push(sat.ok ? undefined : sat.error);
  }
  return answers;
}

/** Seats this device's players at another table and opens it. Gives the reason if none could go. */
export async function takePlayersTo(
  tableId: string,
  from: CrapsView,
): Promise<Refusal | undefined> {
  isChangingTable.value = true;
  const answers = await seatPlayersAt(tableId, from).finally(() => (isChangingTable.value = false));
  if (answers.length > 0 && answers.every(Boolean)) return answers[0];
  if (answers.some(Boolean)) partedAt.value = from.id;
  carryChipsTo(tableId);
  leaveSheetFor(`/craps/t/${tableId}`);
  return undefined;
}

/** Opens a table for all who can go. The first of them sits first, so that they keep their order. */
async function openTableFor(view: CrapsView, rules: TableRules): Promise<Refusal | undefined> {
  const locked = isSameTable(rules, view.state.rules) ? [] : lockedSeats(view);
  const playerId = view.seats.find((one, seat) => one.playerId && !locked.includes(seat))?.playerId;
  if (!playerId)
    return { code: "watching", message: "Only a seated player of your own can change table." };
  isChangingTable.value = true;
  const sat = await host.call("sitAtCraps", { playerId, rules });
  if (sat.ok) return takePlayersTo(sat.value.tableId, view);
  isChangingTable.value = false;
  return sat.error;
}

interface TableChange {
  readonly changeTable: (rules: TableRules) => Promise<Refusal | undefined>;
  /** Asks before leaving somebody behind. */
  readonly question: JSX.Element | undefined;
}

export function useTableChange({ table, seat }: CrapsController): TableChange {
  const [wanted, setWanted] = useState<TableRules>();
  const [problem, setProblem] = useState<string>();
  const close = (): void => (setWanted(undefined), setProblem(undefined));
  const staying = namesOf(table.view, lockedSeats(table.view));

  async function changeTable(rules: TableRules): Promise<Refusal | undefined> {
    const { view } = table;
    const locked = isSameTable(rules, view.state.rules) ? [] : lockedSeats(view);
    if (isChangingTable.peek()) return undefined;
    if (locked.length === 0) return openTableFor(view, rules);
    if (locked.includes(seat.peek() ?? -1) || locked.length === mySeats(view).length)
      return { code: "locked", message: `${lockedBetsText(view)} Play on until the dice decide.` };
    setWanted(rules);
    return undefined;
  }

  async function goWithout(rules: TableRules): Promise<void> {
    if (!isChangingTable.peek()) setProblem((await openTableFor(table.view, rules))?.message);
  }

  const question = wanted && staying !== "" && (
    <Dialog title={`Go without ${staying}?`} onClose={close}>
      <p>{lockedBetsText(table.view)} Play on until the dice decide, and you can all go.</p>
      <Problem text={problem} />
      <div class="row end">
        <button type="button" class="button" onClick={() => void goWithout(wanted)}>
          Go anyway
        </button>
        <button type="button" class="button primary" onClick={close} autofocus>
          Stay together
        </button>
      </div>
    </Dialog>
  );
  return { changeTable, question: question || undefined };
}

/** A button in the bar that leads back to a player who stayed behind, or brings them over. */
export function WayBack({ view }: { view: CrapsView }): JSX.Element | null {
  const [there, setThere] = useState<CrapsView>();
  const [isOpen, setOpen] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function look(): Promise<void> {
    const tableId = partedAt.peek();
    if (tableId === "" || tableId === view.id) return;
    const answer = await host.call("view", { tableId });
    if (!answer.ok) return;
    const old = answer.value.view;
    const isWaiting = isGame(old, "craps") && mySeats(old).length > 0;
    setThere(isWaiting ? old : undefined);
    if (!isWaiting) partedAt.value = "";
  }

  useEffect(() => void look(), [mySeats(view).length]);
  if (!there) return null;
  const names = namesOf(there, mySeats(there));
  const [lockedHere, lockedThere] = [lockedBetsText(view, true), lockedBetsText(there, true)];

  async function goBack(to: CrapsView): Promise<void> {
    partedAt.value = "";
    const refusal = await takePlayersTo(to.id, view);
    if (refusal) partedAt.value = to.id;
    setProblem(refusal?.message);
  }

  async function bring(from: CrapsView): Promise<void> {
    setProblem((await seatPlayersAt(view.id, from)).find(Boolean)?.message);
    await look();
  }

  return (
    <>
      <BarAlert label="Rejoin" onClick={() => void look().then(() => setOpen(true))} />
      {isOpen && (
        <Dialog title={`Rejoin ${names}?`} onClose={() => setOpen(false)}>
          <p>
            You left {names} at the {tableTitle(there.state.rules)}. {lockedThere}
          </p>
          {lockedHere && <p>{lockedHere} Play on here until the dice decide.</p>}
          <Problem text={problem} />
          <div class="row end">
            {!lockedThere && (
              <button type="button" class="button" onClick={() => void bring(there)}>
                Bring {names} here
              </button>
            )}
            {!lockedHere && (
              <button type="button" class="button primary" onClick={() => void goBack(there)}>
                Go back there
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
