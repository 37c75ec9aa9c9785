// A moment in a title and a few short sentences.
import { type Key, type Phrase, phrase, type PlainKey } from "../../words/index.ts";
import { CENTRE, pocketAt, POCKETS, toEdge } from "../board.ts";
import { type CarromState, edgeOf } from "../rules/index.ts";
import { describeChange, describeDiagnosis } from "./describe-diagnosis.ts";
import type { Diagnosis } from "./diagnose.ts";
import type { Finding, MomentPot } from "./moment.ts";
import type { Moment } from "./review.ts";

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

const STRIKER_IN = phrase("lesson-striker-in");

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

function whatWentWrong(diagnosis: Diagnosis, isStrikerIn = false): Phrase[] {
  const { mistake, power, aim } = diagnosis;
  if (mistake === "striker" && power === "hard" && !aim) return [phrase("moment-followed-in")];
  if (mistake === "striker") return [phrase("miss-striker"), ...describeChange(diagnosis)];
  return isStrikerIn ? [STRIKER_IN, ...describeChange(diagnosis)] : describeDiagnosis(diagnosis);
}

/** `before` is the game just before the moment's stroke. */
export function describeMoment(before: CarromState, moment: Moment): Phrase[] {
  const { isStrikerIn } = moment;
  if (moment.kind === "rule")
    return [...(isStrikerIn ? [STRIKER_IN] : []), phrase(RULES[moment.rule])];
  const about = (key: Parameters<typeof aboutPot>[0]): Phrase => aboutPot(key, before, moment.pot);
  switch (moment.kind) {
    case "best":
      return [
        about("moment-pot-made"),
        phrase(moment.covers ? "moment-fine-cover" : PRAISE[moment.pot.kind]),
      ];
    case "miss":
      return [about("moment-pot-easy"), ...whatWentWrong(moment.diagnosis, isStrikerIn)];
    case "try":
      return [
        about(moment.isSound ? "moment-pot-sound" : "moment-pot-tried"),
        ...whatWentWrong(moment.diagnosis, isStrikerIn),
      ];
    case "guess":
      return [about("moment-pot-guess"), ...whatWentWrong(moment.diagnosis, isStrikerIn)];
    case "place":
      return [isStrikerIn ? STRIKER_IN : about("moment-pot-tried"), phrase("moment-from-ring")];
    case "choice":
      if (isStrikerIn) return [STRIKER_IN, about("moment-pot-easier")];
      return [
        about("moment-pot-easier"),
        phrase("moment-chance", { count: Math.min(9, Math.floor(10 * moment.better.chance)) }),
      ];
    case "unclear":
      return [isStrikerIn ? STRIKER_IN : phrase("moment-unclear"), about("moment-pot-easier")];
  }
}

/** What to do when the moment is tried again. */
export function describeRetry(before: CarromState, moment: Finding): Phrase {
  if (moment.kind === "rule") return phrase("moment-retry-any");
  return aboutPot("moment-pot-retry", before, moment.pot);
}
