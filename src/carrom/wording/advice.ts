// Hints and warnings in words.
import { type Phrase, phrase, type PlainKey, type Words } from "../../words/index.ts";
import type { Strike } from "../board.ts";
import type { Hint, ShotKind } from "../computer/index.ts";
import { type CarromState, foulOf } from "../rules/index.ts";

const SHOTS: Record<ShotKind, PlainKey> = {
  direct: "hint-try",
  cut: "hint-try",
  rebound: "hint-rebound",
  double: "hint-double",
  combination: "hint-combination",
  scatter: "hint-scatter",
};

/** A few hundred trials can't show that anything is certain, or impossible. */
export function chanceOf({ chance }: Pick<Hint, "chance">): Phrase {
  const percent = Math.round(chance * 100);
  if (percent === 0) return phrase("hint-under");
  return percent === 100 ? phrase("hint-over") : phrase("hint-percent", { percent });
}

export function describeHint(hint: Pick<Hint, "kind" | "chance">): Words {
  return [phrase(SHOTS[hint.kind]), phrase("hint-chance", { chance: chanceOf(hint) })];
}

/** Made once, so that a screen which asks on every frame is given the same warning. */
const WARNINGS = {
  directHit: phrase("hint-direct-hit"),
  backShot: phrase("hint-back-shot"),
  inPractice: phrase("hint-back-shot-practice"),
};

/** Why the stroke that is being lined up would be a foul, if it would. */
export function foulWarning(state: CarromState, strike: Strike): Phrase | undefined {
  const foul = foulOf(state, strike);
  if (foul === undefined) return undefined;
  if (foul === "direct-hit") return WARNINGS.directHit;
  return state.setup.practice ? WARNINGS.inPractice : WARNINGS.backShot;
}
