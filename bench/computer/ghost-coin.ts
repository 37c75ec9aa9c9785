// Two players that go for the nearest open pot by ghost-coin geometry, and simulate nothing: the
// baseline for the search, and a novice.
import { distance, POCKETS, strikeFrom, strikerAt } from "../../src/carrom/board.ts";
import { lineInto, lineToPocket, pathOf } from "../../src/carrom/computer/lines.ts";
import {
  type Accuracy,
  type Shot,
  drawError,
  velocityOf,
} from "../../src/carrom/computer/skill.ts";
import { type ShooterView, shooterView } from "../../src/carrom/computer/shooter-view.ts";
import { type CarromState, PHYSICS, type PlayerMove, routineMove } from "../../src/carrom/index.ts";
import type { Random } from "../../src/core/index.ts";

const OFFSET_STEP = 10;
/** It strikes this much harder than the coin needs. */
const FIRMNESS = 1.3;
/** The cosine of the thinnest cut that it tries. */
const THINNEST = 0.35;
const SCATTER_SPEED = 3500;

function offsetsOf({ stretches }: ShooterView): number[] {
  return stretches.flatMap(({ from, to }) =>
    Array.from({ length: 1 + (to - from) / OFFSET_STEP }, (_, step) => from + step * OFFSET_STEP),
  );
}

/** The shortest, straightest direct pot of any of the targets. */
export function nearestPot(view: ShooterView): Shot | undefined {
  const { coins, targets, standing } = view;
  let nearest: { shot: Shot; length: number } | undefined;
  for (const target of targets) {
    for (const pocket of POCKETS) {
      const onward = lineToPocket({ from: target, isStriker: false }, pocket, coins);
      if (!onward) continue;
      for (const offset of offsetsOf(view)) {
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
function scatter(view: ShooterView, random: Random): Shot {
  const { targets, coins } = view;
  const offsets = offsetsOf(view);
  const offset = offsets[random.below(offsets.length)] ?? 0;
  const from = strikerAt(0, offset);
  const choices = targets.length > 0 ? targets : coins;
  const target = choices[random.below(choices.length)] ?? { x: 0, y: 0 };
  const bank = target.y < from.y ? 2 : undefined;
  const { heading } = pathOf({ from, isStriker: true, bank }, target);
  return { kind: "scatter", offset, heading, speed: SCATTER_SPEED, range: distance(from, target) };
}

function moveWith(
  state: CarromState,
  accuracy: Accuracy,
  mayFoul: boolean,
  random: Random,
): PlayerMove {
  const routine = routineMove(state);
  if (routine) return routine;
  const view = shooterView(state);
  const shot = nearestPot(view) ?? scatter(view, random);
  const mayGoBack = mayFoul || view.standing.rules.backShotsAllowed;
  const velocity = velocityOf(shot, drawError(accuracy, random), mayGoBack);
  return { type: "strike", strike: strikeFrom(view.edge, shot.offset, velocity) };
}

export function ghostCoinMove(state: CarromState, accuracy: Accuracy, random: Random): PlayerMove {
  return moveWith(state, accuracy, false, random);
}

/**
 * A novice knows which coins are worth potting, and goes for the shortest, straightest direct pot.
 * With none on, they hit one of those coins hard from anywhere on their line. Every slip stands,
 * even one that is a foul or loses the board.
 */
export function noviceMove(state: CarromState, accuracy: Accuracy, random: Random): PlayerMove {
  return moveWith(state, accuracy, true, random);
}
