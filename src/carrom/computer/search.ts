// Finds the stroke that does best on average under the player's own errors. Ideas race in heats:
// each round tries them all on the same slips of the hand and drops the worse ones, so most of the
// work goes on the few that matter. Later heats are for variations of the earlier winners.
import type { Random } from "../../core/index.ts";
import { PHYSICS } from "../physics/index.ts";
import { pick } from "./maths.ts";
import { Ideas } from "./ideas.ts";
import { imagine, type Situation } from "./evaluate.ts";
import { NO_SLIP, type Shot, type Skill, type Slip, slipOf, velocityOf } from "./skill.ts";

/** Shares of the work. What they leave is for the final. */
const OPENING_HEAT = 0.45;
const VARIATION_HEATS = [0.2, 0.15];
/** The share of a heat that goes on finding its entrants. */
const ENTRY = 0.4;
const WINNERS_OF_A_HEAT = 4;
/** One in this many survives a round. */
const CULL = 3;
/** Most pots that are drawn are blocked, so each idea gets many draws. */
const DRAWS_PER_IDEA = 40;
const WORK_PER_DRAW = 4;
/** The share of fresh ideas that are scatters even when there are pots. */
const SCATTERS = 0.15;
/** What full force costs, in coins: enough that it doesn't hit hard for nothing. */
const FORCE = 0.15;

interface Entrant {
  readonly shot: Shot;
  total: number;
  tries: number;
}

const meanOf = ({ total, tries }: Entrant): number => total / tries;
const bestFirst = (a: Entrant, b: Entrant): number => meanOf(b) - meanOf(a);

class Search {
  private readonly situation: Situation;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly ideas: Ideas;
  /** Every entrant's nth try suffers the nth slip, so that luck does not choose between them. */
  private readonly slips: Slip[] = [NO_SLIP];
  private spent = 0;

  constructor(situation: Situation, skill: Skill, random: Random) {
    this.situation = situation;
    this.skill = skill;
    this.random = random;
    this.ideas = new Ideas(situation, skill, random);
  }

  run(work: number): Shot {
    const finalists = this.heat(work * OPENING_HEAT, () => this.freshIdea());
    for (const share of VARIATION_HEATS) {
      const parents = finalists.toSorted(bestFirst).slice(0, WINNERS_OF_A_HEAT);
      finalists.push(...this.heat(work * share, () => this.variationOf(parents)));
    }
    const [winner] = this.race(this.eligible(finalists), work, 1);
    return winner?.shot ?? this.ideas.scatter();
  }

  private freshIdea(): Shot {
    const draws = this.random.fraction() < SCATTERS ? 0 : DRAWS_PER_IDEA;
    for (let draw = 0; draw < draws; draw++) {
      this.spent += WORK_PER_DRAW;
      const pot = this.ideas.pot();
      if (pot) return pot;
    }
    return this.ideas.scatter();
  }

  private variationOf(parents: readonly Entrant[]): Shot {
    const parent = pick(this.random, parents);
    return (parent && this.ideas.variation(parent.shot)) ?? this.freshIdea();
  }

  private heat(work: number, nextShot: () => Shot): Entrant[] {
    const start = this.spent;
    const entrants: Entrant[] = [];
    do {
      const entrant = { shot: nextShot(), total: 0, tries: 0 };
      this.try(entrant);
      entrants.push(entrant);
    } while (this.spent < start + work * ENTRY);
    return this.race(this.eligible(entrants), start + work, WINNERS_OF_A_HEAT);
  }

  /** A player with no scatter in the repertoire goes for a pot whenever there is one. */
  private eligible(entrants: Entrant[]): Entrant[] {
    const isBreak = this.situation.standing.breakTries !== null;
    if (isBreak || this.skill.repertoire.includes("scatter")) return entrants;
    const pots = entrants.filter(({ shot }) => shot.kind !== "scatter");
    return pots.length > 0 ? pots : entrants;
  }

  /** Spends work until `deadline` on cutting the entrants down to the best few. */
  private race(entrants: readonly Entrant[], deadline: number, winners: number): Entrant[] {
    const fields: number[] = [];
    for (let size = winners * 2; size < entrants.length; size *= CULL) fields.unshift(size);
    let field = entrants.toSorted(bestFirst);
    // A heat's first look has already been taken, but each finalist needs another.
    if (winners === 1) fields.unshift(field.length);
    for (const [round, size] of fields.entries()) {
      const roundEnds = this.spent + (deadline - this.spent) / (fields.length - round);
      field = field.slice(0, size);
      while (this.spent < roundEnds) for (const entrant of field) this.try(entrant);
      field.sort(bestFirst);
    }
    return field.slice(0, winners);
  }

  /** Slips come in opposite pairs, so that a few tries already see both sides of the aim. */
  private slip(index: number): Slip {
    const known = this.slips[index];
    if (known) return known;
    const slip = slipOf(this.skill.hand, this.random);
    this.slips.push(slip, { turn: -slip.turn, speed: -slip.speed });
    return slip;
  }

  private try(entrant: Entrant): void {
    const { situation } = this;
    const velocity = velocityOf(
      entrant.shot,
      this.slip(entrant.tries),
      situation.standing.rules.backShotsAllowed,
    );
    const { value, work } = imagine(situation, entrant.shot.offset, velocity);
    entrant.total += value - (FORCE * entrant.shot.speed) / PHYSICS.maxSpeed;
    entrant.tries++;
    this.spent += work;
  }
}

/** The striker must have a legal place. */
export function bestShot(situation: Situation, skill: Skill, work: number, random: Random): Shot {
  return new Search(situation, skill, random).run(work);
}
