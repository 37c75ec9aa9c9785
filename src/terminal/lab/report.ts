import { listed } from "../../core/index.ts";
import { dollars, TABLES } from "../../craps/index.ts";
import {
  type Answer,
  type Bins,
  binsOf,
  chanceText,
  costText,
  LAB_DEFAULTS,
  type LabRequest,
  lengthText,
  type Measure,
  methodText,
  OUTCOME_MEASURES,
  pathMeasures,
  readStrategy,
} from "../../lab/index.ts";
import { tableSummary } from "../craps/help.ts";
import { columns, PAGE_WIDTH, wrap } from "../layout.ts";
import { type Style, widthOf } from "../style.ts";

const BAR_WIDTH = 40;
const PARTS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

function labelOf(bin: number, { starts, width }: Bins): string {
  const low = starts[bin] ?? 0;
  const high = low + width - 1;
  if (starts.length === 1) return "any";
  if (bin === starts.length - 1) return `${dollars(low)} and up`;
  if (bin === 0 && low > 0) return `up to ${dollars(high)}`;
  return width === 1 ? dollars(low) : `${dollars(low)} to ${dollars(high)}`;
}

function bar(share: number): string {
  const eighths = Math.round(8 * BAR_WIDTH * share);
  return "█".repeat(eighths >> 3) + (PARTS[eighths % 8] ?? "");
}

/** `tallest` is the chance that fills a bar. Bins from the bankroll up are coloured as gains. */
function histogramLines(
  chances: readonly number[],
  bins: Bins,
  scale: { tallest: number; bankroll: number },
  { good, bad }: Style,
): string[] {
  const rows = chances.map((chance, bin) => {
    const paint = (bins.starts[bin] ?? 0) + bins.width > scale.bankroll ? good : bad;
    return [labelOf(bin, bins), chanceText(chance), paint(bar(chance / scale.tallest))];
  });
  return columns(rows, ["right", "right", "left"]);
}

const NAME_WIDTH = 22;

export function shortName(name: string): string {
  const letters = Array.from(name);
  return letters.length > NAME_WIDTH ? `${letters.slice(0, NAME_WIDTH - 1).join("")}…` : name;
}

export function conditionLines(request: LabRequest): string[] {
  const {
    bankroll = LAB_DEFAULTS.bankroll,
    unit = LAB_DEFAULTS.unit,
    rules = TABLES.casino,
  } = request;
  const units = request.strategies.map(({ text }) => {
    const read = readStrategy(text, request);
    return (read.ok && read.value.ownUnit) || unit;
  });
  const [first = unit] = units;
  const which = units.every((each) => each === first)
    ? `a ${dollars(first)} unit`
    : `units of ${listed(
        units.map((each) => dollars(each)),
        "and",
      )}, in that order`;
  return wrap(`${dollars(bankroll)} with ${which}. ${tableSummary(rules)}`);
}

/** A column for each strategy after a column of labels, in as many tables as the page needs. */
export function sideBySide(
  labels: readonly string[],
  cells: readonly (readonly string[])[],
): string[] {
  const table = (group: readonly (readonly string[])[]): string[] =>
    columns(
      labels.map((label, row) => [label, ...group.map((column) => column[row] ?? "")]),
      ["left", ...group.map(() => "right" as const)],
    );
  const fits = (count: number): boolean =>
    table(cells.slice(0, count)).every((line) => widthOf(line) <= PAGE_WIDTH);
  let count = cells.length;
  while (count > 1 && !fits(count)) count--;
  const rest = count < cells.length ? ["", ...sideBySide(labels, cells.slice(count))] : [];
  return [...table(cells.slice(0, count)), ...rest];
}

function tableLines(answers: readonly Answer[], risk: number, { strong }: Style): string[] {
  const measures: Measure[] = [
    { label: "", text: ({ strategy }) => strong(shortName(strategy)) },
    { label: "Session", text: ({ length }) => lengthText(length) },
    {
      label: strong("At the end"),
      text: ({ method }) => strong(method === "exact" ? "exact" : "sampled"),
    },
    ...OUTCOME_MEASURES.map(({ label, text }) => ({ label: `  ${label}`, text })),
    { label: strong("On the way"), text: () => strong("sampled") },
    ...pathMeasures(risk).map(({ label, text }) => ({ label: `  ${label}`, text })),
  ];
  return sideBySide(
    measures.map(({ label }) => label),
    answers.map((answer) => measures.map(({ text }) => text(answer))),
  );
}

function legend({ unit = LAB_DEFAULTS.unit }: LabRequest): string {
  return `± is a 95% interval. Bust is ending below ${dollars(unit)}. The bankroll for a risk covers every bet in all but that share of sessions.`;
}

export function reportLines(
  answers: readonly Answer[],
  request: LabRequest,
  style: Style,
): string[] {
  const { bankroll = LAB_DEFAULTS.bankroll, risk = LAB_DEFAULTS.risk } = request;
  const distributions = answers.map(({ distribution }) => distribution);
  const bins = binsOf(distributions, { most: 14, widths: [1, 2, 5], tail: 0.01, foldsTails: true });
  const { chances } = bins;
  const scale = { tallest: Math.max(...chances.flat()), bankroll };
  const details = answers.flatMap((answer, at) => [
    "",
    style.strong(`${shortName(answer.strategy)}: final money`),
    ...histogramLines(chances[at] ?? [], bins, scale, style),
    ...wrap(`${methodText(answer)} ${costText(answer)}`.trimEnd()).map(style.quiet),
    ...answer.notes.flatMap((note) => wrap(note)).map(style.accent),
  ]);
  return [
    ...conditionLines(request),
    ...details,
    "",
    ...tableLines(answers, risk, style),
    "",
    ...wrap(legend(request)).map(style.quiet),
  ];
}
