import { play, seededRandom, unwrap } from "../../core/index.ts";
import { nearestOffset, strikeFrom, strikerStretches } from "../board.ts";
import { placesFor } from "./attempt.ts";
import {
  carrom,
  dropOf,
  edgeOf,
  judge,
  piecesLeft,
  routineMove,
  RULE_SETS,
  seatToMove,
  setupFor,
  standingOf,
} from "./index.ts";

/** Pieces in rows, clear of the outer circle and of every base line. */
export function rows(white, black, queen = true) {
  const row = (colour, count, y) =>
    Array.from({ length: count }, (_, index) => ({ colour, x: 40 * index - 160, y }));
  return [...row("white", white, 130), ...row("black", black, -130), ...row("queen", +queen, 0)];
}

export function gameAt(ruleSet, position, { rules = {}, ...setup } = {}) {
  return carrom.start(
    setupFor(ruleSet, { position, rules: { ...RULE_SETS[ruleSet], ...rules }, ...setup }),
  );
}

/** Applies a stroke that pockets just these pieces and moves no other. */
export function pocket(state, pocketing = {}) {
  const { striker = false, touched = true, backShot = false } = pocketing;
  const left = { white: 0, black: 0, queen: 0, ...pocketing };
  const coins = state.board.pieces.map((piece) => ({
    ...piece,
    pocketed: left[piece.colour]-- > 0,
  }));
  const rested = { coins, striker: { x: 0, y: 300, pocketed: striker }, touched };
  const ruling = judge(standingOf(state), dropOf(rested, backShot));
  const returned = placesFor(state, piecesLeft(rested), ruling);
  const { seat } = state.board;
  const strike = strikeFrom(edgeOf(state.setup, seat), 0, { x: 0, y: backShot ? -900 : 900 });
  return carrom.apply(state, {
    seat,
    move: { type: "strike", strike },
    outcome: { type: "stroke", ...rested, duration: 1, returned },
  });
}

export function make(state, move, seat = seatToMove(state)) {
  return unwrap(play(carrom, state, seat, move, seededRandom(1)));
}

function randomStrike({ setup, board }, random) {
  const edge = edgeOf(setup, board.seat);
  const offset = nearestOffset(strikerStretches(edge, board.pieces), random.below(460) - 230);
  const angle = random.fraction() * 3.4 - 0.13; // Now and then a back shot.
  const speed = 1500 + random.below(3500);
  return strikeFrom(edge, offset, { x: speed * Math.cos(angle), y: speed * Math.sin(angle) });
}

/** The best of a few random strokes by the real physics, so that boards do end. */
function luckyMove(state, random) {
  let move;
  for (let tries = random.below(12); tries >= 0; tries--) {
    move = { type: "strike", strike: randomStrike(state, random) };
    const { events } = make(state, move);
    if (events[0].ruling.turnGoesOn || events[0].ruling.ending) break;
  }
  return move;
}

/** Plays a whole match at random, calling `watch` with each step. */
export function playAtRandom(setup, seed, watch = (_step) => {}) {
  const random = seededRandom(seed);
  const entries = [];
  let state = carrom.start(setup);
  while (state.phase !== "over") {
    const timesOut = setup.rules.clock !== null && random.below(20) === 0;
    const move = routineMove(state) ?? (timesOut ? { type: "timeout" } : luckyMove(state, random));
    const step = unwrap(play(carrom, state, seatToMove(state), move, random));
    watch(step);
    entries.push(step.entry);
    state = step.state;
  }
  return { state, record: { setup, entries } };
}
