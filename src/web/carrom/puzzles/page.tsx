// /carrom/puzzles is training, /carrom/puzzles/daily is today's, and /carrom/puzzles/12 is one puzzle.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  isPuzzleTheme,
  type Puzzle,
  type PuzzleTheme,
  THEME_NAMES,
} from "../../../carrom/index.ts";
import { plainNumeral, say, t } from "../../language/words.ts";
import { IconButton } from "../../shell/icon.tsx";
import { Masthead } from "../../shell/masthead.tsx";
import { navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { type Learning, useProgress } from "../learner/index.ts";
import { freshRandom } from "../fresh-random.ts";
import { PuzzleScreen } from "./puzzle-screen.tsx";
import { dailyPuzzle, puzzleNamed, PUZZLES, withoutStop } from "./puzzle-set.ts";
import { ThemePicker } from "./theme-picker.tsx";
import { nextPuzzle, wasMissed } from "./training.ts";
import { today, useDay } from "./use-day.ts";

const TRAINING = "/carrom/puzzles";

interface LearningProps {
  readonly learning: Learning;
}

const titleOf = ({ id }: Puzzle): string => t("puzzle-title", { number: plainNumeral(Number(id)) });

/** Another puzzle, or another learner, is a new sitting. */
const sittingKey = ({ learner }: Learning, name: string): string => `${learner?.id}/${name}`;

function NoSuchPuzzle(): JSX.Element {
  useTitle(t("puzzle-unknown"));
  return (
    <>
      <Masthead />
      <main class="dead-end stack">
        <h1>{t("puzzle-unknown")}</h1>
        <p class="soft">{t("puzzle-unknown-why")}</p>
        <a class="button primary" href={`${TRAINING}/daily`}>
          {t("puzzle-daily")}
        </a>
        <a class="button" href={TRAINING}>
          {t("puzzle-more")}
        </a>
      </main>
    </>
  );
}

function Daily({ learning }: LearningProps): JSX.Element {
  const { day, catchUp } = useDay();
  return (
    <PuzzleScreen
      key={sittingKey(learning, day)}
      puzzle={dailyPuzzle(day)}
      learning={learning}
      title={t("puzzle-daily")}
      day={day}
      nextLabel={t(catchUp ? "puzzle-new-day" : "puzzle-next")}
      onNext={catchUp ?? (() => navigate(TRAINING))}
    />
  );
}

/** A friend's link to today's puzzle counts for the streak too. */
function Linked({ learning, puzzle }: LearningProps & { puzzle: Puzzle }): JSX.Element {
  const [day] = useState(today);
  const isDaily = dailyPuzzle(day) === puzzle;
  return (
    <PuzzleScreen
      key={sittingKey(learning, puzzle.id)}
      puzzle={puzzle}
      learning={learning}
      title={isDaily ? t("puzzle-daily") : titleOf(puzzle)}
      day={isDaily ? day : undefined}
      nextLabel={t("puzzle-next")}
      onNext={() => navigate(TRAINING)}
    />
  );
}

interface TrainingProps extends LearningProps {
  readonly theme: PuzzleTheme | undefined;
  /** It is kept in the address, so that a reload finds it. */
  readonly puzzle: Puzzle | undefined;
}

function Training({ learning, theme, puzzle }: TrainingProps): JSX.Element | null {
  const [isPicking, setPicking] = useState(false);
  const opened = useMemo(() => learning.progress, [puzzle, learning.learner?.id]);
  const isReturn = puzzle !== undefined && wasMissed(puzzle, opened);
  // One that came back and was skipped must not hold up the others.
  const skipped = useRef<Puzzle[]>([]);

  function moveOn(wanted: PuzzleTheme | undefined): void {
    const isUntouched = opened?.attempts === learning.progress?.attempts;
    if (isReturn && isUntouched) skipped.current.push(puzzle);
    const left = [puzzle, dailyPuzzle(today()), ...skipped.current];
    const pool = PUZZLES.filter(
      (it) => !left.includes(it) && (!wanted || it.themes.includes(wanted)),
    );
    const random = freshRandom();
    const next = nextPuzzle(pool, learning.progress, Date.now(), random, isReturn);
    const query = new URLSearchParams({ ...(wanted && { theme: wanted }), puzzle: next?.id ?? "" });
    setPicking(false);
    navigate(`${TRAINING}?${query.toString()}`, { replace: true });
  }

  const chosenFor = useRef(learning.learner?.id);
  useLayoutEffect(() => {
    if (!puzzle || chosenFor.current !== learning.learner?.id) moveOn(theme);
    chosenFor.current = learning.learner?.id;
  }, [puzzle, learning.learner?.id]);

  if (!puzzle) return null;
  return (
    <>
      <PuzzleScreen
        key={sittingKey(learning, puzzle.id)}
        puzzle={puzzle}
        learning={learning}
        title={theme ? say(THEME_NAMES[theme]) : titleOf(puzzle)}
        nextLabel={t("puzzle-next")}
        onNext={() => moveOn(theme)}
        isReturn={isReturn}
        buttons={
          <IconButton name="scatter" label={t("puzzle-themes")} onClick={() => setPicking(true)} />
        }
      />
      {isPicking && <ThemePicker theme={theme} onPick={moveOn} onClose={() => setPicking(false)} />}
    </>
  );
}

/** While another learner's progress is on its way, the last one's stays. */
function useSettledLearning(): Learning | undefined {
  const learning = useProgress();
  const settled = useRef<Learning>(undefined);
  if (learning.progress || learning.hasFailed) settled.current = learning;
  return settled.current;
}

export default function PuzzlesPage(): JSX.Element | null {
  const learning = useSettledLearning();
  const { path, query } = route.value;
  const [name, extra] = path.slice(2);
  if (!learning) return null;
  if (extra !== undefined) return <NoSuchPuzzle />;
  if (name !== undefined) {
    if (withoutStop(name).toLowerCase() === "daily") return <Daily learning={learning} />;
    const puzzle = puzzleNamed(name);
    return puzzle ? (
      <Linked key={puzzle.id} learning={learning} puzzle={puzzle} />
    ) : (
      <NoSuchPuzzle />
    );
  }
  const theme = withoutStop(query.get("theme") ?? "").toLowerCase() || undefined;
  const id = query.get("puzzle");
  const puzzle = id ? puzzleNamed(id) : undefined;
  if ((theme !== undefined && !isPuzzleTheme(theme)) || (id && !puzzle)) return <NoSuchPuzzle />;
  return <Training learning={learning} theme={theme} puzzle={puzzle} />;
}
