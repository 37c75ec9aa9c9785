// Carrom on planck, set up as exactly and as quickly as it can be: see docs/carrom-physics.md.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { BOARD, type Coin, POCKETS, type Point, type Strike } from "../../src/carrom/board.ts";
import { DECELERATION, PHYSICS, RIM_DECELERATION } from "../../src/carrom/physics/constants.ts";
import type { Simulation } from "../../src/carrom/physics/index.ts";

export type Engine = (
  coins: readonly Coin[],
  strike: Strike,
) => Pick<Simulation, "coins" | "striker">;

// The little that we use of planck, whose own types are absent until it is installed.
interface Body {
  createFixture(shape: unknown, options: object): void;
  getPosition(): Point;
  getLinearVelocity(): Point;
  getAngularVelocity(): number;
  isActive(): boolean;
  isStatic(): boolean;
  setActive(active: boolean): void;
  setAwake(awake: boolean): void;
  setTransform(position: Point, angle: number): void;
  setLinearVelocity(velocity: Point): void;
  setAngularVelocity(velocity: number): void;
}
interface Contact {
  getFixtureA(): { getBody(): Body };
  setRestitution(restitution: number): void;
  setFriction(friction: number): void;
}
interface World {
  createBody(options?: object): Body;
  on(event: "begin-contact", listener: (contact: Contact) => void): void;
  step(seconds: number): void;
}
interface Planck {
  World: new () => World;
  Circle: new (radius: number) => unknown;
  Edge: new (from: Point, to: Point) => unknown;
  Settings: { velocityThreshold: number; maxTranslation: number };
}

interface Piece {
  readonly body: Body;
  readonly radius: number;
  last: Point;
}

const STEP = 1 / 60;
const MOST_COINS = 19;

function loadPlanck(): Planck {
  // This file runs from build/bench/physics.
  const folder = new URL("../../../bench/physics/peer/", import.meta.url);
  if (!existsSync(new URL("node_modules/planck", folder))) {
    console.error("Installing planck…");
    const command = "npm ci --omit=peer --ignore-scripts --no-audit --no-fund --loglevel=error";
    execSync(command, { cwd: folder, stdio: ["ignore", 2, 2] });
  }
  return createRequire(folder)("planck") as Planck;
}

function buildWorld(planck: Planck): World {
  planck.Settings.velocityThreshold = 0.1;
  planck.Settings.maxTranslation = 100;
  const world = new planck.World();
  const frame = world.createBody();
  const corners = POCKETS.map(({ x, y }) => ({
    x: Math.sign(x) * BOARD.half,
    y: Math.sign(y) * BOARD.half,
  }));
  corners.forEach((corner, index) => {
    frame.createFixture(new planck.Edge(corner, corners.at(index - 1) ?? corner), {});
  });
  world.on("begin-contact", (contact) => {
    if (!contact.getFixtureA().getBody().isStatic()) return;
    contact.setRestitution(PHYSICS.frameRestitution);
    contact.setFriction(PHYSICS.frameFriction);
  });
  return world;
}

/** Slows a piece by the board's friction, and says whether it is still sliding. */
function slow({ body, radius }: Piece, seconds: number): boolean {
  const spin = body.getAngularVelocity();
  if (spin !== 0) {
    const left = Math.max(0, Math.abs(spin) - (RIM_DECELERATION / radius) * seconds);
    body.setAngularVelocity(Math.sign(spin) * left);
  }
  const { x, y } = body.getLinearVelocity();
  if (x === 0 && y === 0) return false;
  const kept = Math.max(0, 1 - (DECELERATION * seconds) / Math.sqrt(x * x + y * y));
  body.setLinearVelocity({ x: x * kept, y: y * kept });
  return kept > 0;
}

/** Whether a piece crossed a pocket in the last step, which can be wider than the hole. */
function crossedPocket(piece: Piece): boolean {
  const { x, y } = piece.body.getPosition();
  const [dx, dy] = [piece.last.x - x, piece.last.y - y];
  if (dx === 0 && dy === 0) return false;
  piece.last = { x, y };
  const toX = Math.sign(x) * BOARD.pocketOffset - x;
  const toY = Math.sign(y) * BOARD.pocketOffset - y;
  const share = Math.min(1, Math.max(0, (toX * dx + toY * dy) / (dx * dx + dy * dy)));
  return (toX - share * dx) ** 2 + (toY - share * dy) ** 2 < BOARD.pocketRadius ** 2;
}

function place(piece: Piece, at: Point | undefined): void {
  piece.body.setActive(at !== undefined);
  if (!at) return;
  piece.last = { x: at.x, y: at.y };
  piece.body.setTransform(piece.last, 0);
  // A sleeping body has no velocity, and costs nothing until it is hit.
  piece.body.setAwake(false);
}

/** One world, reused for every stroke. */
export function planckEngine(): Engine {
  const planck = loadPlanck();
  const world = buildWorld(planck);
  const makePiece = (radius: number, mass: number): Piece => {
    const body = world.createBody({ type: "dynamic", bullet: true });
    body.createFixture(new planck.Circle(radius), {
      density: mass / (Math.PI * radius * radius),
      friction: PHYSICS.discFriction,
      restitution: PHYSICS.discRestitution,
    });
    return { body, radius, last: { x: 0, y: 0 } };
  };
  const striker = makePiece(BOARD.strikerRadius, PHYSICS.strikerMass);
  const spare = Array.from({ length: MOST_COINS }, () =>
    makePiece(BOARD.coinRadius, PHYSICS.coinMass),
  );
  const restOf = ({ body, last }: Piece): Simulation["striker"] => ({
    x: last.x,
    y: last.y,
    pocketed: !body.isActive(),
  });

  return (coins, strike) => {
    spare.forEach((piece, index) => place(piece, coins[index]));
    place(striker, strike);
    striker.body.setLinearVelocity({ x: strike.vx, y: strike.vy });
    const pieces = [...spare.slice(0, coins.length), striker];
    // Starting with half a step of friction makes each step use its mean speed.
    for (let sliding = slow(striker, STEP / 2); sliding;) {
      world.step(STEP);
      sliding = false;
      for (const piece of pieces) {
        if (!piece.body.isActive()) continue;
        if (crossedPocket(piece)) piece.body.setActive(false);
        else if (slow(piece, STEP)) sliding = true;
      }
    }
    return {
      coins: coins.map(({ colour }, index) => ({ colour, ...restOf(spare[index]!) })),
      striker: restOf(striker),
    };
  };
}
