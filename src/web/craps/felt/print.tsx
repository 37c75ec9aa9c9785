// The lettering of each area. What a bet pays is always asked of the rules.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  betTitle,
  CATALOGUE,
  hopFaces,
  limitsText,
  oddsLimitText,
  paysText,
  type BetKind,
  type Dice,
  type Spot,
  type TableRules,
} from "../../../craps/index.ts";
import type { BetArea, MatName, FeltLayout } from "../layout/areas.ts";
import { atBox } from "../layout/geometry.ts";
import { DicePair } from "../pieces/dice.tsx";
import "./print.css";

interface PrintProps {
  readonly area: BetArea;
  readonly spot: Spot;
  readonly rules: TableRules;
  /** A side bet's numbers so far. */
  readonly marks: readonly number[] | undefined;
}

const PROPOSITION_DICE: Partial<Record<BetKind, Dice>> = {
  two: [1, 1],
  three: [1, 2],
  eleven: [5, 6],
  twelve: [6, 6],
};

const SHORT_NAMES: Partial<Record<BetKind, string>> = {
  "place-to-lose": "Lose",
  "c-and-e": "C & E",
  "any-seven": "Seven",
  "any-craps": "Craps",
  "horn-high": "High",
  fire: "Fire",
};

/** Spelt out, so that a player across the table can't take one for the other. */
const SPELT = new Map([
  [6, "Six"],
  [9, "Nine"],
]);

function diceOf({ kind, number }: Spot): Dice | undefined {
  if (number === undefined) return PROPOSITION_DICE[kind];
  if (kind === "hop") return hopFaces(number);
  return kind === "hard" ? [number / 2, number / 2] : undefined;
}

function Field({ rules }: { rules: TableRules }): JSX.Element {
  const extra = (total: number, pays: number): JSX.Element => (
    <span class="print">
      <span class="print-ring">{total}</span>
      <span class="print-pays">{pays}:1</span>
    </span>
  );
  return (
    <span class="print-field">
      {extra(2, rules.field.two)}
      <span class="print">
        <span class="print-field-numbers">3 · 4 · 9 · 10 · 11</span>
        <span class="print-field-name">Field</span>
      </span>
      {extra(12, rules.field.twelve)}
    </span>
  );
}

/** A bet with several prices prints its parts, or its top price. The coach gives them all. */
function priceLine(rules: TableRules, spot: Spot): string {
  const { parts = 1 } = CATALOGUE[spot.kind];
  if (parts > 1) return `${parts} parts`;
  const [top, ...lower] = paysText(rules, spot).split(" ").toReversed();
  return `${lower.length > 0 ? "to " : ""}${top}`;
}

/** A centre bet, or any other whose name or dice stand over its price. */
function Priced({ area, spot, rules, marks }: PrintProps): JSX.Element {
  const dice = diceOf(spot);
  const short = SHORT_NAMES[spot.kind];
  const name = short && area.box.width < 180 ? `${short} ${spot.number ?? ""}` : betTitle(spot);
  const isRed = spot.kind === "any-seven" || spot.kind === "any-craps";
  const price = useMemo(() => priceLine(rules, spot), [rules, spot]);
  return (
    <span class={`print print-small ${isRed ? "print-red" : ""}`}>
      {dice ? <DicePair dice={dice} /> : <span class="print-name">{name}</span>}
      <span class="print-pays">
        {spot.kind === "hard" && area.box.width < 120 && "Hard "}
        {price}
      </span>
      {marks && area.box.width > 200 && <span class="print-note">Made: {marks.join(" · ")}</span>}
    </span>
  );
}

function Lettering(props: PrintProps): JSX.Element {
  const { area, spot, rules } = props;
  const bar = <DicePair dice={[rules.bar / 2, rules.bar / 2]} />;
  if (area.style === "apron") return <span class="print-note">Odds</span>;
  if (area.style === "strip")
    return <span class="print-note">{SHORT_NAMES[spot.kind] ?? spot.kind}</span>;
  if (area.style === "numeral") {
    const word = SPELT.get(spot.number ?? 0);
    return (
      <span class="print-numeral" style={{ "--room": area.box.width }}>
        {word ? <span class="print-word">{word}</span> : spot.number}
      </span>
    );
  }
  switch (spot.kind) {
    case "pass":
      return <span class="print-pass">Pass line</span>;
    case "dont-pass":
      return (
        <span class="print-line print-dont">
          Don’t pass <span class="print-line print-bar">bar {bar}</span>
        </span>
      );
    case "dont-come":
      return (
        <span class="print print-name print-dont-come">
          <span>Don’t</span>
          <span>come</span>
          <span class="print-line">bar {bar}</span>
        </span>
      );
    case "come":
      return <span class="print-come">Come</span>;
    case "field":
      return <Field rules={rules} />;
    default:
      return <Priced {...props} />;
  }
}

export function Print(props: PrintProps): JSX.Element {
  return (
    <span class="print" aria-hidden="true">
      <Lettering {...props} />
    </span>
  );
}

const DOOR_LINES: Record<MatName, [string, string]> = {
  numbers: ["Buy", "lay, put"],
  hops: ["Hops", "horns"],
  side: ["Side", "bets"],
};

export function MatTabPrint({ mat }: { mat: MatName }): JSX.Element {
  const [first, second] = DOOR_LINES[mat];
  return (
    <span class="print print-mat-tab" aria-hidden="true">
      <span class="print-name">{first}</span>
      <span class="print-pays">{second} ›</span>
    </span>
  );
}

const HEADING = 24;

function limits(rules: TableRules): string {
  return rules.odds === 0 ? limitsText(rules) : `${limitsText(rules)} · ${oddsLimitText(rules)}`;
}

/** The paint that belongs to no one area: the lines between them, headings and the table's limits. */
export function Lines({ layout, rules }: { layout: FeltLayout; rules: TableRules }): JSX.Element {
  const { width, height, areas, frames, placard } = layout;
  const faint = rules.layout === "classic" ? "felt-lines-faint" : "";
  return (
    <div aria-hidden="true">
      <svg
        class={`felt-lines ${faint}`}
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="none"
      >
        {areas.map(
          ({ box, bend, style }, at) => !bend && style !== "apron" && <rect key={at} {...box} />,
        )}
        {frames.map(({ box }, at) => (
          <rect key={at} class="felt-frame" {...box} />
        ))}
      </svg>
      {frames.map(
        ({ box, heading }) =>
          heading && (
            <span
              key={heading}
              class={`felt-caption ${faint}`}
              style={atBox({ ...box, y: box.y - HEADING, height: HEADING })}
            >
              {heading}
            </span>
          ),
      )}
      {placard && (
        <span class="felt-caption" style={atBox(placard)}>
          Parlour <small>{limits(rules)}</small>
        </span>
      )}
    </div>
  );
}
