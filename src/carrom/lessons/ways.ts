// Whether a coin went in by the stroke that a lesson teaches, read from the physics' trace.
import { BOARD, type Coin, distance, type Point, type Strike } from "../board.ts";
import { dot, towards } from "../computer/maths.ts";
import { type Impact, trace } from "../physics/index.ts";
import type { PotWay } from "./position.ts";

/** The cosine of 25°, as for the computer's shots: a thinner hit is a cut. */
const FULL_HIT = 0.906;
/** A coin that meets the frame this near its pocket, in mm, has only brushed it on the way in. */
const POCKET_MOUTH = 8 * BOARD.coinRadius;

const count = (impacts: readonly Impact[], kind: Impact["kind"]): number =>
  impacts.filter((impact) => impact.kind === kind).length;

/** Every way in which the stroke potted the piece with this index: none, if it stayed up. */
export function waysOf(pieces: readonly Coin[], strike: Strike, target: number): PotWay[] {
  const { impacts, poseAt } = trace(pieces, strike);
  const striker = pieces.length;
  const impactsOf = (piece: number): Impact[] => impacts.filter((it) => it.pieces.includes(piece));
  const own = impactsOf(target);
  const [hit, drop] = [own[0], own.at(-1)];
  if (!hit || drop?.kind !== "pocket") return [];
  const placeAt = (piece: number, { time }: Impact): Point => poseAt(piece, time) ?? strike;

  const banks = own.filter((it) => it.kind === "frame" && distance(it, drop) > POCKET_MOUTH).length;
  const earlier = impactsOf(striker).filter(({ time }) => time < hit.time);
  if (!hit.pieces.includes(striker)) return banks === 0 ? ["cannon"] : [];
  if (banks > 0) return banks === 1 && earlier.length === 0 ? ["double"] : [];
  if (count(earlier, "disc") > 0) return earlier[0]?.kind === "disc" ? ["glance"] : [];
  if (earlier.length > 0) return ["rebound"];

  const contact = placeAt(striker, hit);
  const fullness = dot(towards(strike, contact), towards(contact, placeAt(target, hit)));
  const ways: PotWay[] = ["direct", fullness < FULL_HIT ? "cut" : "straight"];
  if (impactsOf(striker).every(({ kind }) => kind === "disc")) ways.push("gentle");
  if (strike.vy < 0) ways.push("backwards");
  return ways;
}
