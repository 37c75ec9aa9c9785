// Whether a move is legal, and whether an entry from outside is possible.
import { ok, refuse, type Refused, type Result, type Seat } from "../../core/index.ts";
import { BOARD, isClear, isStrikerPlace, type Strike } from "../board.ts";
import { PHYSICS } from "../physics/index.ts";
import type { CarromEntry, CarromMove, CarromOutcome } from "./moves.ts";
import { checkPosition, flowerFor, layoutProblem, piecesAddUp } from "./position.ts";
import { awaitsToss, clockSeconds, replayOffer, seatToMove, secondsAllowed } from "./queries.ts";
import { isDuePlace } from "./returning.ts";
import { type CarromState, edgeOf, type Phase } from "./state.ts";
import { apply } from "./apply.ts";

/** Forgives the rounding in a full-power stroke's velocity. */
const FASTEST = PHYSICS.maxSpeed * (1 + 1e-9);

const WAITING_FOR = {
  rack: "The board must be set up first.",
  stroke: "It is time for a stroke.",
  due: "A due must be placed first.",
  over: "The game is over.",
} as const;

function outOfTurn(state: CarromState, seat: Seat, phase: Phase): Refused | undefined {
  if (state.phase !== phase) return refuse("not-now", WAITING_FOR[state.phase]);
  return seat === seatToMove(state) ? undefined : refuse("not-your-turn", "It is not your turn.");
}

function unless(isFine: boolean, code: string, message: string): Refused | undefined {
  return isFine ? undefined : refuse(code, message);
}

function badStrike({ setup, board }: CarromState, strike: Strike): Refused | undefined {
  const speed = Math.sqrt(strike.vx * strike.vx + strike.vy * strike.vy);
  return (
    unless(
      isStrikerPlace(edgeOf(setup, board.seat), strike, []),
      "striker-off-line",
      "The striker must stand on your line: clear of the base circles, or right on one.",
    ) ??
    unless(
      isClear(strike, BOARD.strikerRadius, board.pieces),
      "striker-on-coin",
      "The striker can't stand on a coin.",
    ) ??
    unless(
      speed > 0 && speed <= FASTEST,
      "bad-speed",
      `A stroke's speed must be above 0 and at most ${PHYSICS.maxSpeed} mm/s.`,
    )
  );
}

function badClaimant({ setup }: CarromState, seat: Seat, claimant?: Seat): Refused | undefined {
  const isRival = setup.players === 3 && [0, 1, 2].some((it) => it === claimant && it !== seat);
  return unless(claimant === undefined || isRival, "bad-claim", "Only a rival can claim the win.");
}

/** Why a seat may not make a move now, if it may not. */
export function refusalOf(state: CarromState, seat: Seat, move: CarromMove): Refused | undefined {
  const { setup, board, phase } = state;
  if (!Number.isInteger(seat) || seat < 0 || seat >= setup.players) {
    return refuse("no-such-seat", "There is no such seat at this board.");
  }
  switch (move.type) {
    case "rack":
      return outOfTurn(state, seat, "rack");
    case "turn-flower":
      return (
        outOfTurn(state, seat, "stroke") ??
        unless(board.flowerTurns, "flower-set", "The flower turns only before the first stroke.") ??
        unless(Number.isFinite(move.angle), "bad-angle", "The angle must be a number.")
      );
    case "strike":
      return outOfTurn(state, seat, "stroke") ?? badStrike(state, move.strike);
    case "place":
      return (
        outOfTurn(state, seat, "due") ??
        unless(
          isDuePlace(board.pieces, move),
          "bad-place",
          "A due goes inside the outer circle, clear of the centre circle and of every piece.",
        )
      );
    case "replay":
      return (
        outOfTurn(state, seat, "stroke") ??
        unless(replayOffer(state) !== null, "not-stalled", "Only a stalled board is replayed.")
      );
    case "timeout":
      return (
        outOfTurn(state, seat, "stroke") ??
        unless(clockSeconds(state) !== null, "no-clock", "No clock is running.")
      );
    case "time-up":
      return unless(secondsAllowed(state) !== null, "no-clock", "No time limit is running.");
    case "arrange": {
      if (!setup.practice) return refuse("not-practice", "Pieces are arranged only in practice.");
      const checked = checkPosition(setup, move.position);
      return checked.ok ? undefined : checked;
    }
    case "concede":
      return (
        unless(phase !== "over", "not-now", WAITING_FOR.over) ??
        badClaimant(state, seat, "claimant" in move ? move.claimant : undefined)
      );
    case "guide":
    case "abandon":
      return unless(phase !== "over", "not-now", WAITING_FOR.over);
    case "undo":
      return undefined;
    default:
      return refuse("unknown-move", "Carrom has no such move.");
  }
}

function outcomeFits(state: CarromState, move: CarromMove, outcome: CarromOutcome): boolean {
  const { setup } = state;
  const { rules, players } = setup;
  const { pieces, seat, breaker } = state.board;
  switch (move.type) {
    case "rack":
    case "replay":
    case "turn-flower":
      return (
        outcome.type === "flower" &&
        outcome.pieces.length ===
          (move.type === "replay" && rules.forgiving ? pieces : flowerFor(setup, outcome.breaker))
            .length &&
        (awaitsToss(state)
          ? outcome.breaker < players
          : outcome.breaker === (move.type === "rack" ? seat : breaker))
      );
    case "strike":
      return (
        outcome.type === "stroke" &&
        outcome.coins.length === pieces.length &&
        (outcome.directHit === undefined ||
          (!!rules.noDirectHit && outcome.touched && outcome.directHit < pieces.length)) &&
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
  const problem = piecesAddUp(after.setup, after.board)
    ? layoutProblem(after.board.pieces)
    : "The pieces on the board and off it don't add up.";
  return problem ? refuse("bad-outcome", problem) : ok(after);
}
