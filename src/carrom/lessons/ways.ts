// Whether a coin went in by the stroke that a lesson teaches, read from the physics.
import type { Coin, Strike } from "../board.ts";
import { trace } from "../physics/index.ts";
import { firstHitOf, piecesOn, routesOf } from "../teaching/route.ts";
import type { PotWay } from "./position.ts";

/** The sines of 20° and 25°. A hit between the two passes as either straight or a cut. */
const LEAST_CUT = 0.34;
const MOST_STRAIGHT = 0.42;

function directWays(pieces: readonly Coin[], strike: Strike): PotWay[] {
  const cut = Math.abs(firstHitOf(pieces, strike)?.cut ?? 0);
  const strikers = trace(pieces, strike).impacts.filter((it) => it.pieces.includes(pieces.length));
  const ways: PotWay[] = ["direct"];
  if (cut <= MOST_STRAIGHT) ways.push("straight");
  if (cut >= LEAST_CUT) ways.push("cut");
  if (strikers.every(({ kind }) => kind === "disc")) ways.push("gentle");
  if (strike.vy < 0) ways.push("backwards");
  return ways;
}

/** Every way in which a stroke from the south potted a piece. A mixture of them is none. */
export function waysOf(pieces: readonly Coin[], strike: Strike, coin: number): PotWay[] {
  const route = routesOf(pieces, strike).find((it) => it.coin === coin);
  if (!route) return [];
  const steps = route.contacts.map((contact) => contact.split(" ")[0]);
  const struckAt = route.contacts.indexOf(`drives ${coin}`);
  const before = steps.slice(0, struckAt);
  // A second knock from whatever follows the coin changes nothing, but one off a bystander is luck.
  const followers = [
    pieces.length,
    ...piecesOn({ ...route, contacts: route.contacts.slice(0, struckAt) }),
  ];
  const met = piecesOn({ ...route, contacts: route.contacts.slice(struckAt + 1) });
  if (met.some((piece) => !followers.includes(piece))) return [];
  const banks = steps.slice(struckAt).filter((step) => step === "frame").length;
  if (banks > 0) return banks === 1 && before.length === 0 ? ["double"] : [];
  if (before.length === 0) return directWays(pieces, strike);
  if (before.every((step) => step === "frame")) return ["rebound"];
  if (before[0] === "frame") return [];
  return before.includes("drives") ? ["cannon"] : ["glance"];
}
