import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  isGame,
  mySeats,
  type GameName,
  type Reaction,
  type Table,
  type TableView,
} from "../../host/api/index.ts";
import { phrase } from "../../words/index.ts";
import { t } from "../language/words.ts";
import { Confirm } from "../shell/dialog.tsx";
import { host } from "../shell/host.ts";
import { IconButton } from "../shell/icon.tsx";
import { lazy } from "../shell/lazy.tsx";
import { succeeded, toast } from "../shell/messages.tsx";
import { useView } from "../shell/use-table.ts";
import { useTurnAlert } from "./attention.ts";
import { Company } from "./company.tsx";
import { Join } from "./join.tsx";
import { errand, mayClaim, useAbsences, useSeatNews } from "./seat-news.ts";
import { REACTION_KEYS, sitterName } from "./sitters.ts";

// This one reads craps' rules, which a carrom page does without.
const WayBack = lazy(() => import("./way-back.tsx"));

type OpenDialog = "company" | "join" | "claim" | null;

/** A guest is asked to sit, and a creator whose board waits for friends is shown the link. */
function firstDialog(view: TableView): OpenDialog {
  if (view.finished || !view.seats.some(({ kind }) => kind === "open")) return null;
  if (errand.peek()?.returnTo === view.id) return "join";
  if (!view.owned) return mySeats(view).length === 0 ? "join" : null;
  return view.game === "carrom" ? "company" : null;
}

interface FriendsProps<G extends GameName> {
  table: Table<G>;
  /** The table waits for a person on this device. */
  yourTurn: boolean;
}

/** All that a table on the server needs for play by link, behind one button. */
export function Friends<G extends GameName>({ table, yourTurn }: FriendsProps<G>): JSX.Element {
  const view: TableView = useView(table);
  const [dialog, setDialog] = useState(() => firstDialog(view));
  const close = (): void => setDialog(null);
  const isFull = view.seats.every(({ kind }) => kind !== "open");
  useTurnAlert(yourTurn && view.shared);
  useEffect(() => (isFull || view.finished ? close() : undefined), [isFull, view.finished]);
  // A claim that lapsed when the other side came back must not be asked again by itself.
  useEffect(() => (dialog === "claim" ? close() : undefined), [mayClaim(view)]);

  useSeatNews(table, view);
  useAbsences(view, dialog === "company", () => setDialog("company"));

  async function claim(): Promise<void> {
    close();
    succeeded(await host.call("claimWin", { tableId: view.id }));
  }

  function closeJoin(): void {
    if (errand.value?.returnTo === view.id) errand.value = null;
    close();
  }

  function showReaction(seat: number, reaction: Reaction): void {
    const name = sitterName(table.view.seats, seat);
    toast(phrase("reaction-said", { name, words: phrase(REACTION_KEYS[reaction]) }));
  }

  useEffect(
    () =>
      table.onSignal((seat, signal) => {
        if (signal.type === "reaction") showReaction(seat, signal.reaction);
      }),
    [table],
  );

  function react(reaction: Reaction): void {
    const [seat = 0] = mySeats(view);
    table.signal(seat, { type: "reaction", reaction });
    showReaction(seat, reaction);
    close();
  }

  return (
    <>
      <IconButton name="people" label={t("friends-title")} onClick={() => setDialog("company")} />
      {dialog === "company" && (
        <Company
          view={view}
          onReact={react}
          onJoin={() => setDialog("join")}
          onClaim={() => setDialog("claim")}
          onClose={close}
        />
      )}
      {dialog === "join" && <Join view={view} onClose={closeJoin} />}
      {dialog === "claim" && mayClaim(view) && (
        <Confirm
          title={t("friends-claim-title")}
          action={t("friends-claim")}
          onConfirm={claim}
          onClose={close}
        >
          {t("friends-claim-about")}
        </Confirm>
      )}
      {isGame(view, "craps") && errand.value && <WayBack view={view} />}
    </>
  );
}
