// Finds the stroke that does best on average under the player's own errors, by successive halving:
// each round tries every candidate with the same errors and drops the worse ones, so most of the
// work goes on the best few. The first phase draws new shots, and later ones vary the best so far.
import type { Random } from "../../core/index.ts";
import { PHYSICS } from "../physics/index.ts";
import { pick } from "./maths.ts";
import { ShotGenerator } from "./candidates.ts";
import { evaluateStroke } from "./evaluate.ts";
import type { ShooterView } from "./shooter-view.ts";
import {
  NO_ERROR,
  type Shot,
  type Skill,
  type StrokeError,
  drawError,
  velocityOf,
} from "./skill.ts";

/** Each phase's share of the work. The rest goes on choosing among the shots that they kept. */
const OPENING_SHARE = 0.45;
const VARIATION_SHARES = [0.2, 0.15];
/** The share of a phase that goes on generating its candidates. */
const GENERATION_SHARE = 0.4;
const KEPT_PER_PHASE = 4;
/** One in this many survives a round. */
const SURVIVOR_RATIO = 3;
/** Most pots that are drawn are blocked, so each new shot gets many draws. */
const DRAWS_PER_SHOT = 40;
const WORK_PER_DRAW = 4;
/** A player who always tries looks past the end of its work for a shot that hits something. */
const MOST_SHOTS_FOR_A_HIT = 100;
/** The share of new shots that are scatters even when there are pots. */
const SCATTER_SHARE = 0.15;
/** What full force costs, in coins: enough that it doesn't hit hard for nothing. */
const FORCE_PENALTY = 0.15;

interface Candidate {
  readonly shot: Shot;
  total: number;
  tries: number;
  /** Played as it is meant, it hits a piece. */
  hits: boolean;
}

const meanOf = ({ total, tries }: Candidate): number => total / tries;
const bestFirst = (a: Candidate, b: Candidate): number => meanOf(b) - meanOf(a);

/** The candidates that pass a test or, if none does, all of them. */
function preferring(all: Candidate[], passes: (candidate: Candidate) => boolean): Candidate[] {
  const some = all.filter(passes);
  return some.length > 0 ? some : all;
}

class ShotSearch {
  private readonly view: ShooterView;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly generator: ShotGenerator;
  /** Every candidate's nth try gets the nth error, so that luck does not choose between them. */
  private readonly errors: StrokeError[] = [NO_ERROR];
  private spent = 0;

  constructor(view: ShooterView, skill: Skill, random: Random) {
    this.view = view;
    this.skill = skill;
    this.random = random;
    this.generator = new ShotGenerator(view, skill, random);
  }

  run(work: number): Shot {
    const finalists = this.searchPhase(work * OPENING_SHARE, () => this.newShot());
    for (const share of VARIATION_SHARES) {
      const parents = finalists.toSorted(bestFirst).slice(0, KEPT_PER_PHASE);
      finalists.push(...this.searchPhase(work * share, () => this.variationOf(parents)));
    }
    const [winner] = this.eliminate(this.eligible(finalists), work, 1);
    return winner?.shot ?? this.generator.scatter();
  }

  private newShot(): Shot {
    const draws = this.random.fraction() < SCATTER_SHARE ? 0 : DRAWS_PER_SHOT;
    for (let draw = 0; draw < draws; draw++) {
      this.spent += WORK_PER_DRAW;
      const pot = this.generator.pot();
      if (pot) return pot;
    }
    return this.generator.scatter();
  }

  private variationOf(parents: readonly Candidate[]): Shot {
    const parent = pick(this.random, parents);
    return (parent && this.generator.variation(parent.shot)) ?? this.newShot();
  }

  private searchPhase(work: number, nextShot: () => Shot): Candidate[] {
    const start = this.spent;
    const candidates: Candidate[] = [];
    do {
      const candidate = { shot: nextShot(), total: 0, tries: 0, hits: false };
      this.try(candidate);
      candidates.push(candidate);
    } while (this.spent < start + work * GENERATION_SHARE || this.needsAHit(candidates));
    return this.eliminate(this.eligible(candidates), start + work, KEPT_PER_PHASE);
  }

  private needsAHit(candidates: readonly Candidate[]): boolean {
    if (!this.skill.alwaysTries || candidates.length >= MOST_SHOTS_FOR_A_HIT) return false;
    return !candidates.some(({ hits }) => hits);
  }

  /** A player with no scatter in the repertoire, or no time, goes for a pot whenever there is one. */
  private eligible(all: Candidate[]): Candidate[] {
    const { view, skill } = this;
    const candidates = skill.alwaysTries ? preferring(all, ({ hits }) => hits) : all;
    const isBreak = view.standing.breakTries !== null;
    if (isBreak || (skill.repertoire.includes("scatter") && !view.isTimeUp)) return candidates;
    return preferring(candidates, ({ shot }) => shot.kind !== "scatter");
  }

  /** Spends work until `deadline` on cutting the candidates down to the best few. */
  private eliminate(
    candidates: readonly Candidate[],
    deadline: number,
    winners: number,
  ): Candidate[] {
    const fields: number[] = [];
    for (let size = winners * 2; size < candidates.length; size *= SURVIVOR_RATIO)
      fields.unshift(size);
    let field = candidates.toSorted(bestFirst);
    // A phase has just tried each candidate once. The final choice starts by retrying them all.
    if (winners === 1) fields.unshift(field.length);
    for (const [round, size] of fields.entries()) {
      const roundEnds = this.spent + (deadline - this.spent) / (fields.length - round);
      field = field.slice(0, size);
      while (this.spent < roundEnds) for (const candidate of field) this.try(candidate);
      field.sort(bestFirst);
    }
    return field.slice(0, winners);
  }

  /** Errors come in opposite pairs, so that a few tries already see both sides of the aim. */
  private error(index: number): StrokeError {
    const known = this.errors[index];
    if (known) return known;
    const error = drawError(this.skill.accuracy, this.random);
    this.errors.push(error, { turn: -error.turn, speed: -error.speed });
    return error;
  }

  private try(candidate: Candidate): void {
    const { view } = this;
    const velocity = velocityOf(
      candidate.shot,
      this.error(candidate.tries),
      view.standing.rules.backShotsAllowed,
    );
    const { value, work, drop } = evaluateStroke(view, candidate.shot.offset, velocity);
    if (candidate.tries === 0) candidate.hits = drop.touched;
    candidate.total += value - (FORCE_PENALTY * candidate.shot.speed) / PHYSICS.maxSpeed;
    candidate.tries++;
    this.spent += work;
  }
}

/** The striker must have a legal place. */
export function bestShot(view: ShooterView, skill: Skill, work: number, random: Random): Shot {
  return new ShotSearch(view, skill, random).run(Math.min(work, skill.mostWork ?? work));
}
