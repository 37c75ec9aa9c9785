// How long the next round takes to pair. On the static site that happens on the page's own thread.
import { play, seededRandom, unwrap } from "../../src/core/index.ts";
import {
  awaitsScore,
  defaultRounds,
  phaseOf,
  tournament,
  type TournamentFormat,
  type TournamentMove,
  tournamentSetupFor,
} from "../../src/tournament/index.ts";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";

/** A browser's "long task". A phone four times slower still answers in a fifth of a second. */
const LIMIT_MS = 50;

interface Scene {
  readonly name: string;
  readonly format: TournamentFormat;
  /** A Swiss goes on until no legal round is left, and the last rounds are the hardest. */
  readonly toTheEnd?: true;
  /** Two enter after the third round, which spoils a round robin's schedule. */
  readonly late?: true;
}

const SCENES: readonly Scene[] = [
  { name: "Swiss", format: "swiss" },
  { name: "Swiss to its last legal round", format: "swiss", toTheEnd: true },
  { name: "round robin", format: "round-robin" },
  { name: "round robin with late entries", format: "round-robin", late: true },
  { name: "knockout", format: "knockout" },
];

/** The milliseconds that each round took, a refused one included, and the state's final size. */
function runScene(scene: Scene, count: number, seed: number): { times: number[]; bytes: number } {
  const random = seededRandom(seed);
  const entrants = Array.from({ length: scene.late ? count - 2 : count }, (_, id) => [`P${id}`]);
  const rounds = scene.toTheEnd ? count - 1 : defaultRounds(count);
  let state = tournament.start(
    tournamentSetupFor(entrants, { format: scene.format, rounds, seed }),
  );
  const make = (move: TournamentMove): void => {
    state = unwrap(play(tournament, state, 0, move, random)).state;
  };
  const times: number[] = [];
  while (phaseOf(state) === "next-round") {
    const round = state.rounds.length + 1;
    const began = performance.now();
    const paired = play(tournament, state, 0, { type: "pair-round", round }, random);
    times.push(performance.now() - began);
    if (!paired.ok) break;
    state = paired.value.state;
    for (const { id, sides } of state.rounds.at(-1)!.matches.filter(awaitsScore)) {
      // The stronger mostly wins, so that neighbours in the table have soon all met.
      const firstWins = sides[0] < sides[1]! === random.below(5) > 0;
      const lost = random.below(25);
      make({ type: "score", match: id, scores: firstWins ? [25, lost] : [lost, 25] });
    }
    if (scene.late && round === 3)
      for (const name of ["Y", "Z"]) make({ type: "enter", names: [name] });
  }
  return { times, bytes: JSON.stringify(state).length };
}

export const run: Benchmark = async ({ seed, parts }) => {
  const targets: Target[] = [];
  for (const count of [32, 256]) {
    if (parts.length > 0 && !parts.includes(String(count))) continue;
    for (const scene of SCENES) {
      const { times, bytes } = runScene(scene, count, seed);
      const slowest = Math.max(...times);
      const name = `${count} players, ${scene.name}`;
      console.log(
        `${name}: ${times.length} rounds, median ${median(times).toFixed(1)} ms, ` +
          `slowest in round ${times.indexOf(slowest) + 1}, state ${Math.round(bytes / 1000)} kB`,
      );
      const measured = `${slowest.toFixed(1)} ms in the slowest round`;
      targets.push({ name, measured, wanted: `${LIMIT_MS} ms or less`, met: slowest <= LIMIT_MS });
    }
  }
  return targets;
};
