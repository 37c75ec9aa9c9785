import { useRef } from "preact/hooks";
import {
  edgeOf,
  foulWarning,
  isDuePlace,
  replayOffer,
  seatToMove,
  suggestedDuePlace,
  type CarromState,
  type Coin,
  type PlayerMove,
  type Strike,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { succeeded } from "../../shell/messages.tsx";
import type { Task } from "../board/index.ts";
import { sendAim, useLiveAim } from "./live-aim.ts";
import type { CarromTable } from "./types.ts";
import { useFlower } from "./use-flower.ts";

/** What the board shows, and what it lets the person at this screen do. */
export function useTask(
  table: CarromTable,
  state: CarromState,
  hint: Strike | undefined,
): { pieces: readonly Coin[]; task: Task | undefined } {
  const { setup, board, phase } = state;
  const flower = useFlower(table, state);
  const liveAim = useLiveAim(table, state);
  const isSending = useRef(false);
  const { pieces } = flower;

  async function send(seat: Seat, move: PlayerMove): Promise<void> {
    if (isSending.current || table.view.state.match.result) return;
    isSending.current = true;
    await flower.save();
    succeeded(await table.play(seat, move));
    isSending.current = false;
  }

  function dueTask(seat: Seat): Task | undefined {
    const [due] = board.toPlace;
    const suggestion = suggestedDuePlace(state);
    if (!due || !suggestion) return undefined;
    return {
      kind: "due",
      colour: due.colour,
      suggestion,
      isLegal: (place) => isDuePlace(pieces, place),
      onPlace: ({ x, y }) => void send(seat, { type: "place", x, y }),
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
      onStrike: (strike) => void send(seat, { type: "strike", strike }),
      onAim: (aim) => sendAim(table, seat, aim),
      onTurnFlower: board.flowerTurns ? flower.turn : undefined,
    };
  }

  const seat = seatToMove(state);
  return { pieces, task: seat === null ? undefined : taskFor(seat) };
}
