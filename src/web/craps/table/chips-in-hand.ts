// Whose chips are in hand. They belong to a player, not a seat, and pass on only when asked.
import { batch, signal } from "@preact/signals";
import type { Seat } from "../../../core/index.ts";
import { mySeats, type TableView } from "../../../host/api/index.ts";
import { rememberedPerTab } from "../../shell/remembered.ts";
import { lastPlayer } from "../../shell/use-players.ts";

type CrapsView = TableView<"craps">;

/** The table where this tab last held chips, and their owner's name there. */
const heldAt = rememberedPerTab("craps.in-hand.table", "");
const heldBy = rememberedPerTab("craps.in-hand.name", "");

/** The players are leaving one by one for another table, so a missing one is no news. */
export const isChangingTable = signal(false);

/** The seat whose chips are in hand. It is never a guess: with none, somebody has to choose. */
export function seatInHand(view: CrapsView): Seat | undefined {
  const own = mySeats(view);
  if (view.state.practice) return own[0];
  const chosen = own.find((seat) => view.seats[seat]?.playerId === lastPlayer.value);
  if (chosen !== undefined) return chosen;
  if (heldAt.value !== view.id) return own.length === 1 ? own[0] : undefined;
  // A seat that came by a rejoin link has no player id on this device.
  return own.find((seat) => view.seats[seat]?.name === heldBy.value);
}

export function takeChips(view: CrapsView, seat: Seat): void {
  if (view.state.practice) return;
  batch(() => {
    lastPlayer.value = view.seats[seat]?.playerId ?? "";
    heldAt.value = view.id;
    heldBy.value = view.seats[seat]?.name ?? "";
  });
}

/** The chips stay their owner's at the next table, or nobody's if the owner doesn't get there. */
export function carryChipsTo(tableId: string): void {
  heldAt.value = tableId;
}

/** The name of the player who held the chips at this table last. */
export function lastHolder(view: CrapsView): string | undefined {
  return heldAt.value === view.id ? heldBy.value : undefined;
}
