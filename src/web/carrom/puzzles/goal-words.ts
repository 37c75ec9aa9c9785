// What a puzzle asks for at each stroke, and what went wrong with a try.
import {
  adviceWithHint,
  type CarromState,
  type Coin,
  describeDiagnosis,
  describeStrikerIn,
  describeUntouched,
  diagnose,
  distance,
  goalStatus,
  headline,
  hintAt,
  type Intent,
  oneChange,
  type PlayedStroke,
  type Puzzle,
  simulate,
  type Strike,
  strokeFrom,
} from "../../../carrom/index.ts";
import { phrase, type Words } from "../../../words/index.ts";

/** The pieces to go for now. Any two whites would do for two at once, but the answer's are marked. */
export function targetsOf({ goal, pieces, solution }: Puzzle, { board }: CarromState): Coin[] {
  const ofColour = (colour: Coin["colour"]): Coin[] =>
    board.pieces.filter((piece) => piece.colour === colour);
  const [queen, whites] = [ofColour("queen"), ofColour("white")];
  switch (goal.kind) {
    case "pot":
      return pieces.slice(goal.coin, goal.coin + 1);
    case "pot-two": {
      const rested = solution[0] ? simulate(pieces, solution[0]).coins : [];
      return pieces.filter(({ colour }, index) => colour === "white" && rested[index]?.pocketed);
    }
    case "queen":
      return queen.length > 0 ? queen : whites;
    case "finish":
      // The last white may not go in before the queen.
      return queen.length > 0 && whites.length === 1 ? queen : [...queen, ...whites];
  }
}

export function describeGoal({ goal }: Puzzle, { board }: CarromState, played: number): Words {
  if (board.queen.status === "awaiting-cover") return phrase("puzzle-goal-cover");
  switch (goal.kind) {
    case "pot":
      return phrase("puzzle-goal-pot");
    case "pot-two":
      return phrase("puzzle-goal-two");
    case "queen":
      return phrase("puzzle-goal-queen");
    case "finish":
      return phrase("puzzle-goal-finish", { count: goal.strokes - played });
  }
}

/** Strokes that set off within about 15° of each other, and this many mm, have the same idea. */
const SAME_IDEA = { cosine: 0.96, apart: 60 };

function hasSameIdea(one: Strike, other: Strike): boolean {
  const speeds = Math.hypot(one.vx, one.vy) * Math.hypot(other.vx, other.vy);
  const cosine = (one.vx * other.vx + one.vy * other.vy) / speeds;
  return cosine > SAME_IDEA.cosine && distance(one, other) < SAME_IDEA.apart;
}

/**
 * Which of the targets that stayed up was meant: the answer's, if the stroke was like the answer;
 * otherwise the one that moved furthest, or else the one most nearly aimed at.
 */
function intentOf(puzzle: Puzzle, stroke: PlayedStroke, isFirst: boolean): Intent | undefined {
  const { before, outcome, strike } = stroke;
  const { pieces } = before.board;
  const targets = targetsOf(puzzle, before);
  const model = isFirst ? puzzle.solution[0] : undefined;
  const byModel = model && hasSameIdea(strike, model) ? simulate(pieces, model).coins : [];
  const [meant] = pieces
    .flatMap((piece, coin) => {
      const rest = outcome.coins[coin];
      if (!rest || rest.pocketed || !targets.some((it) => distance(it, piece) === 0)) return [];
      const ahead = (piece.x - strike.x) * strike.vx + (piece.y - strike.y) * strike.vy;
      const answer = byModel[coin]?.pocketed ? 1 : 0;
      return { coin, answer, moved: distance(piece, rest), aim: ahead / distance(piece, strike) };
    })
    .toSorted((a, b) => b.answer - a.answer || b.moved - a.moved || b.aim - a.aim);
  return meant && { coin: meant.coin, ...(model && { model }) };
}

/** Whether another stroke, in place of the last of these, would have kept the try alive. */
function wouldDo({ goal }: Puzzle, strokes: readonly PlayedStroke[], strike: Strike): boolean {
  const other = strokeFrom(strokes.at(-1)!.before, strike);
  return other.ok && goalStatus(goal, strokes.with(-1, other.value)) !== "failed";
}

/** `strokes` are those of a try that has failed. */
export function describeFailure(puzzle: Puzzle, strokes: readonly PlayedStroke[]): Words {
  const stroke = strokes.at(-1);
  const event = stroke?.events[0];
  if (!stroke || event?.type !== "stroke") return [];
  const { drop, ruling } = event;
  const strikerIn = describeStrikerIn(stroke);
  if (ruling.ending?.winner === "them") return [strikerIn, headline(event, () => "")];
  const isFirst = strokes.length === 1;
  const intent = intentOf(puzzle, stroke, isFirst);
  const diagnosis = intent && diagnose(stroke.before, stroke.strike, intent);
  const passes = (strike: Strike): boolean => wouldDo(puzzle, strokes, strike);
  // A diagnosis looks at one coin, and the goal may ask for more.
  const misleads = !!diagnosis?.corrected && !passes(diagnosis.corrected);
  const advice = misleads
    ? oneChange(stroke.before, stroke.strike, passes)
    : diagnosis?.mistake !== "way" && diagnosis;
  const task = { pieces: stroke.before.board.pieces, goal: puzzle.goal };
  if (advice) return adviceWithHint(task, strikerIn, advice);
  if (drop.striker && !diagnosis) return strikerIn;

  const hint = isFirst ? hintAt(puzzle.themes) : [];
  if (puzzle.goal.kind === "pot-two" && drop.white === 1) {
    return [...strikerIn, phrase("puzzle-only-one"), ...hint];
  }
  if (!diagnosis) return headline(event, () => "");
  if (hint.length === 0) {
    return [...strikerIn, ...describeDiagnosis(misleads ? { mistake: "way" } : diagnosis)];
  }
  return [...(drop.striker ? strikerIn : describeUntouched(diagnosis)), ...hint];
}
