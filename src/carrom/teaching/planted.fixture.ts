// Pots with one error planted in them. Each is made by geometry and the plain physics, with none of
// the code that diagnoses it.
import { type Random, seededRandom } from "../../core/index.ts";
import {
  BOARD,
  type Coin,
  distance,
  EDGES,
  fromEdge,
  isClear,
  isOnBoard,
  pocketAt,
  POCKETS,
  type Point,
  type Strike,
  STRIKER_TO_COIN,
  strikeFrom,
  strikerAt,
} from "../board.ts";
import { lineInto, lineToPocket, type ShotLine } from "../computer/index.ts";
import { along, between, cross, pick, towards } from "../computer/maths.ts";
import { PHYSICS, simulate } from "../physics/index.ts";
import { carrom, type CarromState, setupFor } from "../rules/index.ts";
import { diagnose, type Intent, type Mistake } from "./diagnose.ts";

export const PLANTED = [
  "thin",
  "thick",
  "left",
  "right",
  "missed-left",
  "missed-right",
  "soft",
  "striker",
  "blocked",
  "place",
  "short",
  "hard-left",
  "hard-right",
] as const;
export type Planted = (typeof PLANTED)[number];

/** A stroke that stops short is too soft, whatever its aim. One that flies past the coin needs aim first. */
export function nameOfPlanted(error: Planted): Mistake {
  if (error === "hard-left") return "missed-left";
  if (error === "hard-right") return "missed-right";
  return error === "short" ? "soft" : error;
}

/** A pot as the shooter sees it. */
interface Scene {
  readonly pieces: readonly Coin[];
  readonly corner: Point;
  readonly offset: number;
  readonly heading: Point;
  readonly speed: number;
}

const BYSTANDERS = 6;
const OFFSETS = Array.from({ length: 37 }, (_, step) => 10 * step - 180);

function scattered(random: Random): Coin[] {
  const pieces: Coin[] = [];
  while (pieces.length <= BYSTANDERS) {
    const place = { x: between(random, -330, 330), y: between(random, -190, 330) };
    if (!isOnBoard(place, BOARD.coinRadius) || !isClear(place, BOARD.coinRadius, pieces)) continue;
    pieces.push({ colour: pieces.length < 3 ? "white" : "black", ...place });
  }
  return pieces;
}

