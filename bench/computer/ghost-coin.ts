// The baseline: it plays the nearest open pot by ghost-coin geometry, and imagines nothing.
import { distance, POCKETS, strikeFrom, strikerAt } from "../../src/carrom/board.ts";
import { lineInto, lineToPocket, pathOf } from "../../src/carrom/computer/lines.ts";
import { type Hand, type Shot, slipOf, velocityOf } from "../../src/carrom/computer/skill.ts";
import { type Situation, situationOf } from "../../src/carrom/computer/evaluate.ts";
import { type CarromState, PHYSICS, type PlayerMove, routineMove } from "../../src/carrom/index.ts";
import type { Random } from "../../src/core/index.ts";

const OFFSET_STEP = 10;
/** It strikes this much harder than the coin needs. */
const FIRMNESS = 1.3;
/** The cosine of the thinnest cut that it tries. */
const THINNEST = 0.35;
const SCATTER_SPEED = 3500;

function offsetsOf({ stretches }: Situation): number[] {
  return stretches.flatMap(({ from, to }) =>
    Array.from({ length: 1 + (to - from) / OFFSET_STEP }, (_, step) => from + step * OFFSET_STEP),
  );
}

function nearestPot(situation: Situation): Shot | undefined {
  const { coins, targets, standing } = situation;
  let nearest: { shot: Shot; length: number } | undefined;
  for (const target of targets) {
    for (const pocket of POCKETS) {
      const onward = lineToPocket({ from: target, isStriker: false }, pocket, coins);
      if (!onward) continue;
      for (const offset of offsetsOf(situation)) {
        const line = lineInto(
          { from: strikerAt(0, offset), isStriker: true },
          target,
          onward,
          coins,
        );
        if (!line || line.fullness < THINNEST) continue;
        if (line.heading.y < 0 && !standing.rules.backShotsAllowed) continue;
        // A cut counts as further.
        const length = (line.length + onward.length) / line.fullness;
        if (nearest && nearest.length <= length) continue;
        const speed = Math.min(PHYSICS.maxSpeed, line.speed * FIRMNESS);
        const shot: Shot = {
          kind: "direct",
          offset,
          heading: line.heading,
          speed,
          range: line.length,
        };
        nearest = { shot, length };
      }
    }
  }
  return nearest?.shot;
}

/** With no pot on, it hits a coin of its own: off the far frame, if that is behind its line. */
function scatter(situation: Situation, random: Random): Shot {
  const { targets, coins } = situation;
  const offsets = offsetsOf(situation);
  const offset = offsets[random.below(offsets.length)] ?? 0;
  const from = strikerAt(0, offset);
  const choices = targets.length > 0 ? targets : coins;
  const target = choices[random.below(choices.length)] ?? { x: 0, y: 0 };
  const bank = target.y < from.y ? 2 : undefined;
  const { heading } = pathOf({ from, isStriker: true, bank }, target);
  return { kind: "scatter", offset, heading, speed: SCATTER_SPEED, range: distance(from, target) };
}

export function ghostCoinMove(state: CarromState, hand: Hand, random: Random): PlayerMove {
  const routine = routineMove(state);
  if (routine) return routine;
  const situation = situationOf(state);
  const shot = nearestPot(situation) ?? scatter(situation, random);
  const velocity = velocityOf(
    shot,
    slipOf(hand, random),
    situation.standing.rules.backShotsAllowed,
  );
  return { type: "strike", strike: strikeFrom(situation.edge, shot.offset, velocity) };
}
