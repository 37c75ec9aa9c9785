// What to tell a player whose stroke didn't pass.
import { type Phrase, phrase } from "../../words/index.ts";
import { distance, type Strike } from "../board.ts";
import { DEGREE, speedOf } from "../computer/index.ts";
import { atSpeed, correctAim, type StrokeTest } from "../teaching/corrections.ts";
import { describeChange } from "../teaching/describe-diagnosis.ts";
import { SAME_PLACE } from "../teaching/diagnose.ts";
import { differenceOf, oneChange, powerFault } from "../teaching/difference.ts";
import {
  describeDiagnosis,
  describeStrikerIn,
  diagnose,
  type Diagnosis,
  type Intent,
} from "../teaching/index.ts";
import { judgeLesson, type LessonResult, whitesScattered } from "./judge.ts";
import { type PlayedStroke, strokeFrom } from "./played-stroke.ts";
import { type LessonGoal, type LessonPosition, modelStrike, type PotWay } from "./position.ts";

export interface LessonAdvice {
  readonly words: readonly Phrase[];
  /** A nudge would mend the stroke. Otherwise it is better begun afresh, from the marked place. */
  readonly isClose: boolean;
}

/** An aim that is further than this from the model's, in degrees, has another idea. */
const ANOTHER_IDEA = 20;
/** Where either aim or power would mend a stroke, power is named if it is out by this factor. */
const WRONG_POWER = 1.25;

const FROM_RING = phrase("lesson-from-ring");

const close = (...words: Phrase[]): LessonAdvice => ({ words, isClose: true });
const afresh = (...words: Phrase[]): LessonAdvice => ({ words, isClose: false });

/** How the same position would have been judged after another stroke. */
function resultOf(goal: LessonGoal, { before }: PlayedStroke, strike: Strike): LessonResult {
  const played = strokeFrom(before, strike);
  return played.ok ? judgeLesson(goal, played.value) : "foul";
}

/** On the ring, a stroke is held against the model, so that the advice agrees with the tracks. */
function againstModel(
  { before, strike }: PlayedStroke,
  model: Strike,
  passes: StrokeTest,
): Diagnosis | undefined {
  if (distance(strike, model) > SAME_PLACE) return undefined;
  const moved = { ...model, x: strike.x, y: strike.y };
  const wanted = passes(moved) ? moved : correctAim(moved, passes, ANOTHER_IDEA * DEGREE)?.strike;
  if (!wanted) return undefined;
  const [powered, aimed] = [atSpeed(strike, speedOf(wanted)), atSpeed(wanted, speedOf(strike))];
  const ratio = speedOf(strike) / speedOf(wanted);
  const isAimEnough = passes(aimed);
  if (passes(powered) && (!isAimEnough || Math.max(ratio, 1 / ratio) > WRONG_POWER)) {
    return { mistake: powerFault(strike, wanted), corrected: powered };
  }
  return differenceOf(before, 0, strike, isAimEnough ? aimed : wanted);
}

/** A miss from off the ring. `suits` says whether a mended stroke is one that the lesson wants. */
function offTheRing(
  { before, strike }: PlayedStroke,
  intent: Intent,
  suits: StrokeTest,
): Diagnosis | undefined {
  const diagnosis = diagnose(before, strike, intent);
  if (!diagnosis || diagnosis.mistake === "way") return undefined;
  return diagnosis.corrected && !suits(diagnosis.corrected) ? undefined : diagnosis;
}

/** After `what` happened, only the change is told, so that the line stays short. */
function adviceOf(what: readonly Phrase[], diagnosis: Diagnosis): LessonAdvice {
  const { mistake, power } = diagnosis;
  if (mistake === "place")
    return afresh(...what, ...(power ? [phrase("miss-too-soft")] : []), FROM_RING);
  if (mistake === "blocked") return afresh(...what, ...describeDiagnosis(diagnosis));
  return close(...what, ...(what.length > 0 ? describeChange : describeDiagnosis)(diagnosis));
}

function reminder(way: PotWay, strike: Strike, model: Strike): Phrase {
  const needsPlace = ["straight", "cut"].includes(way) && distance(strike, model) > SAME_PLACE;
  return needsPlace ? FROM_RING : phrase("lesson-way", { way });
}

/** What the advice must begin with, where there is more to tell than a missed pot. */
function whatHappened(goal: LessonGoal, stroke: PlayedStroke): Phrase[] {
  const { before, outcome } = stroke;
  if (outcome.striker.pocketed) return describeStrikerIn(stroke);
  if (before.board.queen.status === "awaiting-cover") return [phrase("lesson-uncovered")];
  if (goal.kind === "hide") return [phrase("lesson-not-hidden")];
  if (goal.kind !== "scatter") return [];
  return [phrase("lesson-scattered", { count: whitesScattered(outcome), wanted: goal.whites })];
}

/** `stroke` is the one that failed. */
export function lessonAdvice(position: LessonPosition, stroke: PlayedStroke): LessonAdvice {
  const { goal } = position;
  const { before, strike, outcome } = stroke;
  const result = judgeLesson(goal, stroke);
  if (result === "foul") return afresh(...describeStrikerIn(stroke), phrase("lesson-foul"));
  if (result === "other-pocket") return afresh(phrase("lesson-good-pot"), phrase("lesson-pocket"));
  const what = whatHappened(goal, stroke);
  const isCover = before.board.queen.status === "awaiting-cover";
  const hasPottedWhite = outcome.coins.some((it) => it.pocketed && it.colour === "white");
  if (goal.kind === "cover" && !isCover && hasPottedWhite) {
    return afresh(...what, phrase("lesson-queen-first"));
  }
  const model = modelStrike(position.model[Number(isCover)] ?? position.model[0]);
  const passes: StrokeTest = (each) =>
    ["passed", "cover-next"].includes(resultOf(goal, stroke, each));
  const onRing = againstModel(stroke, model, passes);
  if (goal.kind !== "pot") {
    // Once the queen has gone, her cover is the first piece.
    const diagnosis =
      onRing ??
      (goal.kind === "cover"
        ? offTheRing(stroke, { coin: 0, model }, passes)
        : oneChange(stroke.before, stroke.strike, passes));
    const advice = diagnosis ? adviceOf(what, diagnosis) : afresh(...what, FROM_RING);
    // The queen's own stroke was right, and is kept.
    return isCover ? close(...advice.words) : advice;
  }

  const how = reminder(goal.way, strike, model);
  const isPower = goal.way === "gentle";
  if (result === "other-way") {
    const praise = phrase("lesson-good-pot");
    if (isPower && onRing && onRing.mistake !== "hard") return adviceOf([praise], onRing);
    return { words: [praise, how], isClose: isPower };
  }
  if (onRing) {
    const isPlain = ["straight", "cut", "direct", "gentle"].includes(goal.way);
    const needsTelling = !isPlain && what.length === 0 && (onRing.aim?.degrees ?? 0) > ANOTHER_IDEA;
    return adviceOf(needsTelling ? [how] : what, onRing);
  }
  // A mended aim may still be too hard for a gentle pot, which the next try will then be told.
  const suits: StrokeTest = (mended) => isPower || passes(mended);
  const diagnosis = offTheRing(stroke, { coin: 0, pocket: goal.pocket, model }, suits);
  return diagnosis ? adviceOf(what, diagnosis) : afresh(...what, isPower ? FROM_RING : how);
}
