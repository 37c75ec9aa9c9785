// Checks an entry that comes from outside, without running the physics: that may have changed.
import { ok, refuse, type Result } from "../../core/index.ts";
import { apply } from "./apply.ts";
import { refusalOf } from "./legality.ts";
import type { CarromEntry, CarromMove, CarromOutcome } from "./moves.ts";
import { flowerFor, layoutProblem, piecesAddUp } from "./position.ts";
import { awaitsToss } from "./queries.ts";
import type { CarromState } from "./state.ts";

function outcomeFits(state: CarromState, move: CarromMove, outcome: CarromOutcome): boolean {
  const { rules, players } = state.setup;
  const { pieces, seat, breaker } = state.board;
  switch (move.type) {
    case "rack":
    case "replay":
    case "turn-flower":
      return (
        outcome.type === "flower" &&
        outcome.pieces.length === flowerFor(rules).length &&
        (awaitsToss(state)
          ? outcome.breaker < players
          : outcome.breaker === (move.type === "rack" ? seat : breaker))
      );
    case "strike":
      return (
        outcome.type === "stroke" &&
        outcome.coins.length === pieces.length &&
        outcome.coins.every(({ colour }, index) => colour === pieces[index]?.colour)
      );
    case "timeout":
      return outcome.type === "timeout";
    default:
      return outcome.type === "none";
  }
}

/** The state after an entry, if its move is legal and its outcome possible. */
export function auditEntry(state: CarromState, entry: CarromEntry): Result<CarromState> {
  const refused = refusalOf(state, entry.seat, entry.move);
  if (refused) return refused;
  if (!outcomeFits(state, entry.move, entry.outcome)) {
    return refuse("bad-outcome", "The outcome does not belong to the move.");
  }
  const after = apply(state, entry).state;
  const problem = piecesAddUp(after.board)
    ? layoutProblem(after.board.pieces)
    : "The pieces on the board and off it don't add up.";
  return problem ? refuse("bad-outcome", problem) : ok(after);
}
