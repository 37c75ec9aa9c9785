// A round's clock, with its warning. Its size follows the font's.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ClockView, TableView } from "../../../host/api/index.ts";
import { isRoundInPlay } from "../../../tournament/index.ts";
import { phrase } from "../../../words/index.ts";
import { numeral, t } from "../../language/words.ts";
import { announce } from "../../shell/messages.tsx";
import { useWakeLock } from "../../shell/wake-lock.ts";
import { ringBell } from "./bell.ts";
import { useRoundSeconds } from "./time-left.ts";
import "./round-clock.css";

type ClockStage = "plenty" | "warning" | "up";

/** Null when no round is being timed. */
export function roundClockOf(view: TableView<"tournament">): ClockView | null {
  return !view.finished && isRoundInPlay(view.state) ? view.clock : null;
}

export function clockDigits(seconds: number): string {
  return `${numeral(Math.floor(seconds / 60))}:${numeral(seconds % 60, { minimumIntegerDigits: 2 })}`;
}

function stageAt(seconds: number, warningMinutes: number): ClockStage {
  if (seconds === 0) return "up";
  return seconds <= warningMinutes * 60 ? "warning" : "plenty";
}

/** Rings as the clock runs into a stage, and not when a page opens in one. */
function useAlarm(clock: ClockView, seconds: number, stage: ClockStage): void {
  const last = useRef(stage);
  useEffect(() => {
    const hasRunInto = stage !== last.current && stage !== "plenty" && last.current !== "up";
    last.current = stage;
    if (!hasRunInto || !clock.running) return;
    ringBell(stage === "up" ? 4 : 2);
    const minutes = Math.ceil(seconds / 60);
    announce(
      stage === "up" ? phrase("headline-time-up") : phrase("club-minutes-left", { minutes }),
    );
  }, [stage]);
}

interface FaceProps {
  clock: ClockView;
  minutes: number;
  warningMinutes: number;
}

function Face({ clock, minutes, warningMinutes }: FaceProps): JSX.Element {
  const seconds = useRoundSeconds(clock);
  const stage = stageAt(seconds, warningMinutes);
  useAlarm(clock, seconds, stage);
  useWakeLock(clock.running && stage !== "up");
  const share = Math.min(1, seconds / (minutes * 60));
  return (
    <span class="round-clock" data-stage={stage} data-running={clock.running}>
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <circle r="10" opacity=".25" />
        <circle r="10" pathLength="1" stroke-dasharray={`${share} 1`} transform="rotate(-90)" />
        {stage === "plenty" ? (
          <path d={clock.running ? "M0-5V0l3.5 2" : "M-2.5-4v8m5-8v8"} />
        ) : (
          <path d="M0-5v6m0 4v.1" />
        )}
      </svg>
      <span role="timer" dir={stage === "up" ? undefined : "ltr"}>
        {stage === "up" ? t("headline-time-up") : clockDigits(seconds)}
      </span>
    </span>
  );
}

/** It rings and keeps the screen on, so show only one. It draws nothing between rounds. */
export function RoundClock({ view }: { view: TableView<"tournament"> }): JSX.Element | null {
  const clock = roundClockOf(view);
  if (!clock || !view.setup.clock) return null;
  return <Face key={view.state.rounds.length} clock={clock} {...view.setup.clock} />;
}
