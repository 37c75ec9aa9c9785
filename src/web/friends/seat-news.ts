// Telling those at a table who has come, who is away, and whose seat has changed hands.
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../core/index.ts";
import {
  ABSENT_PLAYER_MS,
  isGame,
  mySeats,
  type GameName,
  type Table,
  type TableView,
} from "../../host/api/index.ts";
import { listOf, phrase, type Words } from "../../words/index.ts";
import { say, t } from "../language/words.ts";
import { announce, toast } from "../shell/messages.tsx";
import { useNotice } from "../shell/notices.tsx";
import { remembered } from "../shell/remembered.ts";
import { mayBeLockedOut, OWNER_POINTER } from "../shell/session.ts";
import { CRAPS_WORDS } from "./craps-words.ts";
import { sitterName } from "./sitters.ts";

/** A reload, or a move to another table, is over sooner than this and is no news. */
const BRIEF_MS = 2000;

/** A craps player who has gone to finish a bet, and the friend's table that they mean to join. */
export const errand = remembered<{ playerId: string; returnTo: string } | null>(
  "friends.errand",
  null,
);

export function mayClaim(view: TableView): boolean {
  return isGame(view, "carrom") && view.extras.mayClaim;
}

/** Whether a value has been truthy, and the same, for a time. */
export function useLasting(value: string | boolean, ms: number): boolean {
  const [lasted, setLasted] = useState<string | boolean>(false);
  useEffect(() => {
    setLasted(false);
    const timer = value ? setTimeout(() => setLasted(value), ms) : undefined;
    return () => clearTimeout(timer);
  }, [value]);
  return Boolean(value) && lasted === value;
}

function seatChange(before: TableView, now: TableView, seat: Seat): Words | undefined {
  const [was, is] = [before.seats[seat], now.seats[seat]];
  if (!was || !is || was.kind === is.kind) return undefined;
  const [former, name] = [sitterName(before.seats, seat), sitterName(now.seats, seat)];
  if (was.kind !== "person")
    return is.mine || is.kind === "open" ? undefined : phrase("seat-sat", { name });
  if (was.mine) return undefined;
  if (now.game === "craps") return CRAPS_WORDS.hasLeft(former);
  return is.kind === "open"
    ? phrase("seat-opened", { former })
    : phrase("seat-passed", { name, former });
}

function tellChanges(before: TableView, now: TableView): void {
  const news = now.seats.flatMap((_, seat) => seatChange(before, now, seat) ?? []);
  if (news.length > 0) toast(news);
  now.seats.forEach(({ kind, mine, present }, seat) => {
    const was = before.seats[seat];
    if (kind === "person" && was?.kind === "person" && !mine && present && !was.present) {
      announce(t("seat-back", { name: sitterName(now.seats, seat) }));
    }
  });
}

/** Once the wait is over, a notice leads to the choices, until the player has seen them. */
export function useAbsences(view: TableView, isChoosing: boolean, onChoose: () => void): void {
  const away = view.seats.flatMap(({ kind, mine, present }, seat) =>
    kind === "person" && !mine && !present && !view.finished ? [seat] : [],
  );
  const names = listOf(away.map((seat) => sitterName(view.seats, seat)));
  const areAway =
    away.length > 0
      ? phrase("seat-are-away", { names, count: away.length })
      : phrase("seat-side-left");
  // Somebody who has yet to follow to a rematch hasn't gone anywhere.
  const gone = away.filter(
    (seat) => !(isGame(view, "carrom") && view.extras.unvisited.includes(seat)),
  );
  const isNews = useLasting(gone.join(), BRIEF_MS);
  const isOver =
    mayClaim(view) || away.some((seat) => view.seats[seat]?.hasLeft && view.seats[seat].mayGive);
  useEffect(() => {
    if (!isNews || isOver) return;
    const minutes = ABSENT_PLAYER_MS / 60_000;
    const wait =
      view.game === "craps" ? CRAPS_WORDS.wait(minutes) : phrase("seat-wait", { minutes });
    toast(mySeats(view).length > 0 ? [areAway, wait] : areAway);
  }, [isNews]);
  const [hasSeen, setSeen] = useState(false);
  useEffect(() => setSeen((was) => isOver && (was || isChoosing)), [isOver, isChoosing]);
  const claim = view.notes?.tournament ? "match-may-claim" : "seat-may-claim";
  const offer = t(mayClaim(view) ? claim : "seat-may-give");
  useNotice(
    isOver &&
      !hasSeen && {
        message: say([areAway, offer]),
        action: { label: t("seat-choose"), run: onChoose },
      },
  );
}

function lostSeatWords(view: TableView, seat: Seat): string {
  const { kind } = view.seats[seat] ?? {};
  const isTaken = view.game === "carrom" && kind !== "open";
  const lost = isTaken
    ? t("seat-yours-taken", { name: sitterName(view.seats, seat) })
    : t("seat-yours-gone");
  return view.finished ? lost : say([lost, t("seat-watching")]);
}

/** Tells a browser with no seat what became of the one that it had, or may have had. */
function useMissingSeat(view: TableView): void {
  const [own] = mySeats(view);
  const [lastOwn, setLastOwn] = useState(own);
  useEffect(() => (own === undefined ? undefined : setLastOwn(own)), [own]);
  const former = view.formerSitters.findLast(({ mine }) => mine)?.seat;
  const isLockedOut = own === undefined && mayBeLockedOut() && former === undefined;
  const lost = former ?? lastOwn;
  const hasLost = useLasting(own === undefined && lost !== undefined && !isLockedOut, BRIEF_MS);
  useNotice(hasLost && lost !== undefined && { message: lostSeatWords(view, lost) });
  useNotice(isLockedOut && !view.owned && { message: OWNER_POINTER });
}

export function useSeatNews<G extends GameName>(table: Table<G>, view: TableView): void {
  useEffect(() => {
    let before: TableView = table.view;
    return table.subscribe((update) => {
      tellChanges(before, update.view);
      before = update.view;
    });
  }, [table]);
  useMissingSeat(view);
}
