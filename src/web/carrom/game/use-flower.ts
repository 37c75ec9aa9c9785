import { useEffect, useRef, useState } from "preact/hooks";
import { turnCoins, type CarromState, type Coin } from "../../../carrom/index.ts";
import { succeeded } from "../../shell/messages.tsx";
import type { CarromTable } from "./types.ts";

/** The turn is saved, and shown to friends, once the hand has rested this long. */
const REST_MS = 300;

interface Flower {
  readonly pieces: readonly Coin[];
  readonly turn: (step: number) => void;
  /** Saves any turn that is still only on this screen. */
  readonly save: () => Promise<void>;
}

/** Lets the flower follow the breaker's hand without a move for every step. */
export function useFlower(table: CarromTable, { board }: CarromState): Flower {
  const [turned, setTurned] = useState<readonly Coin[]>();
  const unsaved = useRef(0);

  async function save(): Promise<void> {
    const angle = unsaved.current % (2 * Math.PI);
    unsaved.current = 0;
    if (angle === 0 || !table.view.state.board.flowerTurns) return;
    if (!succeeded(await table.play(board.seat, { type: "turn-flower", angle })))
      setTurned(undefined);
  }

  function turn(step: number): void {
    unsaved.current += step;
    setTurned((pieces = board.pieces) => turnCoins(pieces, step));
  }

  useEffect(() => {
    const timer = setTimeout(save, REST_MS);
    return () => clearTimeout(timer);
  }, [turned]);
  useEffect(() => setTurned(undefined), [board.flowerTurns]);

  return { pieces: (board.flowerTurns && turned) || board.pieces, turn, save };
}
