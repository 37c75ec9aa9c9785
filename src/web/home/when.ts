const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** "5 minutes ago" for recent times, and the date for the rest. */
export function when(time: number, now: number = Date.now()): string {
  const age = now - time;
  const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (age < MINUTE_MS) return "just now";
  if (age < HOUR_MS) return relative.format(-Math.floor(age / MINUTE_MS), "minute");
  if (age < DAY_MS) return relative.format(-Math.floor(age / HOUR_MS), "hour");
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}
