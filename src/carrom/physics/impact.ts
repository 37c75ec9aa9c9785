// Impulses. A disc's moment of inertia is m·r²/2, so a sideways impulse moves its rim twice as
// much as its centre, and slip / 3K is the impulse that makes two rims roll on each other.
import { PARTING_FLOOR, PHYSICS } from "./constants.ts";
import type { Disc } from "./disc.ts";

/** The change in closing speed along the normal. */
function rebound(approach: number, restitution: number): number {
  return approach + Math.max(restitution * approach, PARTING_FLOOR);
}

/** The change in the centres' relative speed along the tangent. */
function grip(slip: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, slip / 3));
}

export function hitDisc(a: Disc, b: Disc, now: number): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const apart = Math.sqrt(dx * dx + dy * dy);
  const nx = dx / apart;
  const ny = dy / apart;
  const vx = a.vx - b.vx;
  const vy = a.vy - b.vy;
  const reducedMass = 1 / (a.inverseMass + b.inverseMass);

  const push = rebound(vx * nx + vy * ny, PHYSICS.discRestitution) * reducedMass;
  const slip = vy * nx - vx * ny + (a.rimAt(now) + b.rimAt(now));
  const drag = grip(slip * reducedMass, PHYSICS.discFriction * push);
  const impulseX = push * nx - drag * ny;
  const impulseY = push * ny + drag * nx;

  a.setVelocity(a.vx - impulseX * a.inverseMass, a.vy - impulseY * a.inverseMass);
  b.setVelocity(b.vx + impulseX * b.inverseMass, b.vy + impulseY * b.inverseMass);
  a.spin(-2 * drag * a.inverseMass, now);
  b.spin(-2 * drag * b.inverseMass, now);
}

/** A disc can touch only one frame at a time: it drops before it reaches a corner. */
export function hitFrame(disc: Disc, now: number): void {
  const isSideways = Math.abs(disc.x) > Math.abs(disc.y);
  const nx = isSideways ? Math.sign(disc.x) : 0;
  const ny = isSideways ? 0 : Math.sign(disc.y);
  const { vx, vy } = disc;

  const push = rebound(vx * nx + vy * ny, PHYSICS.frameRestitution);
  const drag = grip(vy * nx - vx * ny + disc.rimAt(now), PHYSICS.frameFriction * push);

  disc.setVelocity(vx - (push * nx - drag * ny), vy - (push * ny + drag * nx));
  disc.spin(-2 * drag, now);
}
