// The results sheet: how much was the bets' cost and how much luck, and the rolls by shooter.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../core/index.ts";
import {
  costText,
  dealerCall,
  dollars,
  signedDollars,
  totalOf,
  type Course,
  type Hand,
  type Rolled,
} from "../../../craps/index.ts";
import { Chart, type Plot } from "../../shell/chart.tsx";
import { Problem } from "../sheets/tables.tsx";
import { namesAt } from "../table/commentary.ts";
import type { CrapsController } from "../table/controller.ts";
import { chartPoints, ResultsTracker } from "./results-tracker.ts";
import "./results.css";

const HANDS_AT_A_TIME = 20;
/** Longer than any hand of fair dice, but a player's own dice can go on for ever. */
const MOST_ROLLS_SHOWN = 200;

/** A table's tracker outlasts the sheet, so opening it again fetches nothing. */
const trackers = new WeakMap<CrapsController, ResultsTracker>();

function trackerOf(controller: CrapsController): ResultsTracker {
  const known = trackers.get(controller);
  const seat = controller.seat.value;
  if (known && known.seat === seat && known.status.value !== "stale") return known;
  known?.stop();
  const tracker = new ResultsTracker(controller.table, seat);
  trackers.set(controller, tracker);
  return tracker;
}

function plotOf(course: Course): Plot {
  const points = chartPoints(course);
  return {
    data: [
      // New money shares its roll with the point before, and uPlot needs each x to be greater.
      points.map(({ roll }, at) => roll + at * 1e-9),
      points.map(({ total }) => total),
      points.map(({ expected }) => expected),
    ],
    series: [
      { stroke: "--brass-bright", width: 2 },
      { stroke: "--ink", width: 1.5, dash: [5, 5] },
    ],
    bands: [
      { series: [1, 2], fill: "rgb(147 216 164 / 18%)" },
      { series: [2, 1], fill: "rgb(255 161 148 / 16%)" },
    ],
    xLabel: String,
    yLabel: dollars,
    hasWholeY: true,
  };
}

/** The bankroll by roll, beside its expected course. The gap between them is luck. */
function BankrollChart({ course }: { course: Course }): JSX.Element {
  const { points } = course;
  // The tracker's array grows in place, but its last point is a new object whenever it changes.
  const plot = useMemo(() => plotOf(course), [points.at(-1)]);
  const [first, last] = [points[0], points.at(-1)].map((point) => dollars(point?.total ?? 0));
  return (
    <Chart
      plot={plot}
      summary={`Your money by roll, from ${first} to ${last}`}
      class="results-chart"
    >
      <figcaption class="row small soft results-key">
        <span>Your money, by roll</span>
        <span>Its expected course</span>
      </figcaption>
    </Chart>
  );
}

const signedCents = (amount: number): string =>
  amount === 0 ? "$0" : `${amount < 0 ? "-" : "+"}${costText(amount)}`;

function CostAndLuck({ course }: { course: Course }): JSX.Element {
  const figures = {
    Result: signedDollars(course.net),
    "Cost of the bets": signedCents(-course.cost),
    Luck: signedCents(course.luck),
    ...(course.abandoned > 0 && { "Bets given up": signedDollars(-course.abandoned) }),
  };
  return (
    <>
      <dl class="quote-figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <BankrollChart course={course} />
      <p class="small soft">
        Bets of {dollars(course.wagered)} have been decided. Their cost is the house’s edge on them,
        and it only adds up. The rest is luck, which has no memory and no direction.
      </p>
    </>
  );
}

function rollKind({ dice, point, nextPoint }: Rolled): string {
  if (point === nextPoint) return "";
  return point === null ? "roll-point" : totalOf(dice) === point ? "roll-made" : "roll-out";
}

function HandRow({ hand, name }: { hand: Hand; name: string }): JSX.Element {
  return (
    <li>
      <p class="small">
        <b>{name}</b> · {counted(hand.rolls.length, "roll")} · {counted(hand.pointsMade, "point")}{" "}
        made
        {hand.net !== 0 && <b class={hand.net > 0 ? "good" : "bad"}>{signedDollars(hand.net)}</b>}
      </p>
      <p class="results-rolls">
        {hand.rolls.slice(-MOST_ROLLS_SHOWN).map((roll, at) => (
          <span
            key={at}
            class={rollKind(roll)}
            title={`${roll.dice.join("-")}: ${dealerCall(roll)}`}
          >
            {totalOf(roll.dice)}{" "}
          </span>
        ))}
      </p>
    </li>
  );
}

export default function Results({ controller }: { controller: CrapsController }): JSX.Element {
  const view = controller.presenter.view.value;
  const results = trackerOf(controller);
  const status = results.status.value;
  const [shown, setShown] = useState(HANDS_AT_A_TIME);
  if (typeof status === "object") {
    return (
      <>
        <Problem text={status.message} />
        <button type="button" class="button" onClick={() => void results.load()}>
          Try again
        </button>
      </>
    );
  }
  if (status !== "ready") return <p class="soft">Counting up…</p>;
  const { course, hands } = results;
  if (hands.length === 0 && !course?.abandoned)
    return <p class="soft">The dice haven’t rolled since you sat down.</p>;
  const shooterOf = (hand: Hand): string =>
    namesAt({ ...view, seats: results.seatsDuring(hand) })(hand.shooter);
  return (
    <>
      {course && <CostAndLuck course={course} />}
      <h3>By shooter, latest first</h3>
      <ol class="results-hands">
        {hands
          .slice(-shown)
          .toReversed()
          .map((hand, at) => (
            <HandRow key={at} hand={hand} name={shooterOf(hand)} />
          ))}
      </ol>
      <p class="small soft">
        A ring marks a new point, a filled ring a point made, and a square the seven-out.
      </p>
      {hands.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + HANDS_AT_A_TIME)}>
          Earlier shooters
        </button>
      )}
    </>
  );
}
