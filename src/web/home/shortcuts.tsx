// Pictures that lead to the rest of carrom: learning it, and playing it on a real board.
import type { ComponentChildren, JSX } from "preact";
import { BRASS, DARK, IVORY, RED } from "../carrom/menu/art/paint.tsx";
import { numeral, t } from "../language/words.ts";
import "./shortcuts.css";

interface ShortcutProps {
  href: string;
  name: string;
  /** Drawn on a 48 × 48 grid. */
  children: ComponentChildren;
}

function Shortcut({ href, name, children }: ShortcutProps): JSX.Element {
  return (
    <li>
      <a href={href}>
        <svg viewBox="0 0 48 48" aria-hidden="true" stroke-linecap="round">
          {children}
        </svg>
        <span>{name}</span>
      </a>
    </li>
  );
}

export function Shortcuts(): JSX.Element {
  return (
    <ul class="home-shortcuts">
      <Shortcut href="/carrom/learn" name={t("menu-learn")}>
        <rect x="2" y="2" width="44" height="44" rx="6" fill="#74331b" />
        <rect x="6" y="6" width="36" height="36" rx="3" fill="#ebc88c" />
        <path d="M15 34 35 13" stroke="#17553b" stroke-width="2" stroke-dasharray="1 3.5" />
        <circle cx="37" cy="11" r="4" fill={DARK} />
        <circle cx="26" cy="22.5" r="3.8" fill={RED} />
        <circle cx="15" cy="34" r="5" fill={IVORY} stroke="#7d4d26" />
      </Shortcut>
      <Shortcut href="/carrom/puzzles/daily" name={t("puzzle-daily")}>
        <rect x="5" y="6" width="38" height="39" rx="5" fill={IVORY} />
        <path d="M5 17v-6q0-5 5-5h28q5 0 5 5v6z" fill={RED} />
        <path d="M15 3v7m18-7v7" stroke={BRASS} stroke-width="3" />
        <text x="24" y="38" fill={DARK}>
          {numeral(new Date().getDate())}
        </text>
      </Shortcut>
      <Shortcut href="/carrom/scorer" name={t("sheet-title")}>
        <rect x="7" y="3" width="32" height="42" rx="3" fill={IVORY} />
        <path d="M11 17h24M23 8v32M14 24h5m-5 7h5m8-7h4" stroke="#7d4d26" stroke-width="1.5" />
        <circle cx="16" cy="10.5" r="3.2" fill="#fff" stroke="#7d4d26" />
        <circle cx="30" cy="10.5" r="3.6" fill={DARK} />
        <path d="m30 40 1.5-6L42 21l4.5 3.7L36 37.5z" fill={BRASS} stroke={DARK} />
      </Shortcut>
      <Shortcut href="/tournaments" name={t("home-tournaments")}>
        <path
          d="M14 10H7q0 13 11 14m16-14h7q0 13-11 14"
          fill="none"
          stroke={BRASS}
          stroke-width="3"
        />
        <path d="M12 4h24v11q0 12-9 15v7h7v7H14v-7h7v-7q-9-3-9-15z" fill="#f3c54f" />
        <circle cx="24" cy="15" r="4.5" fill={RED} />
      </Shortcut>
    </ul>
  );
}
