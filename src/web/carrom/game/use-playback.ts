// The pace of the game: which stroke the board shows and how fast, and when the computer moves.
import { computed, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { edgeOf } from "../../../carrom/index.ts";
import type { Table } from "../../../host/api/index.ts";
import { remembered } from "../../shell/remembered.ts";
import type { Playback } from "../board/index.ts";
import { chooseMove } from "../thinking/index.ts";
import { AutomaticMoves } from "./automatic-moves.ts";
import type { CarromPresenter } from "./presenter.ts";
import { guideOf } from "./use-task.ts";

const FAST_PACE = 2.5;
const SLOW_PACE = 0.3;

export const fastComputer = remembered("carrom.fast-computer", false);

interface GamePlayback {
  readonly playback: Playback | undefined;
  readonly automatic: AutomaticMoves;
}

export function usePlayback(table: Table<"carrom">, presenter: CarromPresenter): GamePlayback {
  const state = presenter.state.value;
  const again = presenter.again.value;
  const stroke = again ?? presenter.stroke.value;
  const { seats } = table.view;

  // A tap on one of the computer's strokes hurries the rest of its turn too.
  const isHurried = useSignal(false);
  const isComputersTurn = state.phase === "stroke" && seats[state.board.seat]?.kind === "computer";
  useEffect(() => void (isHurried.value = false), [isComputersTurn]);
  const isFast = useMemo(() => computed(() => fastComputer.value || isHurried.value), []);
  // The board hurries the stroke that was tapped, so the pace changes only with the next.
  const pace = useMemo(() => (isFast.peek() ? FAST_PACE : 1), [stroke]);

  const automatic = useMemo(() => {
    // Friends are never kept waiting by somebody who watches a stroke again.
    const shown = computed(
      () => presenter.stroke.value ?? (presenter.again.value && !table.view.shared),
    );
    return new AutomaticMoves(table, { stroke: shown, isFast, chooseMove });
  }, [presenter]);
  useLayoutEffect(() => automatic.start(), [automatic]);

  function playback(): Playback | undefined {
    if (!stroke) return undefined;
    const { seat, strike, rested } = stroke;
    const windUp = { edge: edgeOf(state.setup, seat), guide: guideOf(state, seat) };
    if (again) {
      const speed = again.isSlow ? { pace: SLOW_PACE } : { windUp };
      return { strike, rested, ...speed, onEnd: () => presenter.stopWatching(again) };
    }
    const byComputer = { windUp, pace, onHurry: () => void (isHurried.value = true) };
    return {
      strike,
      rested,
      ...(seats[seat]?.kind === "computer" && byComputer),
      onPocket: (colour) => presenter.sink(colour),
      onEnd: () => presenter.finish(stroke),
    };
  }

  return { playback: playback(), automatic };
}