function plant(error: Planted, random: Random): Scene | undefined {
  const pieces = scattered(random);
  const [coin, corner] = [pieces[0]!, POCKETS[2 + random.below(2)]!];
  const onward = lineToPocket({ from: coin, isStriker: false }, corner, pieces);
  const lineFrom = (offset: number, among = pieces): ShotLine | undefined =>
    onward && lineInto({ from: strikerAt(0, offset), isStriker: true }, coin, onward, among);
  const [best = 0] = OFFSETS.toSorted(
    (a, b) => (lineFrom(b)?.window ?? 0) - (lineFrom(a)?.window ?? 0),
  );
  const offset = Math.max(-180, Math.min(180, best + between(random, -80, 80)));
  const line = lineFrom(offset);
  if (!onward || !line || line.fullness < 0.5 || line.window < 0.6 * (lineFrom(best)?.window ?? 0))
    return;
  const sound = { pieces, corner, offset, heading: line.heading, speed: 1.4 * line.speed };
  if (!isPotted(sound) || resultOf(sound).striker.pocketed) return;

  const from = strikerAt(0, offset);
  // How far to the left of the coin's centre the striker passes, as a share of a bare touch.
  const passing =
    cross(towards(from, coin), line.heading) * (distance(from, coin) / STRIKER_TO_COIN);
  const passingBy = (share: number): Scene => {
    const { x, y } = towards(from, coin);
    const sine = (share * STRIKER_TO_COIN) / distance(from, coin);
    const cosine = Math.sqrt(1 - sine * sine);
    return { ...sound, heading: { x: x * cosine - y * sine, y: y * cosine + x * sine } };
  };
  const [side, cut] = [Math.sign(passing), Math.abs(passing)];
  const leftward = error.endsWith("left") ? 1 : -1;
  switch (error) {
    case "thin":
      return cut > 0.25 ? passingBy(side * between(random, cut, 0.98)) : undefined;
    case "thick":
      return cut > 0.25 ? passingBy(side * between(random, 0, cut)) : undefined;
    case "left":
    case "right":
      return cut < 0.1 ? passingBy(leftward * between(random, 0.15, 0.9)) : undefined;
    case "missed-left":
    case "missed-right":
      return passingBy(leftward * between(random, 1.05, 1.6));
    case "soft":
      return { ...sound, speed: line.speed * between(random, 0.4, 0.9) };
    case "short": {
      const astray = passingBy(passing + between(random, -1, 1) * 0.8);
      const scene = { ...astray, speed: line.speed * between(random, 0.1, 0.7) };
      const { striker, coins } = resultOf(scene);
      const isStill = coins.every((rest, at) => distance(rest, pieces[at]!) === 0);
      return isStill && distance(from, striker) < line.length - STRIKER_TO_COIN ? scene : undefined;
    }
    case "hard-left":
    case "hard-right": {
      const speed = Math.min(PHYSICS.maxSpeed, sound.speed * between(random, 2, 4));
      return { ...passingBy(leftward * between(random, 1.05, 1.6)), speed };
    }
    case "striker":
      return { ...sound, speed: Math.min(PHYSICS.maxSpeed, sound.speed * between(random, 1.3, 3)) };
    case "blocked": {
      const onPath = along(from, line.heading, between(random, 0.2, 0.8) * line.length);
      const place = { x: onPath.x + between(random, -20, 20), y: onPath.y };
      if (!isClear(place, BOARD.strikerRadius, [from, ...pieces])) return;
      if (!isOnBoard(place, BOARD.coinRadius)) return;
      return { ...sound, pieces: [...pieces, { colour: "black", ...place }] };
    }
    case "place": {
      // The same point is aimed at, from where it can't send the coin that way.
      const hopeless = pick(
        random,
        OFFSETS.filter((each) => !lineFrom(each, [])),
      );
      if (hopeless === undefined) return;
      const heading = towards(strikerAt(0, hopeless), along(from, line.heading, line.length));
      return { ...sound, offset: hopeless, heading };
    }
  }
}

const velocityIn = ({ heading, speed }: Scene): Point => along({ x: 0, y: 0 }, heading, speed);

function resultOf(scene: Scene): ReturnType<typeof simulate> {
  return simulate(scene.pieces, strikeFrom(0, scene.offset, velocityIn(scene)));
}

function isPotted(scene: Scene): boolean {
  const [rest] = resultOf(scene).coins;
  return !!rest?.pocketed && pocketAt(rest) === pocketAt(scene.corner);
}

/** A stroke that fails by this error, from any of the four edges. */
export function plantedStroke(
  error: Planted,
  random: Random,
): { state: CarromState; strike: Strike; intent: Intent } {
  for (;;) {
    const scene = plant(error, random);
    if (!scene || !(scene.heading.y > 0) || scene.speed > PHYSICS.maxSpeed) continue;
    const followsIn = isPotted(scene) && resultOf(scene).striker.pocketed;
    if (error === "striker" ? !followsIn : isPotted(scene)) continue;
    const seat = pick(random, EDGES) ?? 0;
    const pieces = scene.pieces.map((piece) => ({ ...piece, ...fromEdge(seat, piece) }));
    const position = { pieces, seat, breaker: seat };
    return {
      state: carrom.start(setupFor("family", { players: 4, position })),
      strike: strikeFrom(seat, scene.offset, velocityIn(scene)),
      intent: { coin: 0, pocket: pocketAt(fromEdge(seat, scene.corner)) },
    };
  }
}

/** How often each diagnosis was given to strokes with this error. */
export function diagnosesOf(error: Planted, count: number, seed: number): Map<string, number> {
  const random = seededRandom(seed, PLANTED.indexOf(error));
  const counts = new Map<string, number>();
  for (let each = 0; each < count; each++) {
    const { state, strike, intent } = plantedStroke(error, random);
    const found = diagnose(state, strike, intent)?.mistake ?? "nothing";
    counts.set(found, (counts.get(found) ?? 0) + 1);
  }
  return counts;
}
