// Several players at one screen: it lies flat between them, or the board turns as it is passed round.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type CarromState, type Edge, edgeOf } from "../../../carrom/index.ts";
import { mySeats, type TableView } from "../../../host/api/index.ts";
import { phrase } from "../../../words/index.ts";
import { t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { toast } from "../../shell/messages.tsx";
import { remembered } from "../../shell/remembered.ts";
import type { NamePlate } from "../board/index.ts";
import { ActionButton, frameLayout, returnFocus } from "../frame/index.ts";
import type { CarromPresenter } from "./presenter.ts";
import { platesOf, seatName } from "./wording.ts";

export const turningBoard = remembered("carrom.turning-board", false);

/** Your own seat is at the bottom. A turning board faces whichever of yours was last on turn. */
export function useBottomEdge(
  view: TableView<"carrom">,
  { setup, board, phase }: CarromState,
): Edge {
  const mine = mySeats(view);
  const facing = useRef(mine[0]);
  if (phase === "stroke" && mine.includes(board.seat)) facing.current = board.seat;
  return edgeOf(setup, (turningBoard.value ? facing.current : undefined) ?? mine[0] ?? 0);
}

/** A phone or tablet whose board doesn't turn lies flat, so each plate faces the person at it. */
export function facingPlates(view: TableView<"carrom">, state: CarromState): NamePlate[] {
  const isFlat = !turningBoard.value && navigator.maxTouchPoints > 0;
  return platesOf(state, (seat) => seatName(view, seat)).map((plate, seat) => ({
    ...plate,
    facesEdge: isFlat && view.seats[seat]?.mine,
  }));
}

export function TurnToggle({ view }: { view: TableView<"carrom"> }): JSX.Element | null {
  if (mySeats(view).length < 2) return null;
  function toggle(): void {
    turningBoard.value = !turningBoard.value;
    toast(phrase(turningBoard.value ? "game-board-turns" : "game-board-still"));
  }
  return (
    <ActionButton
      icon="turn"
      label={t("game-turn-to-me")}
      pressed={turningBoard.value}
      onClick={toggle}
    />
  );
}

interface TurnOfferProps {
  view: TableView<"carrom">;
  presenter: CarromPresenter;
}

/** A phone's bar has no words, so the line offers the turn before a far player's first stroke. */
export function TurnOffer({ view, presenter }: TurnOfferProps): JSX.Element | null {
  const { board, phase } = presenter.state.value;
  const isAfar = phase === "stroke" && !turningBoard.value && board.seat !== mySeats(view)[0];
  const hasStruck = presenter.log.value.some(
    ({ event }) => event.type === "stroke" && event.seat === board.seat,
  );
  if (!isAfar || hasStruck || frameLayout.value === "wide") return null;
  function turn(): void {
    turningBoard.value = true;
    returnFocus();
  }
  return (
    <button type="button" class="button news-action turn-offer" onClick={turn}>
      <Icon name="turn" /> {t("game-turn-board")}
    </button>
  );
}
