// A win without words: a cup, and a shower of coins and stars. A slam gets a crown, and more.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { seededRandom } from "../../../core/index.ts";
import { reducedMotion } from "../../shell/media.ts";
import "./celebration.css";

export type Triumph = "win" | "slam";

const STAR = "M0-10 2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4z";
const RAYS = 12;
/** Each star's place and size. A slam has them all, and a win the first two. */
const STARS = [
  [-50, -14, 0.8],
  [50, -14, 0.8],
  [-66, 16, 0.6],
  [66, 16, 0.6],
  [-42, -42, 0.55],
  [42, -42, 0.55],
] as const;

export function Trophy({ triumph }: { triumph: Triumph }): JSX.Element {
  const isSlam = triumph === "slam";
  return (
    <svg class="trophy" data-triumph={triumph} viewBox="-80 -58 160 108" aria-hidden="true">
      <linearGradient id="trophy-brass">
        <stop offset="0" stop-color="#a87b30" />
        <stop offset="0.35" stop-color="#fbe3a6" />
        <stop offset="1" stop-color="#b98733" />
      </linearGradient>
      <radialGradient id="trophy-glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="76">
        <stop offset="0" stop-color="#f3d18b" stop-opacity={isSlam ? 0.8 : 0.45} />
        <stop offset="1" stop-color="#f3d18b" stop-opacity="0" />
      </radialGradient>
      <g class="trophy-rays" fill="url(#trophy-glow)">
        {Array.from({ length: RAYS }, (_, ray) => (
          <path key={ray} d="M0 0-10-76h20z" transform={`rotate(${(ray * 360) / RAYS})`} />
        ))}
      </g>
      <g class="trophy-cup" fill="url(#trophy-brass)">
        <path
          d="M-22-22h-14q0 24 20 26M22-22h14q0 24-20 26"
          fill="none"
          stroke="#dcb05f"
          stroke-width="4.5"
          stroke-linejoin="round"
        />
        <path d="M-25-30h50q2 38-20 45 0 14 11 17h-32q11-3 11-17-22-7-20-45z" />
        <rect x="-23" y="32" width="46" height="13" rx="3" fill="#6b4423" />
        <rect x="-12" y="36" width="24" height="5" rx="1" />
        <circle cy="-11" r="11" fill="#b7222b" />
        <circle cy="-11" r="7" fill="none" stroke="#f3d18b" stroke-width="1.3" />
        <circle cy="-11" r="2.2" fill="#f3d18b" />
        {isSlam && <path d="m-19-34-4-18 13 9 10-14 10 14 13-9-4 18z" />}
      </g>
      {STARS.slice(0, isSlam ? undefined : 2).map(([x, y, size], order) => (
        <g key={order} transform={`translate(${x} ${y}) scale(${size})`}>
          <path class="trophy-star" d={STAR} fill="#f3d18b" style={{ "--order": order }} />
        </g>
      ))}
    </svg>
  );
}

const CONFETTI = ["white", "star", "queen", "ribbon", "star", "black", "felt"] as const;
const SHOWERS = { win: { count: 42, seconds: 0.7 }, slam: { count: 112, seconds: 2.8 } } as const;
/** How long one piece flies: see celebration.css. */
const FLIGHT_SECONDS = 2.4;

/** Pieces fly out of the near pockets and fall. It leaves the page once the last has landed. */
export function Confetti({ triumph }: { triumph: Triumph }): JSX.Element | null {
  const { count, seconds } = SHOWERS[triumph];
  const [isOver, setOver] = useState(reducedMotion.peek());
  const pieces = useMemo(() => {
    const random = seededRandom(count);
    return Array.from({ length: count }, (_, index) => {
      const hand = index % 2 === 0 ? 1 : -1;
      const style = {
        left: `${50 - 41 * hand}%`,
        "--across": hand * (8 + 80 * random.fraction()),
        "--up": 45 + 55 * random.fraction(),
        "--spin": `${6 * random.fraction() - 3}turn`,
        "--delay": `${seconds * random.fraction()}s`,
      };
      return (
        <span key={index} style={style}>
          <i class={CONFETTI[index % CONFETTI.length]} />
        </span>
      );
    });
  }, [triumph]);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), (seconds + FLIGHT_SECONDS) * 1000);
    return () => clearTimeout(timer);
  }, []);
  if (isOver) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {pieces}
    </div>
  );
}
