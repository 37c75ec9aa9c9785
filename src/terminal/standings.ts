// `parlour standings`: the table for a file of results.
import { printable } from "../core/index.ts";
import { MAX_RESULTS_BYTES, readResults, tableOfResults } from "../protocol/results/index.ts";
import type { RankingRow } from "../tournament/index.ts";
import { english } from "../words/index.ts";
import { orFail } from "./failure.ts";
import { columns } from "./layout.ts";
import { readUserFile } from "./read-file.ts";
import { createStyle } from "./style.ts";

const HEADINGS = ["Place", "Name", "Played", "Points", "Buchholz", "Net", "Scored", "Ahead on"];
const TIE_BREAKS: Partial<Record<NonNullable<RankingRow["aheadOn"]>, string>> = {
  buchholz: "Buchholz",
  net: "net",
  scored: "scored",
  final: "the final",
};

/** A terminal that lays out Urdu would otherwise draw the figures after a name to its left. */
function leftToRight(name: string): string {
  return /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(name) ? `${name}\u200e` : name;
}

function tableLines(rows: readonly RankingRow[], names: readonly string[]): string[] {
  const cells = rows.map((row, at) => {
    const isShared = [rows[at - 1], rows[at + 1]].some((next) => next?.place === row.place);
    return [
      `${row.place}${isShared ? "=" : " "}`,
      leftToRight(names[row.entrant] ?? ""),
      ...[row.played, row.points, row.buchholz].map(String),
      row.net > 0 ? `+${row.net}` : String(row.net),
      String(row.scored),
      (row.aheadOn && TIE_BREAKS[row.aheadOn]) ?? "",
    ];
  });
  const alignments = ["right", "left", "right", "right", "right", "right", "right"] as const;
  const [heading = "", ...lines] = columns([HEADINGS, ...cells], alignments);
  return [createStyle().strong(heading), ...lines];
}

export async function printStandings(path: string, json: boolean): Promise<void> {
  const text = await readUserFile(path, "results file", MAX_RESULTS_BYTES);
  const isWorkbook = !text.ok && text.error.code === "not-text" && /\.(?:xls.?|ods)$/i.test(path);
  if (isWorkbook) throw new Error(english({ key: "results-not-csv" }));
  const file = orFail(readResults(orFail(text)));
  const rows = tableOfResults(file);
  const listed = rows.map(({ place, entrant, points, buchholz, net, scored }) => {
    return { place, name: file.names[entrant], points, buchholz, net, scored };
  });
  console.log(json ? JSON.stringify(listed, null, 2) : tableLines(rows, file.names).join("\n"));
  if (file.notes.length > 0) {
    console.error(file.notes.map((note) => printable(english(note))).join("\n"));
  }
}
