import { useEffect, useRef } from "preact/hooks";
import { seatToMove, type PlayerMove } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { toast } from "../../shell/messages.tsx";
import { chooseMove } from "../thinking/index.ts";
import { fastComputer } from "./settings.tsx";
import type { CarromTable, CarromView } from "./types.ts";

/** Time to read the last ruling before the computer moves, and to read a board's result. */
const PAUSE_MS = 500;
const BETWEEN_BOARDS_MS = 4000;

interface Plan {
  readonly seat: Seat;
  readonly move: Promise<PlayerMove>;
  readonly pause: number;
}

/** The first flower is racked unasked. Later boards wait for a person, if there is one. */
function planFor({ state, seats }: CarromView): Plan | undefined {
  const seat = seatToMove(state);
  const sitter = seat === null ? undefined : seats[seat];
  if (seat === null || !sitter?.playable) return undefined;
  if (state.phase !== "rack") {
    return sitter.level
      ? { seat, move: chooseMove(state, sitter.level), pause: PAUSE_MS }
      : undefined;
  }
  const move = Promise.resolve({ type: "rack" } as const);
  if (state.match.game.boards.length === 0) return { seat, move, pause: 0 };
  const isAllComputers = seats.every(({ kind }) => kind === "computer");
  return isAllComputers ? { seat, move, pause: BETWEEN_BOARDS_MS } : undefined;
}

/** Moves for computers. They think while the last stroke still plays, and wait until it has. */
export function useAutomaticMoves(table: CarromTable, isCaughtUp: boolean): void {
  const { lastEntry, seats } = table.view;
  const sitters = seats.map(({ playable, level }) => `${playable} ${level}`).join();
  const plan = useRef<Plan>(undefined);

  useEffect(() => {
    plan.current = planFor(table.view);
  }, [table, lastEntry, sitters]);

  useEffect(() => {
    if (!plan.current || !isCaughtUp) return undefined;
    const { seat, move, pause } = plan.current;
    let isWanted = true;
    async function play(): Promise<void> {
      const chosen = await move;
      if (!isWanted || table.view.lastEntry !== lastEntry) return;
      const played = await table.play(seat, chosen);
      // Every seated browser thinks, and all but the quickest are told that they are late.
      if (!played.ok && played.error.code !== "stale") toast(played.error.message);
    }
    const timer = setTimeout(
      () => play().catch(() => toast("The computer has stopped thinking. Reload to wake it.")),
      fastComputer.peek() ? pause / 4 : pause,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [table, lastEntry, sitters, isCaughtUp]);
}
