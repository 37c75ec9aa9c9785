// Calendar days and the daily puzzle's streak. It holds no puzzles, so any page may load it.

/** A date on the player's own calendar, as "YYYY-MM-DD". */
export type CalendarDay = string;

/** What is needed of a `Date`. The caller owns the clock. */
interface LocalDate {
  getFullYear(): number;
  getMonth(): number;
  getDate(): number;
}

export function calendarDayOf(date: LocalDate): CalendarDay {
  const padded = (count: number, digits: number): string => String(count).padStart(digits, "0");
  return `${padded(date.getFullYear(), 4)}-${padded(date.getMonth() + 1, 2)}-${padded(date.getDate(), 2)}`;
}

/** Days from 1 March of the year 0 to 1 January 1970. */
const EPOCH = 719_468;

/** Days since 1 January 1970. It counts dates, not hours, so a clock change can't upset it. */
export function dayNumberOf(day: CalendarDay): number {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  // Years are counted from March, so that a leap day comes last.
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const sinceMarch = Math.floor((153 * ((month + 9) % 12) + 2) / 5) + date - 1;
  return 365 * years + leapDays + sinceMarch - EPOCH;
}

export interface DailyStreak {
  /** Days in a row whose puzzle was solved, up to today or, while today's waits, yesterday. */
  readonly days: number;
  readonly isTodaySolved: boolean;
}

export function dailyStreak(solvedDays: readonly CalendarDay[], today: CalendarDay): DailyStreak {
  const solved = new Set(solvedDays.map(dayNumberOf));
  const isTodaySolved = solved.has(dayNumberOf(today));
  const last = dayNumberOf(today) - (isTodaySolved ? 0 : 1);
  let days = 0;
  while (solved.has(last - days)) days++;
  return { days, isTodaySolved };
}

/** The most days in a row that there have ever been. */
export function bestStreak(solvedDays: readonly CalendarDay[]): number {
  const runs = new Map<number, number>();
  for (const day of solvedDays.toSorted().map(dayNumberOf)) {
    runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  }
  return Math.max(0, ...runs.values());
}
