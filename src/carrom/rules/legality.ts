// Whether a move is legal, and whether an entry from outside is possible.
import { ok, type Refused, type Result, type Seat } from "../../core/index.ts";
import {
  type Key,
  type ParamsOf,
  phrase,
  refusalOf as refusalFor,
  refuseWith,
} from "../../words/index.ts";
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
  rack: "illegal-rack-first",
  stroke: "illegal-stroke-first",
  due: "illegal-due-first",
  over: "illegal-over",
} as const;

function outOfTurn(state: CarromState, seat: Seat, phase: Phase): Refused | undefined {
  if (state.phase !== phase) return refuseWith("not-now", WAITING_FOR[state.phase]);
  return seat === seatToMove(state) ? undefined : refuseWith("not-your-turn", "illegal-turn");
}

/** The message is made only if the move is refused. */
function unless<K extends Key>(
  isFine: boolean,
  code: string,
  key: K,
  ...params: ParamsOf<K>
): Refused | undefined {
  return isFine ? undefined : refuseWith(code, key, ...params);
}

function badStrike({ setup, board }: CarromState, strike: Strike): Refused | undefined {
  const speed = Math.sqrt(strike.vx * strike.vx + strike.vy * strike.vy);
  return (
    unless(
      isStrikerPlace(edgeOf(setup, board.seat), strike, []),
      "striker-off-line",
      "illegal-off-line",
    ) ??
    unless(
      isClear(strike, BOARD.strikerRadius, board.pieces),
      "striker-on-coin",
      "illegal-on-coin",
    ) ??
    unless(
      speed > 0 && speed <= FASTEST,
      "bad-speed",
      "illegal-speed",
      // As text, since the released message has no comma in it.
      { speed: String(PHYSICS.maxSpeed) },
    )
  );
}

function badClaimant({ setup }: CarromState, seat: Seat, claimant?: Seat): Refused | undefined {
  const isRival = setup.players === 3 && [0, 1, 2].some((it) => it === claimant && it !== seat);
  return unless(claimant === undefined || isRival, "bad-claim", "illegal-claim");
}

/** Why a seat may not make a move now, if it may not. */
export function refusalOf(state: CarromState, seat: Seat, move: CarromMove): Refused | undefined {
  const { setup, board, phase } = state;
  if (!Number.isInteger(seat) || seat < 0 || seat >= setup.players) {
    return refuseWith("no-such-seat", "illegal-seat");
  }
  switch (move.type) {
    case "rack":
      return outOfTurn(state, seat, "rack");
    case "turn-flower":
      return (
        outOfTurn(state, seat, "stroke") ??
        unless(board.flowerTurns, "flower-set", "illegal-flower") ??
        unless(Number.isFinite(move.angle), "bad-angle", "illegal-angle")
      );
    case "strike":
      return outOfTurn(state, seat, "stroke") ?? badStrike(state, move.strike);
    case "place":
      return (
        outOfTurn(state, seat, "due") ??
        unless(isDuePlace(board.pieces, move), "bad-place", "illegal-due-place")
      );
    case "replay":
      return (
        outOfTurn(state, seat, "stroke") ??
        unless(replayOffer(state) !== null, "not-stalled", "illegal-replay")
      );
    case "timeout":
      return (
        outOfTurn(state, seat, "stroke") ??
        unless(clockSeconds(state) !== null, "no-clock", "illegal-no-clock")
      );
    case "time-up":
      return unless(secondsAllowed(state) !== null, "no-clock", "illegal-no-limit");
    case "arrange": {
      if (!setup.practice) return refuseWith("not-practice", "illegal-arrange");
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
      return refuseWith("unknown-move", "illegal-move");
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
    return refuseWith("bad-outcome", "illegal-outcome");
  }
  const after = apply(state, entry).state;
  const problem = piecesAddUp(after.setup, after.board)
    ? layoutProblem(after.board.pieces)
    : phrase("setup-count");
  return problem ? { ok: false, error: refusalFor("bad-outcome", problem) } : ok(after);
}
