import { isLocked, playerAt } from "../../craps/index.ts";
import type { TableView } from "../../host/api/index.ts";
import { useNotice } from "../shell/notices.tsx";
import { navigate } from "../shell/router.ts";
import { errand, useLasting } from "./seat-news.ts";

/** Long enough for the dice to be seen landing. */
const ROLL_MS = 1500;

/** Leads a player back to a friend's table, once no bet holds them at this one. */
export default function WayBack({
  view: { id, seats, state },
}: {
  view: TableView<"craps">;
}): null {
  const { playerId, returnTo } = errand.value ?? {};
  const seat = seats.findIndex((each) => each.playerId === playerId);
  const isFree = playerAt(state, seat)?.bets.every((bet) => !isLocked(state, bet)) ?? false;
  useNotice(
    useLasting(isFree && id !== returnTo, ROLL_MS) && {
      message: "You can join your friend's table now.",
      action: { label: "Go back", run: () => navigate(`/craps/t/${returnTo}`) },
      onDismiss: () => (errand.value = null),
    },
  );
  return null;
}
