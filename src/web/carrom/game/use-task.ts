import { useRef } from "preact/hooks";
import {
  edgeOf,
  foulWarning,
  isDuePlace,
  replayOffer,
  seatToMove,
  suggestedDuePlace,
  type Coin,
  type Point,
  type Strike,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { succeeded } from "../../shell/messages.tsx";
import type { Task } from "../board/index.ts";
import { sendAim, useLiveAim } from "./live-aim.ts";
import type { CarromPresenter } from "./presenter.ts";
import type { CarromTable } from "./types.ts";
import { useFlower } from "./use-flower.ts";

/** What the board shows, and what it lets the person at this screen do. */
export function useTask(
  table: CarromTable,
  presenter: CarromPresenter,
  hint: Strike | undefined,
): { pieces: readonly Coin[]; task: Task | undefined } {
  const state = presenter.state.value;
  const { setup, board, phase } = state;
  const flower = useFlower(table, state);
  const liveAim = useLiveAim(table, state);
  const isPlacing = useRef(false);
  const { pieces } = flower;

  async function place(seat: Seat, { x, y }: Point): Promise<void> {
    if (isPlacing.current) return;
    isPlacing.current = true;
    succeeded(await table.play(seat, { type: "place", x, y }));
    isPlacing.current = false;
  }

  function dueTask(seat: Seat): Task | undefined {
    const [due] = board.toPlace;
    const suggestion = suggestedDuePlace(state);
    if (!due || !suggestion) return undefined;
    return {
      kind: "due",
      colour: due.colour,
      suggestion,
      isLegal: (at) => isDuePlace(pieces, at),
      onPlace: (at) => void place(seat, at),
    };
  }

  function taskFor(seat: Seat): Task | undefined {
    const isMine = table.view.seats[seat]?.mine;
    if (phase === "due" && isMine) return dueTask(seat);
    if (phase !== "stroke" || replayOffer(state) === "blocked") return undefined;
    const edge = edgeOf(setup, seat);
    const guide = state.guides[seat] ?? false;
    if (!isMine) return { kind: "watch", edge, guide, aim: liveAim };
    return {
      kind: "strike",
      edge,
      guide,
      hint,
      foul: (strike) => foulWarning(state, strike),
      onStrike: (strike) => void presenter.strike(seat, strike, pieces, flower.save()),
      onAim: (aim) => sendAim(table, seat, aim),
      onTurnFlower: board.flowerTurns ? flower.turn : undefined,
    };
  }

  const seat = seatToMove(state);
  const task = seat === null ? undefined : taskFor(seat);
  return { pieces: presenter.stroke.value?.pieces ?? pieces, task };
}
