// Advice says what to do with the aim, since a child watches the coin, which goes the other way.
import { type Phrase, phrase } from "../../words/index.ts";
import type { PlayedStroke } from "../lessons/played-stroke.ts";
import type { Diagnosis } from "./diagnose.ts";
import type { AimChange } from "./difference.ts";

/** In degrees. A change of aim is "a little" up to the first, and beside a lack of power is not worth a word below the second. */
const LITTLE = 10;
const SLIGHT = 1;

const AIM_FAULTS = {
  thin: "miss-too-thin",
  thick: "miss-too-thick",
  "missed-left": "miss-wide",
  "missed-right": "miss-wide",
} as const;

/** Whether the advice leads to another stroke, rather than mend this one. */
export const isLargeChange = ({ aim, slide }: Diagnosis): boolean =>
  slide !== undefined || (aim?.degrees ?? 0) > LITTLE;

function describeAimChange({ side, degrees }: AimChange): Phrase {
  return phrase(degrees > LITTLE ? "miss-aim" : "miss-aim-little", { side });
}

/** What to change, with no word of what went wrong. */
export function describeChange({ mistake, power, aim }: Diagnosis): Phrase[] {
  const faults = [mistake, power];
  return [
    ...(faults.includes("soft") ? [phrase("miss-also-soft")] : []),
    ...(aim ? [describeAimChange(aim)] : []),
    ...(faults.includes("hard") ? [phrase("miss-also-hard")] : []),
  ];
}

/** How a stroke that was nothing like a pot left the coin where it lay, if it did. */
export function describeUntouched({ power, isUntouched }: Diagnosis): Phrase[] {
  if (power === "soft") return [phrase("miss-short")];
  return isUntouched ? [phrase("miss-untouched")] : [];
}

/** One or two short sentences. They leave a pocketed striker to `describeStrikerIn`. */
export function describeDiagnosis(diagnosis: Diagnosis): Phrase[] {
  const { mistake, power, aim, slide } = diagnosis;
  const sliding = slide ? [phrase("miss-slide", { side: slide })] : [];
  switch (mistake) {
    case "foul":
      return [phrase("miss-foul")];
    case "blocked":
      return [phrase("miss-blocked")];
    case "hard":
      return [phrase("miss-hard")];
    case "soft":
      if (!aim) return [phrase("miss-soft")];
      if (aim.degrees < SLIGHT) return [phrase("miss-too-soft")];
      return [phrase("miss-soft-and-aim", { side: aim.side })];
    case "place":
      return [...(power ? [phrase("miss-too-soft")] : []), ...sliding];
    case "way": {
      const change = aim ? [describeAimChange(aim)] : sliding;
      return [...describeUntouched(diagnosis), change[0] ?? phrase("miss-way")];
    }
    case "striker":
    case "left":
    case "right":
      return describeChange(diagnosis);
    default: {
      // The words for thin and thick say "a little".
      const isCut = mistake === "thin" || mistake === "thick";
      if (isCut && aim && aim.degrees > LITTLE) return describeChange(diagnosis);
      const fault = aim ? [phrase(AIM_FAULTS[mistake], { side: aim.side })] : [];
      return [...fault, ...describeChange({ mistake, power })];
    }
  }
}

/** Nothing, if the striker stayed up. Coins that appear on the board are explained. */
export function describeStrikerIn({ outcome, after }: PlayedStroke): Phrase[] {
  if (!outcome.striker.pocketed) return [];
  const left = outcome.coins.filter(({ pocketed }) => !pocketed).length;
  const count = after.board.pieces.length - left;
  return [count > 0 ? phrase("headline-striker-coins", { count }) : phrase("lesson-striker-in")];
}
