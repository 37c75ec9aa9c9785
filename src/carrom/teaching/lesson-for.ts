// The lesson that a moment points to.
import type { LessonId } from "../lessons/index.ts";
import type { PotKind } from "./intent.ts";
import type { Finding } from "./moment.ts";

const LESSONS: Readonly<Record<PotKind, LessonId>> = {
  direct: "straight",
  cut: "cut",
  rebound: "rebound",
  double: "double",
};

export function lessonFor(moment: Finding): LessonId {
  if (moment.kind === "rule") return moment.rule.endsWith("too-soon") ? "queen" : "back-coin";
  if (moment.kind === "best" && moment.covers) return "queen";
  const { mistake, power } = "diagnosis" in moment ? moment.diagnosis : { mistake: moment.kind };
  if (power === "soft" || ["soft", "hard", "striker"].includes(mistake)) return "power";
  if (mistake === "place" || mistake === "blocked") return "placing";
  return LESSONS[moment.pot.kind];
}

/** Of the moments' lessons, the one that most of the board's faults point to. */
export function lessonToPractise(
  moments: readonly Finding[],
  findings: readonly Finding[],
): LessonId | undefined {
  const lessonsOf = (some: readonly Finding[]): LessonId[] =>
    some.filter(({ kind }) => kind !== "best").map(lessonFor);
  const all = lessonsOf(findings);
  const count = (lesson: LessonId): number => all.filter((it) => it === lesson).length;
  return lessonsOf(moments).toSorted((a, b) => count(b) - count(a))[0];
}
