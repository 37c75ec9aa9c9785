// A long table in a box that nobody scrolls: as many rows as fit, and then the next.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../language/words.ts";

/** Long enough to find one's name. */
const PAGE_MS = 10_000;
/** More than any screen holds, so that there are enough to measure. */
const MOST_ROWS = 40;

/** Rows differ in height, since names wrap. Those that overflow keep their place, unseen. */
function hideOverflow(box: HTMLElement): number {
  const { bottom } = box.getBoundingClientRect();
  const rows = [...box.querySelectorAll<HTMLElement>("tbody tr")];
  const fitting = rows.filter(
    (row, at) => at === 0 || row.getBoundingClientRect().bottom <= bottom,
  );
  for (const [at, row] of rows.entries())
    row.style.visibility = at < fitting.length ? "" : "hidden";
  return fitting.length;
}

interface TurningPagesProps {
  title: string;
  count: number;
  isPaused: boolean;
  /** Draws a table with these rows, as for `slice`. */
  children: (start: number, end: number) => ComponentChildren;
}

export function TurningPages({ title, count, isPaused, children }: TurningPagesProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [turnedTo, setTurnedTo] = useState(0);
  const [fitting, setFitting] = useState(count);
  const start = turnedTo < count ? turnedTo : 0;
  const end = Math.min(count, start + fitting);
  const next = useRef(0);
  next.current = end < count ? end : 0;
  const hasPages = end - start < count;

  useLayoutEffect(() => {
    const measure = (): void => setFitting(hideOverflow(box.current!));
    measure();
    // The table changes size by itself when a typeface arrives.
    const observer = new ResizeObserver(measure);
    for (const each of [box.current!, ...box.current!.children]) observer.observe(each);
    return () => observer.disconnect();
  });
  useEffect(() => {
    if (isPaused || !hasPages) return undefined;
    const timer = setInterval(() => setTurnedTo(next.current), PAGE_MS);
    return () => clearInterval(timer);
  }, [isPaused, hasPages]);

  return (
    <section class="tv-panel">
      <header>
        <h2>{title}</h2>
        {hasPages && <p class="soft">{t("hall-rows", { first: start + 1, last: end, count })}</p>}
      </header>
      <div ref={box} key={start} class="tv-rows">
        {children(start, start + MOST_ROWS)}
      </div>
    </section>
  );
}

/** The same table whole, for a screen that is scrolled by hand. */
export function WholePage({ title, count, children }: TurningPagesProps): JSX.Element {
  return (
    <section class="tv-panel">
      <h2>{title}</h2>
      {children(0, count)}
    </section>
  );
}
