// A moment in a title and one or two short sentences.
import { type Key, type Phrase, phrase, type PlainKey } from "../../words/index.ts";
import { CENTRE, pocketAt, POCKETS, toEdge } from "../board.ts";
import type { LessonId } from "../lessons/index.ts";
import { type CarromState, edgeOf } from "../rules/index.ts";
import { describeDiagnosis } from "./describe-diagnosis.ts";
import type { Diagnosis } from "./diagnose.ts";
import type { PotKind } from "./intent.ts";
import type { Finding, MomentPot } from "./moment.ts";

export const MOMENT_TITLES: Readonly<Record<Finding["kind"], PlainKey>> = {
  best: "moment-title-best",
  miss: "moment-title-miss",
  try: "moment-title-try",
  guess: "moment-title-try",
  choice: "moment-title-choice",
  unclear: "moment-title-choice",
  place: "moment-title-place",
  rule: "moment-title-rule",
};

const RULES = {
  "back-shot": "hint-back-shot",
  "direct-hit": "hint-direct-hit",
  "queen-too-soon": "moment-queen-too-soon",
  "last-coin-too-soon": "moment-last-too-soon",
} as const;

const PRAISE = {
  direct: "moment-fine-direct",
  cut: "moment-fine-cut",
  rebound: "moment-fine-rebound",
  double: "moment-fine-double",
} as const;

const POCKET_NAMES = ["near-left", "near-right", "far-right", "far-left"] as const;

/** The pocket is named as its player sits, who is at the bottom of the screen. */
function aboutPot(
  key: Extract<Key, `moment-pot-${string}`>,
  { setup, board }: CarromState,
  { coin, pocket }: MomentPot,
): Phrase {
  const seen = toEdge(edgeOf(setup, board.seat), POCKETS[pocket] ?? CENTRE);
  const colour = board.pieces[coin]?.colour ?? "queen";
  return phrase(key, { colour, pocket: POCKET_NAMES[pocketAt(seen)] });
}

function inOneSentence(diagnosis: Diagnosis): Phrase[] {
  const followedIn = diagnosis.mistake === "striker" && diagnosis.power === "hard";
  return followedIn ? [phrase("moment-followed-in")] : describeDiagnosis(diagnosis).slice(0, 1);
}

/** `before` is the game just before the moment's stroke. */
export function describeMoment(before: CarromState, moment: Finding): Phrase[] {
  if (moment.kind === "rule") return [phrase(RULES[moment.rule])];
  const about = (key: Parameters<typeof aboutPot>[0]): Phrase => aboutPot(key, before, moment.pot);
  switch (moment.kind) {
    case "best":
      return [
        about("moment-pot-made"),
        phrase(moment.covers ? "moment-fine-cover" : PRAISE[moment.pot.kind]),
      ];
    case "miss":
      return [about("moment-pot-easy"), ...inOneSentence(moment.diagnosis)];
    case "try":
      return [
        about(moment.isSound ? "moment-pot-sound" : "moment-pot-tried"),
        ...inOneSentence(moment.diagnosis),
      ];
    case "guess":
      return [about("moment-pot-guess"), ...inOneSentence(moment.diagnosis)];
    case "place":
      return [about("moment-pot-tried"), phrase("moment-from-ring")];
    case "choice":
      return [
        about("moment-pot-easier"),
        phrase("moment-chance", { count: Math.min(9, Math.floor(10 * moment.better.chance)) }),
      ];
    case "unclear":
      return [about("moment-pot-easy"), phrase("moment-unclear")];
  }
}

/** What to do when the moment is tried again. */
export function describeRetry(before: CarromState, moment: Finding): Phrase {
  if (moment.kind === "rule") return phrase("moment-retry-any");
  return aboutPot("moment-pot-retry", before, moment.pot);
}

const LESSONS: Readonly<Record<PotKind, LessonId>> = {
  direct: "straight",
  cut: "cut",
  rebound: "rebound",
  double: "double",
};

export function lessonFor(moment: Finding): LessonId {
  if (moment.kind === "rule") return moment.rule.endsWith("too-soon") ? "queen" : "back-coin";
  if (moment.kind === "best" && moment.covers) return "queen";
  const mistake = "diagnosis" in moment ? moment.diagnosis.mistake : moment.kind;
  if (mistake === "place" || mistake === "blocked") return "placing";
  if (mistake === "soft" || mistake === "hard" || mistake === "striker") return "power";
  return LESSONS[moment.pot.kind];
}
