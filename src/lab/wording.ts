import { dollars } from "../craps/index.ts";
import type { Answer, AnswerFigure } from "./answer.ts";
import { type SessionLength, withCommas } from "./request.ts";

// How answers read, in the terminal and on the page alike.

/** "22.77%". A chance that is tiny, or all but certain, never reads as none or all. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.00005) return "<0.01%";
  if (chance < 1 - 1e-9 && chance >= 0.99995) return ">99.99%";
  return `${(100 * chance).toFixed(2)}%`.replace(/^(0|100)\.00/, "$1");
}

/** "$1,298.12". */
export function centsText(amount: number): string {
  const cents = Math.round(Math.abs(amount) * 100);
  const sign = amount < 0 && cents > 0 ? "-" : "";
  return `${sign}${dollars(Math.floor(cents / 100))}.${String(cents % 100).padStart(2, "0")}`;
}

function marginOf({ value, interval }: AnswerFigure): number | undefined {
  return interval && Math.max(value - interval[0], interval[1] - value);
}

/** A margin that is only the arithmetic's rounding. */
const NO_MARGIN = 1e-6;

function withMargin(text: string, margin: number | undefined, places: number): string {
  if (!margin || margin < NO_MARGIN) return text;
  const step = 10 ** -places;
  return `${text} ±${(Math.ceil(margin / step - 1e-9) * step).toFixed(places)}`;
}

/** "22.77%", or if it is sampled, "22.77% ±0.09". */
export function chanceFigure(figure: AnswerFigure): string {
  const margin = marginOf(figure);
  return withMargin(chanceText(figure.value), margin && 100 * margin, 2);
}

/** "$295.69", or if it is sampled, "$295.69 ±0.51". */
export function moneyFigure(figure: AnswerFigure): string {
  return withMargin(centsText(figure.value), marginOf(figure), 2);
}

/** "$535 ±10". */
export function dollarFigure(figure: AnswerFigure): string {
  return withMargin(dollars(figure.value), marginOf(figure), 0);
}

/** "120 rolls", "1 shooter, played out". */
export function lengthText({ count, of, playOut }: SessionLength): string {
  return `${withCommas(count)} ${count === 1 ? of.slice(0, -1) : of}${playOut ? ", played out" : ""}`;
}

/** A sentence that says how an answer was found. */
export function methodText({ method, path, dropped }: Answer): string {
  const sessions = `${withCommas(path.sessions)} session${path.sessions === 1 ? "" : "s"}`;
  if (method === "simulate") return `Sampled from ${sessions}.`;
  const left =
    dropped > 1e-12
      ? `, but for outcomes too rare to follow (1 in ${withCommas(Number((1 / dropped).toPrecision(1)))} in all)`
      : "";
  return `Exact${left}. What happens on the way is sampled from ${sessions}.`;
}

const HALF_CENT = 0.005;

/** Sentences that square the cost with the mean final money and the amount wagered beside it. */
export function costText({ method, liveBets: { worth, riding } }: Answer): string {
  const sentences = [];
  if (Math.abs(worth) >= HALF_CENT) {
    const difference = `${centsText(Math.abs(worth))} ${worth < 0 ? "less" : "more"}`;
    sentences.push(
      `The final money counts bets still up at face value. The cost counts what they are worth, which is ${difference} on average.`,
    );
  }
  if (riding >= HALF_CENT) {
    sentences.push(`The cost per $100 also counts the ${centsText(riding)} that is still riding.`);
  }
  if (method === "simulate") {
    sentences.push(
      "The cost adds up what each roll was expected to lose, so luck moves it far less than it moves the mean final money.",
    );
  }
  return sentences.join(" ");
}

export interface Measure {
  readonly label: string;
  readonly text: (answer: Answer) => string;
}

/** What a session comes to: exact, if the answer is. */
export const OUTCOME_MEASURES: readonly Measure[] = [
  { label: "Goes bust", text: ({ bust }) => chanceFigure(bust) },
  { label: "Leaves ahead", text: ({ ahead }) => chanceFigure(ahead) },
  { label: "Stops at a goal or limit", text: ({ stopped }) => chanceFigure(stopped) },
  { label: "Mean final money", text: ({ mean }) => moneyFigure(mean) },
  { label: "Worst 5% end at or under", text: ({ percentiles }) => dollars(percentiles.p5) },
  { label: "Lower quartile", text: ({ percentiles }) => dollars(percentiles.p25) },
  { label: "Median", text: ({ percentiles }) => dollars(percentiles.p50) },
  { label: "Upper quartile", text: ({ percentiles }) => dollars(percentiles.p75) },
  { label: "Best 5% end at or over", text: ({ percentiles }) => dollars(percentiles.p95) },
  { label: "Mean amount wagered", text: ({ wagered }) => moneyFigure(wagered) },
  { label: "Mean cost", text: ({ cost }) => moneyFigure(cost) },
  {
    label: "Cost per $100 wagered",
    text: ({ costPer100, wagered, liveBets }) =>
      wagered.value + liveBets.riding > 0 ? moneyFigure(costPer100) : "-",
  },
];

/** The median of fewer sessions than this is mostly luck. */
const FEWEST_BUSTS = 20;

/** What happens on the way, which is always sampled. */
export function pathMeasures(risk: number): Measure[] {
  const bustText = ({ path: { busts, timeToBust }, length }: Answer): string => {
    if (!timeToBust) return "-";
    if (busts < FEWEST_BUSTS) return "too few busts";
    return lengthText({ ...length, count: timeToBust.p50, playOut: false });
  };
  const neededText = ({ path }: Answer): string => {
    const needed = path.needed.find((each) => each.risk === risk);
    return needed ? dollarFigure(needed.bankroll) : "-";
  };
  return [
    { label: "Mean deepest dip", text: ({ path }) => moneyFigure(path.dip.mean) },
    { label: "Worst 5% dip at least", text: ({ path }) => dollars(path.dip.p95) },
    { label: "Mean highest gain", text: ({ path }) => moneyFigure(path.peak.mean) },
    { label: "Median time to bust", text: bustText },
    { label: `Bankroll for ${Number((100 * risk).toFixed(3))}% risk`, text: neededText },
  ];
}
