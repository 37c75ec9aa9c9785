import type { JSX } from "preact";

const SPEAKER = "M4 9.5v5h3.5L12 18.5V5.5L7.5 9.5z";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  more: "M5.5 9.5 12 16l6.5-6.5",
  close: "m6 6 12 12M18 6 6 18",
  bin: "M5 7h14M9.5 7V4.5h5V7M7 7l1 12.5h8L17 7M10.5 11v5m3-5v5",
  pencil: "m5 19 1-4.5L16 4.5 19.5 8l-10 10zM13.5 7l3.5 3.5",
  target: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  cap: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.5v5q5.5 4 11 0v-5m4-2v6",
  folder: "M3.5 6h6l2 2.5h9V18.5h-17z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  move: "M12 3.5v17M3.5 12h17M9.5 6 12 3.5 14.5 6m-5 12 2.5 2.5 2.5-2.5M6 9.5 3.5 12 6 14.5m12-5 2.5 2.5-2.5 2.5",
  flower:
    "M12 12h0m0-7h0m0 14h0M6 8.5h0m12 0h0m-12 7h0m12 0h0M12 9.3a2.7 2.7 0 1 0 .01 0M12 2a10 10 0 1 0 .01 0",
  scatter: "M6.5 4a2.5 2.5 0 1 0 .01 0M18 7.5a2.5 2.5 0 1 0 .01 0M9.5 15a2.5 2.5 0 1 0 .01 0",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  home: "M4 11.5 12 4.5l8 7M6.5 10v9.5h11V10",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  settings: "M4 8h9m4 0h3M4 16h3m4 0h9M15 5.5v5M9 13.5v5",
  keyboard: "M3.5 6.5h17v11h-17zM7.5 10.5h.1m2.9 0h.1m2.9 0h.1m2.9 0h.1M8.5 14h7",
  swap: "M5 8.5h13.5M15 5l3.5 3.5L15 12M19 15.5H5.5M9 12l-3.5 3.5L9 19",
  help: "M9 9.2a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 17.8v.2",
  undo: "M8.5 5.5 4.5 9.5l4 4M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H10",
  repeat: "M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4.2h-4.2",
  play: "M8 5.5v13l10.5-6.5z",
  again: "M4 12a8 8 0 1 0 2.8-6.1M6.3 2.6v3.8h3.8M10.3 9v6l4.9-3z",
  slow: "M3 18.5h12.5a4 4 0 0 0 4-4V9m0 0L18 6m1.5 3L21 6M10 18.5a5.5 5.5 0 1 1 5.5-5.5 3.8 3.8 0 0 1-7.6 0 2 2 0 0 1 4 0",
  sheet: "M5.5 4h13v16h-13zM5.5 9h13M12 4v16",
  flag: "M6.5 20.5v-16h11L15 8.5l2.5 4h-11",
  scales: "M12 4.5v15m-4 0h8M6 7h12M6 7l-3 7a3.4 3.4 0 0 0 6 0zm12 0-3 7a3.4 3.4 0 0 0 6 0z",
  harder: "m6 12 6-6 6 6M6 18l6-6 6 6",
  easier: "m6 6 6 6 6-6M6 12l6 6 6-6",
  star: "m12 3 2.6 5.9 6.4.6-4.8 4.3 1.4 6.3-5.6-3.3-5.6 3.3 1.4-6.3L3 9.5l6.4-.6z",
  skip: "M5.5 6v12l9-6zM18 6v12",
  slide:
    "M12 15.5a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M5.5 8.5 2 12l3.5 3.5M18.5 8.5 22 12l-3.5 3.5",
  strike: "M12 21.5a4 4 0 1 0 0-8 4 4 0 0 0 0 8M12 10.5v-8M8 6.5l4-4 4 4",
  hand: "M9.5 14V5a1.5 1.5 0 0 1 3 0v5.5l4.6 1a2.3 2.3 0 0 1 1.8 2.6l-1.1 6.4H10l-4.6-6a1.5 1.5 0 0 1 2.2-2z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  hint: "M9.5 17.5h5M10.5 20.5h3M9.5 14.8a5.8 5.8 0 1 1 5 0z",
  chart: "M4.5 4.5v15h15M8 15l3.5-4.5 3 2.5 4.5-6",
  upload: "M12 15.5V4.5M7.5 9 12 4.5 16.5 9M5 19.5h14",
  download: "M12 4.5v10m-4-4 4 4 4-4M5 19h14",
  link: "m10 14 4-4M11 7.5l1.5-1.5a3.9 3.9 0 0 1 5.5 5.5L16.5 13M13 16.5 11.5 18A3.9 3.9 0 0 1 6 12.5L7.5 11",
  people:
    "M9.5 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3.5 19a6 5.5 0 0 1 12 0M15.5 5.3a3 3 0 0 1 0 5.4M17.5 14.2a5.5 5.5 0 0 1 3 4.8",
  phone:
    "M8 3.5h8a1.5 1.5 0 0 1 1.5 1.5v14a1.5 1.5 0 0 1-1.5 1.5H8A1.5 1.5 0 0 1 6.5 19V5A1.5 1.5 0 0 1 8 3.5M11 17.5h2",
  turn: "M9 9h6v6H9zM4 11a8 8 0 0 1 14.3-4M19 3v4.3h-4.3M20 13a8 8 0 0 1-14.3 4M5 21v-4.3h4.3",
  language:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3.7 9h16.6M3.7 15h16.6",
  computer: "M7 7h10v10H7zM10 4v3m4-3v3m-4 10v3m4-3v3M4 10h3m-3 4h3m10-4h3m-3 4h3",
} as const;

/** A circle, as part of an SVG path. */
export const discPath = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export type IconName = keyof typeof PATHS;

/** A decoration: the control that holds it carries the words. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg
      class={name === "back" || name === "next" ? "icon mirrors" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  name: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

export function IconButton({ name, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="button quiet square" aria-label={label} title={label} {...rest}>
      <Icon name={name} />
    </button>
  );
}
