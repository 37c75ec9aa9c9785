// Modelled players whose every intention is known.
import { play, type Random, seededRandom, unwrap } from "../../core/index.ts";
import { CENTRE, nearestOffset, type Strike, strikerAt } from "../board.ts";
import {
  type Accuracy,
  bestShot,
  drawError,
  type Level,
  pathOf,
  shooterView,
  SKILLS,
  strikeOfShot,
  withError,
} from "../computer/index.ts";
import { between, pick } from "../computer/maths.ts";
import {
  carrom,
  type CarromSetup,
  type CarromState,
  routineMove,
  seatToMove,
} from "../rules/index.ts";
import type { StruckStroke } from "./moment.ts";

export interface KnownStroke extends StruckStroke {
  /** The stroke before the hand slipped. */
  readonly meant: Strike;
}

export type Chooser = (state: CarromState, random: Random) => Strike;

export const searcher =
  (level: Level, work = 60_000): Chooser =>
  (state, random) => {
    const view = shooterView(state);
    return strikeOfShot(view, bestShot(view, SKILLS[level], work, random));
  };

/** A child who thinks of no pocket: from anywhere, straight at the middle of one of their coins. */
export const hitter: Chooser = (state, random) => {
  const view = shooterView(state);
  const offset = nearestOffset(view.stretches, between(random, -200, 200)) ?? 0;
  const from = strikerAt(0, offset);
  const coin = pick(random, view.targets) ?? CENTRE;
  const { heading } = pathOf(
    { from, isStriker: true, bank: coin.y < from.y ? 2 : undefined },
    coin,
  );
  const speed = between(random, 1200, 3000);
  return strikeOfShot(view, { kind: "scatter", offset, heading, speed, range: 0 });
};

const MOST_STROKES = 300;

/** Each seat's strokes on a first board. */
export function playedBoard(
  setup: CarromSetup,
  choose: Chooser,
  accuracy: Accuracy,
  seed: number,
): KnownStroke[][] {
  const random = seededRandom(seed);
  const strokes: KnownStroke[] = [];
  let before = carrom.start(setup);
  while (before.match.game.boards.length === 0 && strokes.length < MOST_STROKES) {
    let move = routineMove(before);
    if (!move) {
      const meant = choose(before, random);
      move = { type: "strike", strike: withError(meant, drawError(accuracy, random)) };
      strokes.push({ before, meant, strike: move.strike });
    }
    before = unwrap(play(carrom, before, seatToMove(before) ?? 0, move, random)).state;
  }
  return Array.from({ length: setup.players }, (_, seat) =>
    strokes.filter((stroke) => stroke.before.board.seat === seat),
  );
}
