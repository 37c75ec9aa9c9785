// /carrom/drills/slam and /carrom/drills/clearance.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  beatsBest,
  type DrillName,
  type DrillRun,
  type DrillStanding,
  drillStanding,
  FULL_SLAM,
  LESSON_TITLES,
  type PlayedStroke,
} from "../../../carrom/index.ts";
import { type Phrase, phrase } from "../../../words/index.ts";
import { t } from "../../language/words.ts";
import { Confirm } from "../../shell/dialog.tsx";
import { MuteButton, NotFound } from "../../shell/masthead.tsx";
import { navigate, route } from "../../shell/router.ts";
import { Applause, OnwardButton, SetPositionFrame, useSetPosition } from "../academy/index.ts";
import { ActionButton } from "../frame/index.ts";
import { LearnerButton, useProgress } from "../learner/index.ts";
import { claimScore, newRun, recallRun, rememberRun, savesElsewhere } from "./runs.ts";
import { DRILL_TITLES, isWorthShowing } from "./titles.ts";

/** A slam that ends with fewer in than this is offered the lesson on the break. */
const FAIR_SLAM = 3;

interface DrillProps {
  readonly drill: DrillName;
  /** A player's id, or "" for no name. */
  readonly learner: string;
  readonly best: number | null;
  readonly onFinish: (score: number) => void;
}

function standingIn(drill: DrillName, run: DrillRun): DrillStanding {
  const standing = drillStanding(drill, run);
  if (!standing) throw new Error("A drill's run holds a stroke that the rules refuse.");
  return standing;
}

function newsOf(drill: DrillName, { state, score, isOver, hasMissed }: DrillStanding): Phrase {
  const count = score;
  if (isOver && drill === "clearance") return phrase("drill-cleared", { count });
  if (isOver)
    return score === FULL_SLAM ? phrase("drill-slam-full") : phrase("drill-slam-over", { count });
  if (state.board.queen.status === "awaiting-cover") return phrase("drill-cover");
  return phrase(hasMissed && drill === "clearance" ? "drill-missed" : "drill-play-on");
}

function DrillScreen({ drill, learner, best, onFinish }: DrillProps): JSX.Element {
  const [run, setRun] = useState(() => recallRun(drill, learner));
  const [bestRun, setBestRun] = useState<DrillRun>();
  const [isAsking, setAsking] = useState(false);
  const standing = useMemo(() => standingIn(drill, run), [run]);
  const { score, isOver } = standing;
  const isFresh = run.strikes.length === 0;

  function finish(ended: DrillRun, final: number): void {
    if (!claimScore(drill, learner, ended)) return;
    if (beatsBest(drill, final, best)) setBestRun(ended);
    onFinish(final);
  }
  // A reload may have come between the last stroke and its score being saved.
  useLayoutEffect(() => {
    if (isOver) finish(run, score);
  }, []);

  const extended = (strokes: readonly PlayedStroke[]): DrillRun => ({
    ...run,
    strikes: [...run.strikes, ...strokes.map(({ strike }) => strike)],
  });
  const play = useSetPosition(standing.state, {
    onStrike: (strokes) => rememberRun(drill, learner, extended(strokes)),
    onRest(strokes) {
      const next = extended(strokes);
      const after = standingIn(drill, next);
      setRun(next);
      if (after.isOver) finish(next, after.score);
    },
  });

  function startAgain(): void {
    const fresh = { ...newRun(), turn: run.turn };
    rememberRun(drill, learner, fresh);
    setRun(fresh);
    setAsking(false);
  }

  const text = drill === "slam" ? "drill-slam-text" : "drill-clearance-text";
  const isBest = bestRun === run;
  const bestWords = isWorthShowing(drill, best) ? [phrase("drill-best", { count: best })] : [];
  const news = [newsOf(drill, standing), ...(isBest ? [phrase("drill-new-best")] : bestWords)];
  const isSlam = drill === "slam" && score === FULL_SLAM;

  return (
    <>
      <SetPositionFrame
        play={play}
        title={t(DRILL_TITLES[drill])}
        status={t(drill === "slam" ? "drill-potted" : "drill-misses", { count: score })}
        back="/carrom/learn"
        guide
        verdict={
          isFresh ? { words: phrase(text) } : { words: news, tone: isOver ? "advice" : undefined }
        }
        isOver={isOver}
        onTurnFlower={isFresh ? (step) => setRun({ ...run, turn: run.turn + step }) : undefined}
        overlay={(isBest || isSlam) && <Applause triumph={isSlam ? "slam" : "win"} />}
        onward={
          <>
            {drill === "slam" && score < FAIR_SLAM && (
              <OnwardButton
                icon="cap"
                label={t(LESSON_TITLES.break)}
                onClick={() => navigate("/carrom/lessons/break")}
              />
            )}
            <OnwardButton primary icon="repeat" label={t("drill-again")} onClick={startAgain} />
          </>
        }
        actions={
          <ActionButton
            icon="repeat"
            label={t("drill-again")}
            disabled={isFresh || play.isMoving}
            onClick={isOver ? startAgain : () => setAsking(true)}
          />
        }
        buttons={
          <>
            <MuteButton />
            <LearnerButton compact />
          </>
        }
      >
        {!isFresh && <p class="soft">{t(text)}</p>}
        {drill === "clearance" && <p class="soft">{t("drill-clearance-note")}</p>}
      </SetPositionFrame>
      {isAsking && (
        <Confirm
          title={t("drill-again")}
          action={t("drill-again")}
          onConfirm={startAgain}
          onClose={() => setAsking(false)}
        >
          {t("drill-again-why")}
        </Confirm>
      )}
    </>
  );
}

export default function DrillsPage(): JSX.Element | null {
  const [, , drill] = route.value.path;
  const { learner, progress, hasFailed, record } = useProgress();
  if (drill !== "slam" && drill !== "clearance") return <NotFound />;
  if (!progress && !hasFailed) return null;
  return (
    <DrillScreen
      key={`${drill} ${learner?.id} ${savesElsewhere.value}`}
      drill={drill}
      learner={learner?.id ?? ""}
      best={progress?.bests[drill] ?? null}
      onFinish={(score) => void record({ kind: "drill", drill, score })}
    />
  );
}
