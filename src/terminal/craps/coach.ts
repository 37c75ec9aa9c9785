// What bets cost, what a roll would do, and how much of a result was luck.
import type { Seat } from "../../core/index.ts";
import {
  checkOpen,
  costText,
  CourseTracker,
  craps,
  describeQuote,
  dollars,
  HandTracker,
  outlook,
  quote,
  signedDollars,
  totalOf,
  type Course,
  type CrapsEvent,
  type Hand,
  type BetPosition,
  type Spot,
} from "../../craps/index.ts";
import { seatsAt, type NumberedEntry, type TableView } from "../../host/api/index.ts";
import { columns } from "../layout.ts";
import { namesAt } from "./narration.ts";
import { paragraph, type OutputOptions } from "./screen.ts";

const HANDS_SHOWN = 10;

/** The coach speaks once of each price, and only if asked to. */
export interface CoachNotes {
  wanted: boolean;
  readonly given: Set<string>;
}

/** Whether a bet can only be cut now. It has been priced already, as it was made. */
function isUnderWay(position: BetPosition, spot: Spot): boolean {
  return checkOpen(position, spot) !== undefined;
}

/** A note on each bet that some events make or change, unless one of its kind and edge has had it. */
export function notesOn(
  events: readonly CrapsEvent[],
  position: BetPosition,
  notes: CoachNotes,
): string[] {
  if (!notes.wanted) return [];
  return events.flatMap((event) => {
    if (event.type !== "staked" || event.to === 0 || isUnderWay(position, event.spot)) return [];
    const priced = quote(position, event.spot, event.to);
    const key = `${event.spot.kind} ${priced.edge.numerator}/${priced.edge.denominator}`;
    if (notes.given.has(key)) return [];
    notes.given.add(key);
    return `Coach: ${describeQuote(priced)}`;
  });
}

/** What each total would win or lose with the chips now on the table. */
export function outlookLines(output: OutputOptions, position: BetPosition): string[] {
  const prospects = outlook(position).filter(({ net }) => net !== 0);
  if (prospects.length === 0)
    return paragraph(output, "The next roll can't win or lose you anything.");
  const rest = prospects.reduce((left, { ways }) => left - ways, 36);
  const closing = rest > 0 ? [`The other ${rest} in 36 win and lose nothing.`] : [];
  const rows = prospects.map(({ label, ways, net }) => {
    const outcome = `${net > 0 ? "wins" : "loses"} ${dollars(Math.abs(net))}`;
    if (output.plain) return [`${label} ${outcome}, ${ways} in 36.`];
    const { good, bad, quiet } = output.style;
    return [
      `  ${label}`,
      (net > 0 ? good : bad)(outcome),
      quiet(`${ways} in 36`),
      quiet("▪".repeat(ways)),
    ];
  });
  return ["On the next roll:", ...columns(rows, output.plain ? [] : ["right"]), ...closing];
}

/** One shooter's rolls, and what they came to. */
function handText({ rolls, net, sevenedOut }: Hand, shooter: string): string {
  const totals = rolls.map(({ dice }) => totalOf(dice)).join(" ");
  return `${shooter}: ${totals}${sevenedOut ? " out" : ""} (${signedDollars(net)})`;
}

/** A result, split into the bets' cost and luck. */
export function reviewText({ wagered, net, cost, luck, abandoned }: Course): string {
  const givenUp =
    abandoned > 0
      ? ` You gave up ${dollars(abandoned)} in bets to start afresh, so your result here is ${signedDollars(net)}.`
      : "";
  if (wagered === 0) return `None of your bets has been decided yet.${givenUp}`;
  const result = `${dollars(wagered)} of your bets here have been decided, for ${signedDollars(net + abandoned)}.`;
  const average = `On average they would ${cost < 0 ? "gain" : "cost"} ${costText(cost)}`;
  return `${result} ${average}; the rest is ${costText(luck)} of ${luck < 0 ? "bad" : "good"} luck.${givenUp}`;
}

/** A seat's course and hands, with the number of the entry at which each hand began. */
function replay(
  { setup }: TableView<"craps">,
  entries: readonly NumberedEntry<"craps">[],
  seat: Seat,
): { course: Course; hands: readonly Hand[]; firstEntries: Map<Hand | undefined, number> } {
  const [courses, hands] = [new CourseTracker(setup.rules, seat), new HandTracker(seat)];
  const firstEntries = new Map<Hand | undefined, number>();
  let state = craps.start(setup);
  for (const entry of entries) {
    const step = craps.apply(state, entry);
    state = step.state;
    courses.add(step.events);
    const hand = hands.add(step.events).hands.at(-1);
    if (!firstEntries.has(hand)) firstEntries.set(hand, entry.number);
  }
  return { course: courses.course, hands: hands.hands, firstEntries };
}

/** The latest hands, each under the name of whoever shot it, and then the result at this table. */
export function historyText(
  view: TableView<"craps">,
  entries: readonly NumberedEntry<"craps">[],
  seat: Seat,
): string[] {
  const { course, hands, firstEntries } = replay(view, entries, seat);
  if (hands.length === 0 && course.abandoned === 0)
    return ["The dice haven't rolled since you sat down."];
  const lines = hands.slice(-HANDS_SHOWN).map((hand) => {
    const seats = seatsAt(view, firstEntries.get(hand) ?? Infinity);
    return handText(hand, namesAt({ ...view, seats }, seat)(hand.shooter));
  });
  const isCut = hands.length > HANDS_SHOWN;
  const heading = isCut ? `The last ${HANDS_SHOWN} of ${hands.length} hands:` : "Rolls by shooter:";
  return [heading, ...lines, reviewText(course)];
}
