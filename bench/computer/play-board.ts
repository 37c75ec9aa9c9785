// One board, played in a worker thread. Its result depends on the task alone, never on the clock.
import type { Accuracy } from "../../src/carrom/computer/skill.ts";
import {
  carrom,
  type CarromSetup,
  type CarromState,
  computerMove,
  type PlayerMove,
  seatToMove,
  sideOf,
  type Skill,
} from "../../src/carrom/index.ts";
import { play, type Random, seededRandom } from "../../src/core/index.ts";
import { ghostCoinMove } from "./ghost-coin.ts";

export type Player =
  | { readonly kind: "search"; readonly skill: Skill; readonly work: number }
  | { readonly kind: "ghost-coin"; readonly accuracy: Accuracy };

export interface BoardTask {
  readonly setup: CarromSetup;
  /** Who plays for each side. */
  readonly players: readonly [Player, Player];
  readonly seed: number;
  readonly board: number;
}

export interface BoardResult {
  /** Whether the first side won. A board that hits the limit, or an illegal move, is not won. */
  readonly won: boolean;
  readonly strokes: number;
  readonly moves: number;
  /** Moves that the rules refused, and back shots where those are fouls. */
  readonly illegal: number;
  readonly seconds: number;
}

const MOST_STROKES = 400;

function moveOf(player: Player, state: CarromState, random: Random): PlayerMove {
  return player.kind === "search"
    ? computerMove(state, player.skill, player.work, random)
    : ghostCoinMove(state, player.accuracy, random);
}

export default function playBoard({ setup, players, seed, board }: BoardTask): BoardResult {
  const started = performance.now();
  const random = seededRandom(seed, board);
  let state = carrom.start(setup);
  let [strokes, moves, illegal] = [0, 0, 0];
  while (state.match.game.boards.length === 0 && strokes < MOST_STROKES && illegal === 0) {
    const seat = seatToMove(state) ?? 0;
    const step = play(
      carrom,
      state,
      seat,
      moveOf(players[sideOf(state.setup, seat)], state, random),
      random,
    );
    moves++;
    if (!step.ok) illegal++;
    else state = step.value.state;
    for (const event of step.ok ? step.value.events : []) {
      if (event.type !== "stroke") continue;
      strokes++;
      if (event.ruling.reason === "back-shot") illegal++;
    }
  }
  const won = state.match.game.boards[0]?.winner === 0;
  return { won, strokes, moves, illegal, seconds: (performance.now() - started) / 1000 };
}
