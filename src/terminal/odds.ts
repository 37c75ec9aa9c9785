// `parlour odds`: what every bet at a table pays and costs.
import {
  betWords,
  CATALOGUE,
  fractionText,
  hopFaces,
  isPair,
  oddsTable,
  percentText,
  type OddsRow,
  type TableRules,
} from "../craps/index.ts";
import { tableSummary } from "./craps/help.ts";
import { orFail } from "./failure.ts";
import { columns, wrap } from "./layout.ts";
import { createStyle, type Style } from "./style.ts";
import { resolveTable } from "./table-option.ts";

/** Longer pays and fractions, such as the horn's and the fire bet's, go on a line of their own. */
const CELL_WIDTH = 12;

const LEGEND =
  "The edge is the average loss for each dollar put up, once for each time that the bet is decided " +
  "(a push counts), or for each roll that it works. Stakes are taken to be paid in full, with no " +
  "rounding. --json gives every figure as an exact fraction.";

function oddsJson(rules: TableRules): string {
  const rows = oddsTable(rules).map(({ kind, number, pays, chance, edge, edgePerRoll, rolls }) => ({
    bet: kind,
    number,
    faces: kind === "hop" && number ? hopFaces(number) : undefined,
    edge: fractionText(edge),
    edgePerRoll: fractionText(edgePerRoll),
    pays,
    chance: fractionText(chance),
    rolls: fractionText(rolls),
  }));
  return JSON.stringify(rows);
}

/** The numbers of one bet that have the same figures, such as place 6 and place 8. */
function alike(rows: readonly OddsRow[]): OddsRow[][] {
  const groups = new Map<string, OddsRow[]>();
  for (const row of rows) {
    const key = [row.kind, row.pays, fractionText(row.edge), fractionText(row.edgePerRoll)].join();
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()];
}

function labelOf(first: OddsRow, group: readonly OddsRow[]): string {
  if (first.kind === "hop")
    return isPair(hopFaces(first.number ?? 0)) ? "hop, a pair" : "hop, no pair";
  return [betWords(first), ...group.slice(1).map(({ number }) => number)].join(", ");
}

function cellsOf(row: OddsRow, group: readonly OddsRow[]): { cells: string[]; notes: string[] } {
  const exact = row.edge.numerator === 0n ? "0" : fractionText(row.edge);
  const short = (text: string): string => (text.length > CELL_WIDTH ? "below" : text);
  const percents = [row.chance, row.edge, row.edgePerRoll].map((share) => percentText(share));
  const notes = [`pays ${row.pays}`, `edge ${exact}`].filter(
    (note) => note.length > CELL_WIDTH + 5,
  );
  return { cells: [labelOf(row, group), short(row.pays), ...percents, short(exact)], notes };
}

function oddsLines(rules: TableRules, { strong, quiet }: Style): string[] {
  const entries = alike(oddsTable(rules)).flatMap((group) => {
    const [row] = group;
    return row ? { ...cellsOf(row, group), family: CATALOGUE[row.kind].family } : [];
  });
  const heading = ["Bet", "Pays", "Wins", "Edge", "Per roll", "Exact edge"].map(strong);
  const rows = [heading, ...entries.map(({ cells }) => cells)];
  const [top = "", ...body] = columns(rows, ["left", "right", "right", "right", "right", "right"]);
  const lines = entries.flatMap(({ notes, family }, at) => [
    ...(at > 0 && family !== entries[at - 1]?.family ? [""] : []),
    body[at] ?? "",
    ...notes.map((note) => quiet(`  ${note}`)),
  ]);
  return [tableSummary(rules), "", top, ...lines, "", ...wrap(LEGEND).map(quiet)];
}

export async function printOdds(table: string, asJson: boolean): Promise<void> {
  const rules = orFail(await resolveTable(table));
  console.log(asJson ? oddsJson(rules) : oddsLines(rules, createStyle()).join("\n"));
}
