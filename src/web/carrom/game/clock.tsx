// The clocks. The host keeps the deadlines; these only count down to them.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type ClockView, mySeats, type TableView } from "../../../host/api/index.ts";
import { numeral, t } from "../../language/words.ts";
import { openDialogs } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { announce } from "../../shell/messages.tsx";
import type { CarromPresenter } from "./presenter.ts";
import "./clock.css";

const HURRY_SECONDS = 5;

/** Whole seconds left, up to `most`. The component is drawn again at each one. */
function useSecondsLeft(clock: ClockView | null | undefined, most: number): number {
  const heardAt = useMemo(() => performance.now(), [clock]);
  const [, setTicks] = useState(0);
  const elapsed = clock?.running ? performance.now() - heardAt : 0;
  const remaining = Math.max(0, (clock?.remaining ?? Infinity) - elapsed);
  useEffect(() => {
    if (!clock?.running || remaining === 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (remaining % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.min(most, Math.ceil(remaining / 1000));
}

interface StrokeClockProps {
  clock: ClockView | null;
  /** The time allowed for a stroke. */
  seconds: number;
  /** Called once when only `HURRY_SECONDS` are left. */
  onHurry?: (left: number) => void;
}

function StrokeClock({ clock, seconds, onHurry }: StrokeClockProps): JSX.Element {
  const left = useSecondsLeft(clock, seconds);
  const isHurried = left <= HURRY_SECONDS;
  useEffect(() => (isHurried ? onHurry?.(left) : undefined), [isHurried]);
  return (
    <div
      class={`stroke-clock ${isHurried ? "hurried" : ""} ${clock?.running ? "" : "paused"}`}
      style={{ "--left": left / seconds }}
      role="timer"
      aria-label={clock?.running ? t("game-clock") : t("game-clock-paused")}
    >
      {numeral(left)}
    </div>
  );
}

const LAST_MINUTE = 60;
const NO_TIME: ClockView = { remaining: 0, running: false };

/** What is left of the game's time limit. */
function TimeLeft({ clock }: { clock: ClockView }): JSX.Element {
  const left = useSecondsLeft(clock, Infinity);
  return (
    <div
      class={`time-left ${left <= LAST_MINUTE ? "hurried" : ""} ${clock.running ? "" : "paused"}`}
      role="timer"
      aria-label={t("game-time-left")}
    >
      {numeral(Math.floor(left / 60))}:{numeral(left % 60, { minimumIntegerDigits: 2 })}
    </div>
  );
}

/** With friends no dialog stops a clock, so the clocks rise above each one that opens. */
function AboveDialogs({ children }: { children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const dialogs = openDialogs.value.join();
  useLayoutEffect(() => {
    const clocks = element.current;
    if (!dialogs || !clocks?.showPopover) return undefined;
    clocks.popover = "manual";
    clocks.showPopover();
    const frame = clocks.closest(".frame");
    frame?.toggleAttribute("data-clocks-above", true);
    return () => {
      clocks.popover = null;
      frame?.toggleAttribute("data-clocks-above", false);
    };
  }, [dialogs]);
  return (
    <div ref={element} class="clocks">
      {children}
    </div>
  );
}

/** Stops the clocks while the board can't be played, unless friends would be kept waiting. */
function usePause(view: TableView<"carrom">, isAside: boolean): void {
  const hasClock = view.setup.rules.clock !== null || view.extras.timeLeft !== null;
  const mayPause = hasClock && !view.shared && !view.finished && mySeats(view).length > 0;
  useEffect(() => {
    if (!mayPause || !isAside) return undefined;
    // If the host refuses, the clocks are still in sight.
    const pause = (paused: boolean): void =>
      void host.call("pauseClocks", { tableId: view.id, paused });
    pause(true);
    return () => pause(false);
  }, [mayPause, isAside]);
}

interface GameClocksProps {
  view: TableView<"carrom">;
  presenter: CarromPresenter;
  yourTurn: boolean;
}

export function GameClocks({ view, presenter, yourTurn }: GameClocksProps): JSX.Element | null {
  const { setup, phase, timeUp } = presenter.state.value;
  const timeLeft = timeUp ? NO_TIME : view.extras.timeLeft;
  const seconds = setup.rules.clock;
  usePause(view, openDialogs.value.length > 0 || presenter.again.value !== undefined);
  if (phase === "over" || (seconds === null && !timeLeft)) return null;
  function warn(left: number): void {
    if (!yourTurn) return;
    presenter.stopWatching();
    announce(t("game-hurry", { count: left }));
  }
  return (
    <AboveDialogs>
      {timeLeft && <TimeLeft clock={timeLeft} />}
      {seconds !== null && <StrokeClock clock={view.clock} seconds={seconds} onHurry={warn} />}
    </AboveDialogs>
  );
}
