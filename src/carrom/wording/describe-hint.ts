import type { Hint, ShotKind } from "../computer/index.ts";

const SHOTS: Record<ShotKind, string> = {
  direct: "a straight pot",
  cut: "a cut",
  rebound: "a rebound off the frame",
  double: "a double, the coin off the frame",
  combination: "one coin onto another",
  scatter: "a stroke into the coins",
};

/** A few hundred trials can't show that anything is certain, or impossible. */
export function chanceOf({ chance }: Pick<Hint, "chance">): string {
  const percent = Math.round(chance * 100);
  if (percent === 0) return "under 1%";
  return percent === 100 ? "over 99%" : `${percent}%`;
}

export function describeHint(hint: Pick<Hint, "kind" | "chance">): string {
  return `Hint: ${SHOTS[hint.kind]}. Its chance in a steady hand: ${chanceOf(hint)}.`;
}
