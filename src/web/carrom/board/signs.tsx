// The board's answer to something that it can't act on: a picture where it happened, and a spoken line.
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Edge, type Point, toEdge } from "../../../carrom/index.ts";
import { t } from "../../language/words.ts";
import { announce } from "../../shell/messages.tsx";
import { SPAN } from "./art/frame.ts";
import { discPath } from "../../shell/icon.tsx";
import { clamp } from "./plane.ts";

const PULL = `${discPath(12, 5.5, 3.5)}M12 12v10m-4-4 4 4 4-4`;
const SLIDE = `${discPath(12, 12, 3.5)}M5.5 12H1m3-3.5L.5 12 4 15.5M18.5 12H23m-3-3.5 3.5 3.5-3.5 3.5`;
const BARRED = `${discPath(12, 12, 9)}M5.7 5.7l12.6 12.6`;

/** Each picture is strokes on a 24 × 24 grid. Where it can, it shows what to do instead. */
const SIGNS = {
  pull: { picture: PULL, words: "board-sign-pull" },
  flick: {
    picture: PULL,
    words: "board-sign-flick",
  },
  again: { picture: PULL, words: "board-sign-again" },
  hold: {
    picture: `M2 10a5 5 0 0 1 10 0v5a5 5 0 0 1-10 0zM7 5v6.5H2M4.7 8v2M16 19v-3m3 3v-7m3 7V7`,
    words: "board-sign-hold",
  },
  power: { picture: "M3 20h18V9zM3 12l9-6M7.5 4.5 12 6l-.5 4.5", words: "board-sign-power" },
  slide: { picture: SLIDE, words: "board-sign-slide" },
  blocked: { picture: SLIDE, words: "board-blocked" },
  edge: {
    picture: "M3 21.5h18M7 4v9a5 5 0 0 0 10 0V4m-4 4 4-4 4 4",
    words: "board-sign-edge",
  },
  "one-finger": {
    picture:
      "M9 14V4a1.8 1.8 0 0 1 3.6 0v6l5 1a2.5 2.5 0 0 1 2 2.7L18.5 21.5h-8.5L4.5 15a1.8 1.8 0 0 1 2.7-2.3L9 14.5",
    words: "board-sign-finger",
  },
  cancelled: { picture: "m6 6 12 12M18 6 6 18", words: "board-sign-cancelled" },
  wait: {
    picture: "M6 3h12M6 21h12M7.5 3v3.5L16.5 17.5V21M16.5 3v3.5L7.5 17.5V21",
    words: "board-sign-wait",
  },
  hurry: { picture: "M3.5 6v12l8.5-6zM13 6v12l8.5-6z", words: "board-sign-hurry" },
  "no-stroke": { picture: BARRED, words: "board-sign-no-stroke" },
  "not-there": { picture: BARRED, words: "board-sign-not-there" },
  "no-piece": { picture: BARRED, words: "board-sign-no-piece" },
} as const;

export type SignKind = keyof typeof SIGNS;

export interface Sign {
  readonly kind: SignKind;
  /** The place on the board that it is about. It stands clear of a finger there. */
  readonly at: Point;
  /** The player whom it faces. Without one, it is upright on the screen. */
  readonly edge?: Edge;
}

type ShownSign = ReadonlySignal<(Sign & { readonly count: number }) | undefined>;

const SHOWN_MS = 1400;
/** It lies over the pieces that it hurries. */
const HURRY_SHOWN_MS = 500;
/** Shares of the board's width. */
const CLEARANCE = 0.14;
const FURTHEST = 0.4;

/** Gives the sign on show, a way to show one, and a way to clear it for a new attempt. */
export function useSigns(): [ShownSign, (sign: Sign) => void, () => void] {
  const shown = useSignal<ShownSign["value"]>();
  const show = (sign: Sign): void => {
    const last = shown.peek();
    if (last?.kind !== sign.kind) announce(t(SIGNS[sign.kind].words));
    const next = (shown.value = { ...sign, count: (last?.count ?? 0) + 1 });
    setTimeout(
      () => shown.peek() === next && (shown.value = undefined),
      sign.kind === "hurry" ? HURRY_SHOWN_MS : SHOWN_MS,
    );
  };
  return [shown, show, () => (shown.value = undefined)];
}

export function SignBadge(props: { sign: ShownSign; bottom: Edge }): JSX.Element | null {
  const { bottom } = props;
  const sign = props.sign.value;
  if (!sign) return null;
  const { kind, at, edge = bottom, count } = sign;
  const { x, y } = toEdge(bottom, at);
  const turn = ((edge - bottom) * Math.PI) / 2;
  const percent = (share: number): string => `${50 + 100 * clamp(share, -FURTHEST, FURTHEST)}%`;
  const style = {
    left: percent(x / SPAN - CLEARANCE * Math.sin(turn)),
    top: percent(-y / SPAN - CLEARANCE * Math.cos(turn)),
    rotate: `${-turn}rad`,
  };
  return (
    <div key={count} class="board-sign" data-sign={kind} style={style}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[kind].picture} />
      </svg>
    </div>
  );
}
