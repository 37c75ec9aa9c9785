// One sitting at a puzzle: its tries, the answer, and what is saved of them.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type CalendarDay,
  type GoalStatus,
  goalStatus,
  type PlayedStroke,
  type Puzzle,
  startFrom,
  type Strike,
  strokeFrom,
} from "../../../carrom/index.ts";
import { remember } from "../../shell/remembered.ts";
import { type SetPosition, useSetPosition } from "../academy/index.ts";
import { type Learning, recallEach } from "../learner/index.ts";
import { isDue, wasMissed } from "./training.ts";

/** By learner and puzzle, the strokes of a try that is part done, so that leaving doesn't undo them. */
const BEGUN = "carrom.puzzle-begun";

function keepBegun(owner: string, strikes: readonly Strike[] | undefined): void {
  remember(BEGUN, { ...recallEach(BEGUN), [owner]: strikes });
}

function begunStrokes(puzzle: Puzzle, owner: string): PlayedStroke[] {
  const stored = recallEach(BEGUN)[owner];
  if (!Array.isArray(stored)) return [];
  const strokes: PlayedStroke[] = [];
  for (const strike of stored as Strike[]) {
    // The rules refuse whatever is not a stroke.
    const played = strokeFrom(strokes.at(-1)?.after ?? startFrom(puzzle.pieces), { ...strike });
    if (!played.ok) return [];
    strokes.push(played.value);
  }
  return goalStatus(puzzle.goal, strokes) === "open" ? strokes : [];
}

interface SavedResult {
  readonly solved: boolean;
  readonly sawAnswer: boolean;
}

/** A sitting that began with a miss goes on, through reloads, until the puzzle is due again. */
function missSoFar(puzzle: Puzzle, { progress }: Learning): SavedResult | undefined {
  if (!wasMissed(puzzle, progress) || isDue(puzzle, progress, Date.now())) return undefined;
  return { solved: false, sawAnswer: progress?.puzzles[puzzle.id]?.sawAnswer === true };
}

export interface PuzzleSitting {
  readonly play: SetPosition;
  /** This try's strokes that have come to rest, any from before a reload included. */
  readonly strokes: readonly PlayedStroke[];
  readonly status: GoalStatus;
  readonly hasSeenAnswer: boolean;
  readonly retry: () => void;
  readonly showAnswer: () => void;
}

/** With `daily`, a solve on any try counts for that date. */
export function usePuzzle(puzzle: Puzzle, learning: Learning, daily?: CalendarDay): PuzzleSitting {
  const { id, grade, themes, goal, pieces, solution } = puzzle;
  const owner = `${learning.learner?.id ?? ""}/${id}`;
  const [earlier, setEarlier] = useState(() => begunStrokes(puzzle, owner));
  const [showings, setShowings] = useState(0);
  const position = useMemo(() => earlier.at(-1)?.after ?? startFrom(pieces), [earlier]);
  const [miss] = useState(() => missSoFar(puzzle, learning));
  const saved = useRef(miss);
  const hasSeenAnswer = showings > 0 || miss?.sawAnswer === true;

  /** Of a sitting, this saves the first result, the first look at the answer and the first solve. */
  function save(solved: boolean, sawAnswer = hasSeenAnswer): void {
    keepBegun(owner, undefined);
    const last = saved.current;
    if (last && (last.solved || (!solved && sawAnswer === last.sawAnswer))) return;
    saved.current = { solved, sawAnswer };
    void learning.record({
      kind: "puzzle",
      puzzle: id,
      grade,
      themes,
      solved,
      ...(daily && { daily }),
      ...(sawAnswer && { sawAnswer }),
      ...(last && { afterMiss: true }),
    });
  }

  const play = useSetPosition(position, {
    // The result is known as the striker leaves, so a reload can't outrun a miss.
    onStrike(latest) {
      const all = [...earlier, ...latest];
      const status = goalStatus(goal, all);
      if (status === "open")
        keepBegun(
          owner,
          all.map(({ strike }) => strike),
        );
      else save(status === "met");
    },
  });

  // After the draw that has gone back to the puzzle's own start.
  useLayoutEffect(() => {
    if (showings > 0) play.show(solution);
  }, [showings]);

  function retry(): void {
    if (earlier.length > 0) setEarlier([]);
    else play.retry({ keepAim: true });
  }

  function showAnswer(): void {
    save(false, true);
    if (earlier.length > 0) setEarlier([]);
    setShowings(showings + 1);
  }

  const strokes = useMemo(() => [...earlier, ...play.strokes], [earlier, play.strokes]);
  const status = goalStatus(goal, strokes);
  return { play, strokes, status, hasSeenAnswer, retry, showAnswer };
}
