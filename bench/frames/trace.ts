// Reads a Chromium trace of a stroke as frames. While the compositor plays a stroke the page asks
// for no frames, so all that its main thread does is counted, whatever set it off.

/** Times are microseconds. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

/** Milliseconds of the page's main thread, in one sixtieth of a second. */
export interface Frame {
  /** Script, styling and layout, with all else that isn't painting. */
  readonly work: number;
  readonly painting: number;
}

export interface StrokeCost {
  readonly frames: readonly Frame[];
  readonly swallowed: number;
  /** All of the work, each task counted once. */
  readonly work: number;
  /** The part of it up to the end of the first frame drawn, which builds the keyframes. */
  readonly startUp: number;
}

export const TRACE_CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
export const MARKS = { began: "stroke began", ended: "stroke ended" } as const;

const FRAME = 1e6 / 60;
const PAINTING = new Set(["PrePaint", "Paint", "Layerize", "Commit"]);

const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;

/** Leaves out the events that lie inside another, so that no time is counted twice. */
function outermost(events: readonly TraceEvent[]): TraceEvent[] {
  const kept: TraceEvent[] = [];
  for (const event of events.toSorted((a, b) => a.ts - b.ts || endOf(b) - endOf(a))) {
    const last = kept.at(-1);
    if (!last || event.ts >= endOf(last)) kept.push(event);
  }
  return kept;
}

/**
 * From the start of the task that began the stroke to the end of the one that ended it. A task
 * is charged whole to the frame in which it starts. Frames that it swallows never happen, so they
 * are counted apart, and not as idle ones.
 */
export function costOfStroke(events: readonly TraceEvent[]): StrokeCost {
  const [began, ended] = [MARKS.began, MARKS.ended].map((mark) =>
    events.find(({ name, args }) => name === "TimeStamp" && args?.data?.message === mark),
  );
  if (!began || !ended) throw new Error("The trace doesn't hold a whole stroke.");
  const own = events.filter(({ pid, tid }) => pid === began.pid && tid === began.tid);
  const paints = outermost(own.filter(({ name }) => PAINTING.has(name)));
  const tasks = outermost(own.filter(({ name }) => name === "RunTask")).filter(
    (task) => endOf(task) >= began.ts && task.ts <= ended.ts,
  );
  const [first, last] = [tasks[0], tasks.at(-1)];
  if (!first || !last) throw new Error("The trace holds none of the page's tasks.");

  const frameAt = (time: number): number => Math.floor((time - first.ts) / FRAME);
  const frames = Array.from({ length: frameAt(endOf(last)) + 1 }, () => ({ work: 0, painting: 0 }));
  const drawn = own.filter(({ name, ts }) => name === "FireAnimationFrame" && ts > began.ts);
  const firstDrawn = Math.min(...drawn.map(({ ts }) => ts));
  const swallowed = new Set<number>();
  let [total, startUp] = [0, 0];
  for (const task of tasks) {
    const inside = paints.filter(({ ts }) => ts >= task.ts && ts < endOf(task));
    const painting = inside.reduce((sum, { dur = 0 }) => sum + dur, 0) / 1000;
    const work = (task.dur ?? 0) / 1000 - painting;
    const start = frameAt(task.ts);
    const frame = frames[start];
    if (frame) frames[start] = { work: frame.work + work, painting: frame.painting + painting };
    for (let next = start + 1; next < frameAt(endOf(task)); next++) swallowed.add(next);
    total += work;
    if (task.ts <= firstDrawn) startUp = total;
  }
  return {
    frames: frames.filter((_, index) => !swallowed.has(index)),
    swallowed: swallowed.size,
    work: total,
    startUp,
  };
}
