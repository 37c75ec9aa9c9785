import {
  carrom,
  type CarromEvent,
  type CarromState,
  type Strike,
  type StrokeOutcome,
} from "../../../carrom/index.ts";
import { ok, type Result, unwrap } from "../../../core/index.ts";
import { openTable } from "../../../host/api/index.ts";
import { practiceConnection } from "../../shell/practice-connection.ts";
import type { PracticeSetup } from "./position-code.ts";

export interface Judged {
  readonly outcome: StrokeOutcome;
  readonly events: readonly CarromEvent[];
  readonly after: CarromState;
}

/** Has a host in the page play and judge one stroke, just as it would in a game. */
export async function judgeStroke(setup: PracticeSetup, strike: Strike): Promise<Result<Judged>> {
  const connection = practiceConnection();
  try {
    const seats = setup.guides.map(() => ({ kind: "person", playerId: null }) as const);
    const started = await connection.call("startCarrom", { setup, seats });
    if (!started.ok) return started;
    const table = unwrap(await openTable(connection, "carrom", carrom, started.value.tableId));
    const played = await table.play(table.view.state.board.seat, { type: "strike", strike });
    if (!played.ok) return played;
    const outcome = unwrap(await table.history()).at(-1)?.outcome;
    if (outcome?.type !== "stroke") throw new Error("A stroke was saved without its outcome.");
    return ok({ outcome, events: played.value, after: table.view.state });
  } finally {
    await connection.close();
  }
}
