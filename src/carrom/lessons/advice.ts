// What to tell a player whose stroke didn't pass.
import { type Phrase, phrase } from "../../words/index.ts";
import { distance, type Strike } from "../board.ts";
import { DEGREE, speedOf } from "../computer/index.ts";
import { correctAim, correctPower } from "../teaching/corrections.ts";
import { describeDiagnosis, diagnose, type Intent } from "../teaching/index.ts";
import { judgeLesson, type LessonResult, whitesScattered } from "./judge.ts";
import { type PlayedStroke, strokeFrom } from "./played-stroke.ts";
import { type LessonGoal, type LessonPosition, modelStrike, type PotWay } from "./position.ts";

export interface LessonAdvice {
  readonly words: readonly Phrase[];
  /** A nudge would mend the stroke. Otherwise it is better begun afresh, from the marked place. */
  readonly isClose: boolean;
}

/** In mm. Further than this from the model's place is another place. */
const SAME_PLACE = 25;

const close = (...words: Phrase[]): LessonAdvice => ({ words, isClose: true });
const afresh = (...words: Phrase[]): LessonAdvice => ({ words, isClose: false });

/** How the same position would have been judged after another stroke. */
function resultOf(goal: LessonGoal, { before }: PlayedStroke, strike: Strike): LessonResult {
  const played = strokeFrom(before, strike);
  return played.ok ? judgeLesson(goal, played.value) : "foul";
}

/** The one change, of power or else of aim, that would have passed. */
function mending(goal: LessonGoal, stroke: PlayedStroke): Phrase | undefined {
  const passes = (strike: Strike): boolean => resultOf(goal, stroke, strike) === "passed";
  const power = correctPower(stroke.strike, passes);
  if (power) {
    return phrase(speedOf(power) > speedOf(stroke.strike) ? "miss-also-soft" : "miss-also-hard");
  }
  const aim = correctAim(stroke.strike, passes, 10 * DEGREE);
  return aim && phrase(aim.turn > 0 ? "miss-right" : "miss-left");
}

function onAnyStroke(goal: LessonGoal, stroke: PlayedStroke, what: Phrase): LessonAdvice {
  const change = mending(goal, stroke);
  return change ? close(what, change) : afresh(what, phrase("lesson-from-ring"));
}

/** `suits` says whether a mended stroke is one that the lesson wants. */
function onPot(
  { before, strike }: PlayedStroke,
  intent: Intent,
  suits: (mended: Strike) => boolean = () => true,
): LessonAdvice | undefined {
  const diagnosis = diagnose(before, strike, intent);
  if (!diagnosis || diagnosis.mistake === "way") return undefined;
  if (diagnosis.corrected && !suits(diagnosis.corrected)) return undefined;
  const isClose = diagnosis.mistake !== "place" && diagnosis.mistake !== "blocked";
  return { words: describeDiagnosis(diagnosis), isClose };
}

function reminder(way: PotWay, strike: Strike, model: Strike): Phrase {
  const needsPlace = ["straight", "cut"].includes(way) && distance(strike, model) > SAME_PLACE;
  return needsPlace ? phrase("lesson-from-ring") : phrase("lesson-way", { way });
}

function onCover({ model }: LessonPosition, stroke: PlayedStroke): LessonAdvice {
  const isCover = stroke.before.board.queen.status === "awaiting-cover";
  if (!isCover && stroke.outcome.coins.some((it) => it.pocketed && it.colour === "white")) {
    return afresh(phrase("lesson-queen-first"));
  }
  // Once the queen has gone, her cover is the first piece.
  const intent = { coin: 0, model: modelStrike(model[Number(isCover)] ?? model[0]) };
  const advice = onPot(stroke, intent) ?? afresh(phrase("lesson-from-ring"));
  return isCover ? close(phrase("lesson-uncovered"), ...advice.words.slice(0, 1)) : advice;
}

/** `stroke` is the one that failed. */
export function lessonAdvice(position: LessonPosition, stroke: PlayedStroke): LessonAdvice {
  const { goal } = position;
  const result = judgeLesson(goal, stroke);
  if (result === "foul") return afresh(phrase("lesson-foul"));
  if (goal.kind === "cover") return onCover(position, stroke);
  if (goal.kind !== "pot") {
    if (result === "striker-in") return onAnyStroke(goal, stroke, phrase("lesson-striker-in"));
    if (goal.kind === "hide") return onAnyStroke(goal, stroke, phrase("lesson-not-hidden"));
    const count = whitesScattered(stroke.outcome);
    return onAnyStroke(goal, stroke, phrase("lesson-scattered", { count, wanted: goal.whites }));
  }

  const model = modelStrike(position.model[0]);
  const how = reminder(goal.way, stroke.strike, model);
  const isPower = goal.way === "gentle";
  if (result === "other-way") return { words: [phrase("lesson-good-pot"), how], isClose: isPower };
  if (result === "other-pocket") return afresh(phrase("lesson-good-pot"), phrase("lesson-pocket"));
  // A mended aim may still be too hard for a gentle pot, which the next try will then be told.
  const suits = (mended: Strike): boolean => isPower || resultOf(goal, stroke, mended) === "passed";
  const advice = onPot(stroke, { coin: 0, pocket: goal.pocket, model }, suits);
  return advice ?? afresh(isPower ? phrase("lesson-from-ring") : how);
}
