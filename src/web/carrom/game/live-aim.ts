// A friend's striker and aim, as they move.
import { useEffect, useState } from "preact/hooks";
import { edgeOf, strikerAt, toEdge, type CarromState } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { Aim } from "../board/index.ts";
import type { CarromTable } from "./types.ts";

export function sendAim(table: CarromTable, seat: Seat, { offset, angle, power }: Aim): void {
  const striker = strikerAt(edgeOf(table.view.setup, seat), offset);
  table.signal(seat, { type: "aim", ...striker, angle, power });
}

export function useLiveAim(table: CarromTable, { setup, board }: CarromState): Aim | undefined {
  const [aim, setAim] = useState<Aim>();
  useEffect(() => {
    setAim(undefined);
    return table.onSignal((seat, signal) => {
      if (signal.type !== "aim" || seat !== board.seat) return;
      const offset = toEdge(edgeOf(setup, seat), signal).x;
      setAim({ offset, angle: signal.angle ?? 0, power: signal.power });
    });
  }, [table, board]);
  return aim;
}
