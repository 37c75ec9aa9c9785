// Narrows training to a theme. Each is pictured by one of its own puzzles' strokes.
import type { JSX } from "preact";
import {
  BOARD,
  POCKETS,
  potPathsOf,
  type Puzzle,
  PUZZLE_THEMES,
  type PuzzleTheme,
  THEME_NAMES,
  trace,
} from "../../../carrom/index.ts";
import { say, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { PUZZLES } from "./puzzle-set.ts";

/** Puzzles whose idea can be read in a small picture. */
const EXAMPLES: Readonly<Record<PuzzleTheme, number>> = {
  straight: 1041,
  cut: 780,
  long: 625,
  rebound: 378,
  double: 443,
  glance: 942,
  cannon: 226,
  "back-coin": 600,
  two: 731,
  queen: 815,
  finish: 1055,
};

/** Pieces are drawn larger than life, in mm. */
const DOT = 30;
const EDGE = BOARD.half + 30;

function StrokeSketch({ puzzle }: { puzzle: Puzzle | undefined }): JSX.Element | null {
  const strike = puzzle?.solution[0];
  if (!puzzle || !strike) return null;
  const { pieces, goal } = puzzle;
  const stroke = trace(pieces, strike);
  const used = potPathsOf(puzzle, strike).flatMap(({ coins }) => coins);
  const striker = pieces.length;
  const wayOf = (piece: number): string => {
    const own = stroke.impacts.filter((it) => it.pieces.includes(piece));
    const isPotted = own.at(-1)?.kind === "pocket";
    // The rest of a way is only where the piece ran on to.
    const lastHit = own.findIndex((it) => it.pieces.includes(used.at(-1) ?? 0));
    const kept = isPotted ? own : own.slice(0, Math.max(0, lastHit) + 1);
    const places = [0, ...kept.map(({ time }) => time)].map((time) => stroke.poseAt(piece, time));
    return places.map((place) => `${place?.x},${place?.y}`).join(" ");
  };
  const isShown = (colour: string, index: number): boolean =>
    used.includes(index) || (goal.kind !== "pot" && goal.kind !== "pot-two" && colour !== "black");
  return (
    <svg viewBox={`${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`} aria-hidden="true">
      <g transform="scale(1 -1)">
        <rect x={-EDGE} y={-EDGE} width={2 * EDGE} height={2 * EDGE} rx={70} />
        <path d={`M${-BOARD.baseCircleOffset} ${-BOARD.midline}H${BOARD.baseCircleOffset}`} />
        {POCKETS.map(({ x, y }, index) => (
          <circle key={index} class="black" cx={x} cy={y} r={DOT} />
        ))}
        {[striker, ...used].map((piece, index) => (
          <polyline key={index} class={piece === striker ? "striker" : ""} points={wayOf(piece)} />
        ))}
        {pieces.map(
          ({ colour, x, y }, index) =>
            isShown(colour, index) && <circle key={index} class={colour} cx={x} cy={y} r={DOT} />,
        )}
        <circle class="striker" cx={strike.x} cy={strike.y} r={1.2 * DOT} />
      </g>
    </svg>
  );
}

interface ThemePickerProps {
  readonly theme: PuzzleTheme | undefined;
  readonly onPick: (theme: PuzzleTheme | undefined) => void;
  readonly onClose: () => void;
}

export function ThemePicker({ theme, onPick, onClose }: ThemePickerProps): JSX.Element {
  return (
    <Dialog title={t("puzzle-themes")} onClose={onClose}>
      <div class="theme-picker">
        {[undefined, ...PUZZLE_THEMES].map((each) => (
          <button
            key={each ?? ""}
            type="button"
            class="button"
            aria-pressed={each === theme}
            onClick={() => (each === theme ? onClose() : onPick(each))}
          >
            {each ? <StrokeSketch puzzle={PUZZLES[EXAMPLES[each] - 1]} /> : <Icon name="scatter" />}
            <span>
              {each === theme && <Icon name="check" />}
              {each ? say(THEME_NAMES[each]) : t("puzzle-any-theme")}
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
