import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  mySeats,
  type GameName,
  type Reaction,
  type SeatView,
  type Table,
  type TableView,
} from "../../host/api/index.ts";
import { IconButton } from "../shell/icon.tsx";
import { lazy } from "../shell/lazy.tsx";
import { announce, toast } from "../shell/messages.tsx";
import { useView } from "../shell/use-table.ts";
import { useTurnAlert, useWakeLock } from "./attention.ts";
import { REACTION_WORDS, sitterName } from "./sitters.ts";

const Company = lazy(() => import("./company.tsx"));
const Join = lazy(() => import("./join.tsx"));

type OpenDialog = "company" | "join" | null;

/** A guest is asked to sit, and a creator whose board waits for friends is shown the link. */
function firstDialog(view: TableView): OpenDialog {
  if (view.finished || !view.seats.some(({ kind }) => kind === "open")) return null;
  if (!view.owned) return mySeats(view).length === 0 ? "join" : null;
  return view.game === "carrom" ? "company" : null;
}

function tellComingsAndGoings(before: readonly SeatView[], now: readonly SeatView[]): void {
  now.forEach((sitter, seat) => {
    const was = before[seat];
    if (sitter.kind !== "person" || sitter.mine || !was) return;
    if (was.kind !== "person") toast(`${sitterName(now, seat)} sat down.`);
    else if (was.present !== sitter.present) {
      announce(`${sitterName(now, seat)} is ${sitter.present ? "back" : "away"}.`);
    }
  });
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
  useWakeLock(!view.finished);
  useEffect(() => (isFull ? close() : undefined), [isFull]);

  useEffect(() => {
    let { seats } = table.view;
    return table.subscribe((update) => {
      tellComingsAndGoings(seats, update.view.seats);
      seats = update.view.seats;
    });
  }, [table]);

  function showReaction(seat: number, reaction: Reaction): void {
    toast(`${sitterName(table.view.seats, seat)}: “${REACTION_WORDS[reaction]}”`);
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
      <IconButton name="people" label="Friends" onClick={() => setDialog("company")} />
      {dialog === "company" && (
        <Company view={view} onReact={react} onJoin={() => setDialog("join")} onClose={close} />
      )}
      {dialog === "join" && <Join view={view} onClose={close} />}
    </>
  );
}
