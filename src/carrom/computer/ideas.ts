// Strokes worth imagining, drawn at random. The search finds out which are any good.
import type { Random } from "../../core/index.ts";
import {
  CENTRE,
  distance,
  EDGES,
  nearestOffset,
  POCKETS,
  STRIKER_TO_COIN,
  strikerAt,
} from "../board.ts";
import { along, bell, between, pick, towards, veer } from "./maths.ts";
import { DEGREE, type Shot, type ShotKind, type Skill } from "./skill.ts";
import { lineInto, lineToPocket, type Mover, pathOf } from "./lines.ts";
import type { Situation } from "./evaluate.ts";

/** The cosine of 25°: a thinner hit is a cut. */
const FULL_HIT = 0.906;
/** A pot with this much room for error is always imagined, and a finer one less often. */
const ROOMY = 0.5 * DEGREE;
/** A pot may be aimed this far from a pocket's centre, in mm, to get past something. */
const POCKET_PLAY = 9;
/** Offsets are drawn from a little beyond the base circles, so that those get their turn. */
const WIDEST_OFFSET = 235;
const SCATTERS_AT_OURS = 0.8;
const SCATTERS_OFF_A_FRAME = 0.4;
const FAR_EDGE = 2;
/** The boldest variation's deviations: mm along the line, mm at the coin, and a share of the speed. */
const VARIATION = { offset: 30, aim: 2, speed: 0.15 };

export class Ideas {
  private readonly situation: Situation;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly pots: readonly ShotKind[];

  constructor(situation: Situation, skill: Skill, random: Random) {
    this.situation = situation;
    this.skill = skill;
    this.random = random;
    this.pots = skill.repertoire.filter((kind) => kind !== "scatter");
  }

  /** A pot from the repertoire, unless the one drawn is blocked or passed over. */
  pot(): Shot | undefined {
    const { random, skill } = this;
    const { coins, targets } = this.situation;
    const kind = pick(random, this.pots);
    const target = pick(random, targets);
    const corner = pick(random, POCKETS);
    if (!kind || !target || !corner) return undefined;

    const bank = pick(random, EDGES);
    const play = between(random, -POCKET_PLAY, POCKET_PLAY);
    const pocket = { x: corner.x + play, y: corner.y - play * Math.sign(corner.x * corner.y) };
    const potted = { from: target, isStriker: false, bank: kind === "double" ? bank : undefined };
    let line = lineToPocket(potted, pocket, coins);

    const first = kind === "combination" ? pick(random, coins) : target;
    if (!line || !first || (kind === "combination" && first === target)) return undefined;
    if (first !== target) line = lineInto({ from: first, isStriker: false }, target, line, coins);

    const offset = this.anyOffset();
    const striker = this.striker(offset, kind === "rebound" ? bank : undefined);
    line &&= lineInto(striker, first, line, coins);
    if (!line || line.speed > skill.power) return undefined;
    if (line.window < ROOMY * random.fraction()) return undefined;

    const isPlain = kind === "direct" || kind === "cut";
    const plainKind: ShotKind = line.fullness < FULL_HIT ? "cut" : "direct";
    return this.fair({
      kind: isPlain ? plainKind : kind,
      offset,
      heading: line.heading,
      speed: between(random, line.speed, skill.power),
      range: line.length,
    });
  }

  /** Any hit on a piece, usually one of ours, straight or off a frame. */
  scatter(): Shot {
    const { random, skill } = this;
    const { coins, targets } = this.situation;
    const coin =
      (random.fraction() < SCATTERS_AT_OURS && pick(random, targets)) || pick(random, coins);
    const { x, y } = coin ?? CENTRE;
    const aim = {
      x: x + between(random, -STRIKER_TO_COIN, STRIKER_TO_COIN),
      y: y + between(random, -STRIKER_TO_COIN, STRIKER_TO_COIN),
    };
    const offset = this.anyOffset();
    // Mostly hard, and never under a tenth of its power.
    const speed = skill.power * (1 - 0.9 * random.fraction() * random.fraction());
    const by = (bank: Mover["bank"]): Shot => {
      const striker = this.striker(offset, bank);
      const { heading, via } = pathOf(striker, aim);
      const range = distance(striker.from, via) + distance(via, aim);
      return { kind: "scatter", offset, heading, speed, range };
    };
    // The far frame is always a fair way to a coin.
    return (
      this.fair(by(random.fraction() < SCATTERS_OFF_A_FRAME ? pick(random, EDGES) : undefined)) ??
      by(FAR_EDGE)
    );
  }

  /** Much the same stroke, from a little way along the line or at another speed. */
  variation(shot: Shot): Shot | undefined {
    const { random, skill } = this;
    const boldness = random.fraction();
    const aim = along(strikerAt(0, shot.offset), shot.heading, shot.range);
    const offset = this.offsetNear(
      shot.offset + VARIATION.offset * boldness * boldness * bell(random),
    );
    const nudge = (VARIATION.aim * boldness * bell(random)) / (shot.range + STRIKER_TO_COIN);
    return this.fair({
      ...shot,
      offset,
      heading: veer(towards(strikerAt(0, offset), aim), nudge),
      speed: Math.min(skill.power, shot.speed * (1 + VARIATION.speed * boldness * bell(random))),
    });
  }

  private fair(shot: Shot): Shot | undefined {
    return shot.heading.y >= 0 || this.situation.standing.rules.backShotsAllowed ? shot : undefined;
  }

  private striker(offset: number, bank: Mover["bank"]): Mover {
    return { from: strikerAt(0, offset), isStriker: true, bank };
  }

  private anyOffset(): number {
    return this.offsetNear(between(this.random, -WIDEST_OFFSET, WIDEST_OFFSET));
  }

  private offsetNear(wanted: number): number {
    const offset = nearestOffset(this.situation.stretches, wanted);
    if (offset === undefined) throw new Error("The striker has no legal place.");
    return offset;
  }
}
