// Draws candidate shots at random. The search finds out which are any good.
import type { Random } from "../../core/index.ts";
import {
  CENTRE,
  distance,
  EDGES,
  isBehindLine,
  nearestOffset,
  strikeFrom,
  STRIKER_TO_COIN,
  strikerAt,
} from "../board.ts";
import { directHitOf } from "../physics/index.ts";
import { along, normal, between, pick, towards, rotate } from "./maths.ts";
import { DEGREE, NO_ERROR, velocityOf, type Shot, type ShotKind, type Skill } from "./skill.ts";
import { lineInto, lineToPocket, type MovingPiece, pathOf } from "./lines.ts";
import type { ShooterView } from "./shooter-view.ts";

/** The cosine of 25°: a thinner hit is a cut. */
const FULL_HIT = 0.906;
/** A pot with this much room for error is always kept, and a finer one less often. */
const WIDE_WINDOW = 0.5 * DEGREE;
/** A pot may be aimed this far from a pocket's centre, in mm, to get past something. */
const POCKET_TOLERANCE = 9;
/** Offsets are drawn from a little beyond the base circles, so that those get their turn. */
const WIDEST_OFFSET = 235;
const SCATTERS_AT_OURS = 0.8;
const SCATTERS_OFF_A_FRAME = 0.4;
const FAR_EDGE = 2;
/** The largest variation's deviations: mm along the line, mm at the coin, and a share of the speed. */
const VARIATION = { offset: 30, aim: 2, speed: 0.15 };

export class ShotGenerator {
  private readonly view: ShooterView;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly pots: readonly ShotKind[];

  constructor(view: ShooterView, skill: Skill, random: Random) {
    this.view = view;
    this.skill = skill;
    this.random = random;
    this.pots = skill.repertoire.filter((kind) => kind !== "scatter");
  }

  /** A pot from the repertoire, unless the one drawn is blocked or passed over. */
  pot(): Shot | undefined {
    const { random, skill } = this;
    const { coins, targets, pockets } = this.view;
    const kind = pick(random, this.pots);
    const target = pick(random, targets);
    const corner = pick(random, pockets);
    if (!kind || !target || !corner) return undefined;

    const bank = pick(random, EDGES);
    const play = between(random, -POCKET_TOLERANCE, POCKET_TOLERANCE);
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
    if (line.window < WIDE_WINDOW * random.fraction()) return undefined;

    const isPlain = kind === "direct" || kind === "cut";
    const plainKind: ShotKind = line.fullness < FULL_HIT ? "cut" : "direct";
    return this.unlessFoul({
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
    const { coins, targets } = this.view;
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
    const by = (bank: MovingPiece["bank"]): Shot => {
      const striker = this.striker(offset, bank);
      const { heading, via } = pathOf(striker, aim);
      const range = distance(striker.from, via) + distance(via, aim);
      return { kind: "scatter", offset, heading, speed, range };
    };
    // A shot off the far frame is never a back shot, and one straight ahead is never any foul.
    return (
      this.unlessFoul(
        by(random.fraction() < SCATTERS_OFF_A_FRAME ? pick(random, EDGES) : undefined),
      ) ??
      this.unlessDirectHit(by(FAR_EDGE)) ?? { ...by(undefined), heading: { x: 0, y: 1 } }
    );
  }

  /** Much the same stroke, from a little way along the line or at another speed. */
  variation(shot: Shot): Shot | undefined {
    const { random, skill } = this;
    const scale = random.fraction();
    const aim = along(strikerAt(0, shot.offset), shot.heading, shot.range);
    const offset = this.offsetNear(shot.offset + VARIATION.offset * scale * scale * normal(random));
    const nudge = (VARIATION.aim * scale * normal(random)) / (shot.range + STRIKER_TO_COIN);
    return this.unlessFoul({
      ...shot,
      offset,
      heading: rotate(towards(strikerAt(0, offset), aim), nudge),
      speed: Math.min(skill.power, shot.speed * (1 + VARIATION.speed * scale * normal(random))),
    });
  }

  private unlessFoul(shot: Shot): Shot | undefined {
    const isLegal = shot.heading.y >= 0 || this.view.standing.rules.backShotsAllowed;
    return isLegal ? this.unlessDirectHit(shot) : undefined;
  }

  private unlessDirectHit(shot: Shot): Shot | undefined {
    const { coins, standing } = this.view;
    if (!standing.rules.noDirectHit) return shot;
    const velocity = velocityOf(shot, NO_ERROR, standing.rules.backShotsAllowed);
    const hit = coins[directHitOf(coins, strikeFrom(0, shot.offset, velocity)) ?? -1];
    return hit && isBehindLine(0, hit) ? undefined : shot;
  }

  private striker(offset: number, bank: MovingPiece["bank"]): MovingPiece {
    return { from: strikerAt(0, offset), isStriker: true, bank };
  }

  private anyOffset(): number {
    return this.offsetNear(between(this.random, -WIDEST_OFFSET, WIDEST_OFFSET));
  }

  private offsetNear(wanted: number): number {
    const offset = nearestOffset(this.view.stretches, wanted);
    if (offset === undefined) throw new Error("The striker has no legal place.");
    return offset;
  }
}
