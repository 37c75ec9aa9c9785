// One board, played in a worker thread. Its result depends on the task alone, never on the clock.
import { evaluateStroke } from "../../src/carrom/computer/evaluate.ts";
import { bestShot } from "../../src/carrom/computer/search.ts";
import { shooterView } from "../../src/carrom/computer/shooter-view.ts";
import { type Accuracy, NO_ERROR, velocityOf } from "../../src/carrom/computer/skill.ts";
import {
  carrom,
  type CarromSetup,
  type CarromState,
  computerMove,
  isFoul,
  type PlayerMove,
  seatToMove,
  sideOf,
  type Skill,
} from "../../src/carrom/index.ts";
import { play, type Random, seededRandom } from "../../src/core/index.ts";
import { ghostCoinMove, noviceMove } from "./ghost-coin.ts";

export interface Searcher {
  readonly kind: "search";
  readonly skill: Skill;
  readonly work: number;
}

export type Player =
  | Searcher
  | { readonly kind: "ghost-coin" | "novice"; readonly accuracy: Accuracy };

export interface BoardTask {
  readonly setup: CarromSetup;
  /** Who plays for the first side, and who for any other. */
  readonly players: readonly [Player, Player];
  readonly seed: number;
  readonly board: number;
  /** Also look at what each of a searcher's strokes is meant to do. */
  readonly watchesIntent?: boolean;
}

/** Counts of one player's strokes. */
export interface StrokeCounts {
  strokes: number;
  touched: number;
  /** Those that would touch a piece if the hand didn't slip, and those aimed as pots. */
  meantToTouch: number;
  meantToPot: number;
}

export interface BoardResult {
  /** Whether the first side won. A board that hits the limit, or an illegal move, is not won. */
  readonly won: boolean;
  /** The stroke that ended it lost it. */
  readonly byAccident: boolean;
  readonly strokes: number;
  readonly byPlayer: readonly [StrokeCounts, StrokeCounts];
  readonly moves: number;
  /** Moves that the rules refused, and fouls by anyone but a novice. */
  readonly illegal: number;
  readonly seconds: number;
}

/** Plays some boards, each with its own setup. */
export type Play = (
  count: number,
  players: BoardTask["players"],
  setupOf: (board: number) => CarromSetup,
  options?: Pick<BoardTask, "watchesIntent">,
) => Promise<BoardResult[]>;

const MOST_STROKES = 400;

function moveOf(player: Player, state: CarromState, random: Random): PlayerMove {
  if (player.kind === "search") return computerMove(state, player.skill, player.work, random);
  return (player.kind === "novice" ? noviceMove : ghostCoinMove)(state, player.accuracy, random);
}

/** `random` starts as the move's own did, so the search finds the same shot again. */
function countIntent(
  counts: StrokeCounts,
  { skill, work }: Searcher,
  state: CarromState,
  random: Random,
): void {
  const view = shooterView(state);
  const shot = bestShot(view, skill, work, random);
  const velocity = velocityOf(shot, NO_ERROR, view.standing.rules.backShotsAllowed);
  if (evaluateStroke(view, shot.offset, velocity).drop.touched) counts.meantToTouch++;
  if (shot.kind !== "scatter") counts.meantToPot++;
}

const noStrokes = (): StrokeCounts => ({ strokes: 0, touched: 0, meantToTouch: 0, meantToPot: 0 });

export default function playBoard(task: BoardTask): BoardResult {
  const { setup, players, seed, board, watchesIntent } = task;
  const started = performance.now();
  const random = seededRandom(seed, board);
  const byPlayer = [noStrokes(), noStrokes()] as const;
  let state = carrom.start(setup);
  let [strokes, moves, illegal, byAccident] = [0, 0, 0, false];
  while (state.match.game.boards.length === 0 && strokes < MOST_STROKES && illegal === 0) {
    const before = state;
    const seat = seatToMove(state) ?? 0;
    const at = sideOf(setup, seat) === 0 ? 0 : 1;
    const [player, counts] = [players[at], byPlayer[at]];
    const ownSeed = watchesIntent ? random.below(2 ** 30) : undefined;
    const dice = (): Random => (ownSeed === undefined ? random : seededRandom(ownSeed));
    const step = play(carrom, state, seat, moveOf(player, state, dice()), random);
    moves++;
    if (!step.ok) illegal++;
    else state = step.value.state;
    for (const event of step.ok ? step.value.events : []) {
      if (event.type !== "stroke") continue;
      strokes++;
      counts.strokes++;
      if (event.drop.touched) counts.touched++;
      if (watchesIntent && player.kind === "search") countIntent(counts, player, before, dice());
      if (player.kind !== "novice" && isFoul(setup.rules, event.drop)) illegal++;
      byAccident = event.ruling.ending?.winner === "them";
    }
  }
  const won = state.match.game.boards[0]?.winner === 0;
  const seconds = (performance.now() - started) / 1000;
  return { won, byAccident, strokes, byPlayer, moves, illegal, seconds };
}
