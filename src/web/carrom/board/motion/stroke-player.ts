// Runs a stroke's animation. The wind-up is drawn frame by frame. The travel is handed to the
// compositor whole, and the page then wakes only for sounds, sunk coins and the end.
import type { CoinColour } from "../../../../carrom/index.ts";
import { type Stage, stagesOf } from "./keyframes.ts";
import type { FrameDrawing } from "./renderer.ts";
import { playSounds } from "./sounds.ts";
import { AnimationClock, type StrokeAnimation } from "./stroke-animation.ts";

interface PlayerListeners {
  /** Asks for `frame` to be called. */
  readonly redraw: () => void;
  readonly onPocket: (colour: CoinColour) => void;
  readonly onEnd: () => void;
}

const HURRIED_PACE = 4;
/** An older sound isn't played: the stroke was skipped, or the tab was hidden. */
const STALE_MS = 200;
/** Sounds closer together than this are played in one go. */
const LEAST_WAIT_MS = 16;

export class StrokePlayer {
  isHurried = false;
  private readonly clock: AnimationClock;
  private readonly listeners: PlayerListeners;
  private givenPace = 1;
  private state: "waiting" | "playing" | "ended" = "waiting";
  private routes: readonly (readonly Stage[])[] | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(animation: StrokeAnimation, listeners: PlayerListeners) {
    this.clock = new AnimationClock(animation);
    this.listeners = listeners;
  }

  private get pace(): number {
    return this.isHurried ? Math.max(HURRIED_PACE, this.givenPace) : this.givenPace;
  }

  setPace(pace: number): void {
    this.change(() => (this.givenPace = pace));
  }

  hurry(): void {
    this.change(() => {
      this.isHurried = true;
      this.clock.skipWindUp();
    });
  }

  skip(): void {
    this.change(() => this.clock.skip());
  }

  stop(): void {
    this.state = "ended";
    clearTimeout(this.timer);
  }

  /** What to show now. The first call starts the stroke. */
  frame(): FrameDrawing {
    const { clock } = this;
    const { animation } = clock;
    if (this.state === "waiting") this.state = "playing";
    this.catchUp();
    if (clock.isOver && this.state === "playing") {
      this.stop();
      queueMicrotask(this.listeners.onEnd);
    }
    const drawing = animation.drawingAt(clock.time);
    if (clock.isOver || clock.time < 0 || !animation.journeys) {
      return { ...drawing, isMoving: !clock.isOver };
    }
    const travel = {
      routes: (this.routes ??= animation.journeys.map(stagesOf)),
      seconds: animation.end,
      time: clock.time,
      pace: this.pace,
      piecesNow: () => animation.drawingAt(clock.timeAt(performance.now(), this.pace)).drawnPieces,
      onHandedOver: () => {
        clock.resume(performance.now());
        this.sleep();
      },
    };
    return { ...drawing, travel };
  }

  /** The time so far passed at the old pace, so it is counted first. */
  private change(apply: () => void): void {
    this.catchUp();
    apply();
    this.listeners.redraw();
  }

  private catchUp(): void {
    if (this.state !== "playing") return;
    const { clock, pace } = this;
    const cues = clock.advance(performance.now(), pace);
    const isFresh = ({ time }: { time: number }): boolean =>
      (1000 * (clock.time - time)) / pace < STALE_MS;
    playSounds(cues.filter((cue) => "kind" in cue).filter(isFresh));
    for (const cue of cues) if ("sunk" in cue) this.reportSunk(cue.sunk);
  }

  /** The tray is then updated and drawn in one frame. After the end, the ruling fills it. */
  private reportSunk(colour: CoinColour): void {
    requestAnimationFrame(() => this.state === "playing" && this.listeners.onPocket(colour));
  }

  private sleep(): void {
    clearTimeout(this.timer);
    const wait = Math.max(LEAST_WAIT_MS, (1000 * this.clock.untilNextCue) / this.pace);
    this.timer = setTimeout(() => {
      this.catchUp();
      if (this.clock.isOver) this.listeners.redraw();
      else this.sleep();
    }, wait);
  }
}
