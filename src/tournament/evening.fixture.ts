import { play, seededRandom, unwrap } from "../core/index.ts";
import {
  awaitsScore,
  checkTournamentSetup,
  nextUndo,
  phaseOf,
  ranking,
  tournament,
  tournamentSetupFor,
} from "./index.ts";

export const field = (count) => Array.from({ length: count }, (_, id) => [`P${id}`]);

/** A whole round robin to import, with no scores. `count` is a power of two. */
export const unscoredRounds = (count) =>
  Array.from({ length: count - 1 }, (_, round) =>
    [...Array(count).keys()]
      .map((id) => ({ sides: [id, id ^ (round + 1)] }))
      .filter(({ sides: [a, b] }) => a < b),
  );

/** A tournament among P0, P1 and so on, with its record. */
export class Evening {
  setup;
  state;
  entries = [];

  constructor(count, changes = {}) {
    this.setup = unwrap(checkTournamentSetup(tournamentSetupFor(field(count), changes)));
    this.state = tournament.start(this.setup);
  }

  /** Gives "ok", or the refusal's code. */
  try(move) {
    const played = play(tournament, this.state, 0, move, seededRandom(this.entries.length));
    if (!played.ok) return played.error.code;
    this.state = played.value.state;
    this.entries.push(played.value.entry);
    return "ok";
  }

  do(move) {
    const code = this.try(move);
    if (code !== "ok") throw new Error(`${code}: ${JSON.stringify(move)}`);
    return this;
  }

  get matches() {
    return this.state.rounds.at(-1).matches;
  }

  get sides() {
    return this.matches.map(({ sides }) => sides);
  }

  get phase() {
    return phaseOf(this.state);
  }

  get order() {
    return ranking(this.state).map(({ entrant }) => entrant);
  }

  get nextRound() {
    return { type: "pair-round", round: this.state.rounds.length + 1 };
  }

  pair() {
    return this.do(this.nextRound);
  }

  undo() {
    return this.do(nextUndo(this.state).move);
  }

  /** Unless told otherwise, the lower number wins 25–10. */
  scoreAll(scoresFor = ([a, b]) => (a < b ? [25, 10] : [10, 25])) {
    for (const { id, sides } of this.matches.filter(awaitsScore)) {
      this.do({ type: "score", match: id, scores: scoresFor(sides) });
    }
    return this;
  }

  playOut(scoresFor?) {
    while (this.phase === "next-round") this.pair().scoreAll(scoresFor);
    return this;
  }
}
