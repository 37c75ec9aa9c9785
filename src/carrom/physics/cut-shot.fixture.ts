// A cut shot solved on paper, with angles instead of the engine's vectors and impulses.
import { BOARD, type Point } from "../board.ts";
import { PHYSICS } from "./constants.ts";
import { type Scene, white } from "./scenes.fixture.ts";

export interface SolvedScene extends Scene {
  readonly coinRest: Point;
  readonly strikerRest: Point;
}

/** Up the board into a coin that lies `cut` radians to the right. Under 550 mm/s none hits a frame. */
export function cutShot(cut: number, speed: number): SolvedScene {
  const { friction, gravity, discRestitution, discFriction, coinMass, strikerMass } = PHYSICS;
  const slowing = friction * gravity;
  const [sin, cos] = [Math.sin(cut), Math.cos(cut)];
  const reach = BOARD.strikerRadius + BOARD.coinRadius;
  const [start, ghost] = [-250, -150];
  const coin = white(reach * sin, ghost + reach * cos);

  const arrival = Math.sqrt(speed ** 2 - 2 * slowing * (ghost - start));
  const along = (1 + discRestitution) * arrival * cos;
  const across = Math.sign(cut) * Math.min(Math.abs(arrival * sin) / 3, discFriction * along);
  const change = { x: along * sin - across * cos, y: along * cos + across * sin };
  const coinShare = strikerMass / (strikerMass + coinMass);

  const restFrom = (from: Point, vx: number, vy: number): Point => ({
    x: from.x + (vx * Math.hypot(vx, vy)) / (2 * slowing),
    y: from.y + (vy * Math.hypot(vx, vy)) / (2 * slowing),
  });
  return {
    coins: [coin],
    strike: { x: 0, y: start, vx: 0, vy: speed },
    coinRest: restFrom(coin, coinShare * change.x, coinShare * change.y),
    strikerRest: restFrom(
      { x: 0, y: ghost },
      -(1 - coinShare) * change.x,
      arrival - (1 - coinShare) * change.y,
    ),
  };
}
