import { useEffect, useRef, useState } from "preact/hooks";
import { turnCoins, type CarromState, type Coin } from "../../../carrom/index.ts";
import type { Result } from "../../../core/index.ts";
import { succeeded } from "../../shell/messages.tsx";
import type { CarromTable } from "./types.ts";

/** The turn is saved, and shown to friends, once the hand has rested this long. */
const REST_MS = 300;

interface Flower {
  readonly pieces: readonly Coin[];
  readonly turn: (step: number) => void;
  /** Sends any turn that is still only on this screen. Gives the answer to come, if one is due. */
  readonly save: () => Promise<Result<unknown>> | undefined;
}

/** The turns that the table doesn't have yet. */
interface UnsavedTurns {
  /** The pieces as they will stand once the turns already sent are saved. */
  sent?: { readonly pieces: readonly Coin[]; readonly answer: Promise<Result<unknown>> };
  angle: number;
}

/** Lets the breaker turn the flower smoothly, without a move for every step. */
export function useFlower(table: CarromTable, { board }: CarromState): Flower {
  const unsaved = useRef<UnsavedTurns>({ angle: 0 }).current;
  const [steps, setSteps] = useState(0);
  const redraw = (): void => setSteps((count) => count + 1);
  if (!board.flowerTurns) Object.assign(unsaved, { sent: undefined, angle: 0 });
  // Worked out just as the host will, so that a break can be simulated before it has answered.
  const turned = (): readonly Coin[] => {
    const from = unsaved.sent?.pieces ?? board.pieces;
    return unsaved.angle === 0 ? from : turnCoins(from, unsaved.angle);
  };

  function save(): Promise<Result<unknown>> | undefined {
    const { angle } = unsaved;
    if (angle === 0) return unsaved.sent?.answer;
    const sent = {
      pieces: turned(),
      answer: table.play(board.seat, { type: "turn-flower", angle }),
    };
    Object.assign(unsaved, { sent, angle: 0 });
    void sent.answer.then((answer) => {
      succeeded(answer);
      if (unsaved.sent === sent) unsaved.sent = undefined;
      redraw();
    });
    return sent.answer;
  }

  function turn(step: number): void {
    unsaved.angle = (unsaved.angle + step) % (2 * Math.PI);
    redraw();
  }

  useEffect(() => {
    const timer = setTimeout(save, REST_MS);
    return () => clearTimeout(timer);
  }, [steps, board]);

  return { pieces: turned(), turn, save };
}
