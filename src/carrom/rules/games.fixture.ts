import { play, seededRandom, unwrap } from "../../core/index.ts";
import { nearestOffset, POCKETS, strikeFrom, strikerStretches } from "../board.ts";
import { placesFor } from "./attempt.ts";
import {
  carrom,
  checkSetup,
  edgeOf,
  judge,
  piecesLeft,
  routineMove,
  RULE_SETS,
  rulesFor,
  seatToMove,
  secondsAllowed,
  setupFor,
  standingOf,
} from "./index.ts";
import { recordedDrop } from "./standing.ts";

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

/**
 * The entry for a stroke that pockets just these pieces and moves no other. `into` gives a colour's
 * pocket, and `directHit` the index of the piece that was hit first.
 */
export function pocketingEntry(state, pocketing = {}) {
  const { striker = false, touched = true, backShot = false, into = {}, directHit } = pocketing;
  const { seat, pieces } = state.board;
  const left = { white: 0, black: 0, queen: 0, ...pocketing };
  const coins = pieces.map((piece) =>
    left[piece.colour]-- > 0
      ? { ...piece, ...POCKETS[into[piece.colour] ?? 0], pocketed: true }
      : { ...piece, pocketed: false },
  );
  const rested = { coins, striker: { x: 0, y: 300, pocketed: striker }, touched, directHit };
  const [standing, edge] = [standingOf(state), edgeOf(state.setup, seat)];
  const strike = strikeFrom(edge, 0, { x: 0, y: backShot ? -900 : 900 });
  const ruling = judge(standing, recordedDrop(standing, edge, pieces, strike, rested));
  const returned = placesFor(state, piecesLeft(rested), ruling);
  return {
    seat,
    move: { type: "strike", strike },
    outcome: { type: "stroke", ...rested, duration: 1, returned },
  };
}

export function pocket(state, pocketing) {
  return carrom.apply(state, pocketingEntry(state, pocketing));
}

/** The last step of several such strokes. */
export function pocketEach(state, ...strokes) {
  return strokes.reduce((step, pocketing) => pocket(step.state, pocketing), { state, events: [] });
}

/** A game whose first board is ready for the break. */
export function racked(ruleSet, house = {}, changes = {}) {
  const setup = setupFor(ruleSet, { rules: rulesFor(ruleSet, house), ...changes });
  return make(carrom.start(unwrap(checkSetup(setup))), { type: "rack" }).state;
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
    const isTimeUp = secondsAllowed(state) !== null && random.below(30) === 0;
    const move = isTimeUp
      ? { type: "time-up" }
      : (routineMove(state) ?? (timesOut ? { type: "timeout" } : luckyMove(state, random)));
    const step = unwrap(play(carrom, state, seatToMove(state), move, random));
    watch(step);
    entries.push(step.entry);
    state = step.state;
  }
  return { state, record: { setup, entries } };
}
