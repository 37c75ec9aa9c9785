// The columns that the table is not made from. Each is harmless, checked, named in a note, or refused.
import { ok, quoted, type Result } from "../../core/index.ts";
import type { EntrantId } from "../../tournament/index.ts";
import { plain, readScore } from "./cells.ts";
import { type ResultColumns, spellings } from "./columns.ts";
import { type ReadRow, secondScoreColumn } from "./read-row.ts";
import { noteRow, refuseRow, type RowNote } from "./refusals.ts";
import { type Roster, wordsIn } from "./roster.ts";

const SIDE = "(?:player|p)?[12ab]?";

/** What a heading says that its column holds. The first that fits is taken. */
const KINDS = Object.entries({
  harmless:
    "(?:board|bd|table|court|match|game|s|sr|sl|serial)?(?:no|nr|num|number|id)|board|bd|table|court|match|sr|sl|sn|serial|vs?|(?:match|start|end)?(?:date|day|time)|timestamp|start|end|duration|venue|place|location|umpire|referee|marker|scorer|sign|signature|toss|(?:first)?break",
  remark: "notes?|remarks?|comments?|status",
  winner:
    "winners?(?:name)?|winning(?:player|team)|won(?:by)?|win|wl|results?|outcome|विजेता|வெற்றியாளர்|বিজয়ী|ජයග්රාහකයා|فاتح",
  bye: "byes?|rest(?:ing)?",
  loser: "losers?|lostby",
  address: `${SIDE}(?:flat|house|block|wing|club|team|school|class|dept|department|city|phone)(?:no)?${SIDE}`,
  names: ".*(?:player|partner|opponent)s?(?:name)?[\\dabcd]?|names?\\d?|p\\d[ab]?|home|away",
  scores:
    "(?:game|set|leg|g)\\d.*|\\d(?:st|nd|rd)(?:game|set).*|(?!net|total).*scores?[\\dab]?|tiebreak(?:er)?",
}).map(([kind, words]) => ({ kind, pattern: new RegExp(`^(?:${words.normalize()})$`) }));

/** Any other remark may change a result. */
const ROUTINE = /^(?:ok(?:ay)?|done|played|completed?|finished|confirmed|bye|nil|none)?[-_.?: ]*$/;
/** How many of a column's cells are enough to judge it by. */
const SAMPLE = 200;

interface OtherColumn {
  readonly at: number;
  /** Its heading, or its letter. */
  readonly column: string;
  readonly kind: string;
  /** The first rows in which it has something that was not understood. */
  readonly unread: ReadRow[];
}

function kindOf(heading: string): string {
  if (!heading) return "unheaded";
  const words = spellings(heading.normalize());
  if (heading === "#") return "harmless";
  return KINDS.find(({ pattern }) => words.some((word) => pattern.test(word)))?.kind ?? "unknown";
}

function letterOf(at: number): string {
  return (at < 26 ? "" : letterOf(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
}

/** 1 if a cell says that the first side won, -1 for the second, and 0 for a draw. */
function leadIn(cell: string, names: readonly string[], roster: Roster): number | undefined {
  const id = roster.idOf(cell.slice(0, 400).replace(/ (?:won|wins)\b.*|^won by /i, ""));
  const side = names.findIndex((name) => roster.idOf(name) === id);
  if (side >= 0) return side === 0 ? 1 : -1;
  const word = plain(cell);
  if (/^(?:d|drawn?|tied?|(?:½|1.2|0\.5) ?- ?(?:½|1.2|0\.5))$/.test(word)) return 0;
  if (/^(?:w|won|win|white|home|(?:player|team|p) ?[1a])$/.test(word)) return 1;
  if (/^(?:l|lost|loss|black|away|(?:player|team|p) ?[2b])$/.test(word)) return -1;
  const score = readScore(cell);
  return score.is === "pair" ? Math.sign(score.scores[0] - score.scores[1]) : undefined;
}

/** Whether a remark says only that the match was played, or that its winner won. */
function isRoutine(cell: string, { reading }: ReadRow, roster: Roster): boolean {
  if (ROUTINE.test(plain(cell))) return true;
  if (reading.is !== "match" || typeof reading.score !== "object") return false;
  const lead = Math.sign(reading.score[0] - reading.score[1]);
  const saysMore = / (?:won|wins)\b.*\p{L}/isu.test(cell.slice(0, 400));
  return !saysMore && leadIn(cell, reading.names, roster) === lead;
}

/** Many languages change the end of a name in a sentence, so its start is looked for. */
function namesPlayer(cell: string, { reading }: ReadRow): boolean {
  if (reading.is !== "match") return false;
  const words = wordsIn(cell.slice(0, 400));
  return reading.names.flatMap(wordsIn).some((name) => {
    const stem = name.replace(/\p{M}$/u, "");
    return words.some((word) => (name.length > 2 ? word.startsWith(stem) : word === name));
  });
}

function judge({ at, column, kind, unread: rows }: OtherColumn, roster: Roster): Result<RowNote[]> {
  const cellIn = (row: ReadRow): string => row.cells[at]!;
  const [first] = rows;
  if (!first) return ok([]);
  const holding = (is: string): ReadRow[] => rows.filter((row) => readScore(cellIn(row)).is === is);
  const { players, scores } = first.columns;
  // Row numbers, as a program writes them.
  const isSerial = at === 0 && holding("number").length === rows.length;
  if (kind === "unheaded" && isSerial) return ok([]);

  const isOpen = kind === "unheaded" || kind === "unknown" || kind === "bye";
  const isScores = kind === "scores" || (kind === "unheaded" && at > scores[0]);
  // 7:30 under a heading that says nothing of scores is a time.
  const pairs = holding("pair").filter((row) => isScores || (isOpen && !cellIn(row).includes(":")));
  const [scored] = isScores ? [...pairs, ...holding("number")] : pairs;
  if (scored) return refuseRow(scored, "bad-header", "results-more-scores", { column });

  const isPartner = kind === "unheaded" && players.includes(at - 1) && at < scores[0];
  const isNames = kind === "names" || isPartner;
  const named = holding("other").filter((row) => {
    const id = roster.idOf(cellIn(row).slice(0, 400));
    const isPlaying = players.some((it) => roster.idOf(row.cells[it] ?? "") === id);
    return isNames || (isOpen && id !== undefined && !isPlaying);
  });
  if (named.length > rows.length / 2) {
    const key = kind === "bye" ? "results-bye-column" : "results-more-names";
    return refuseRow(named[0]!, "bad-header", key, { column });
  }
  return ok([noteRow(first, "results-unread", { column, cell: quoted(cellIn(first)) })]);
}

/** A note for each name that has two flats or clubs, from a column of them for each side. */
function namesakes(
  row: ReadRow,
  addresses: readonly OtherColumn[],
  roster: Roster,
  known: Map<EntrantId, string[]>,
): RowNote[] {
  if (row.reading.is !== "match") return [];
  return row.reading.names.flatMap((name, side) => {
    const cell = row.cells[addresses[side]!.at];
    const key = roster.idOf(name)!;
    const seen = known.get(key) ?? [];
    if (!cell || seen.length > 1 || (seen[0] && plain(seen[0]) === plain(cell))) return [];
    known.set(key, [...seen, cell]);
    if (!seen[0]) return [];
    return noteRow(row, "results-namesake", { name, cell: quoted(cell), other: quoted(seen[0]) });
  });
}

function isRead({ round, players, partners, scores }: ResultColumns, at: number): boolean {
  return at === round || at === scores[0] || players.includes(at) || !!partners?.includes(at);
}

export function checkOtherColumns(rows: readonly ReadRow[], roster: Roster): Result<RowNote[]> {
  const others = new Map<string, OtherColumn>();
  function columnAt({ headings }: ResultColumns, at: number): OtherColumn {
    const heading = headings?.[at] ?? "";
    const key = `${at} ${heading}`;
    if (!others.has(key)) {
      const column = heading ? quoted(heading) : letterOf(at);
      others.set(key, { at, column, kind: kindOf(heading), unread: [] });
    }
    return others.get(key)!;
  }

  const notes: RowNote[] = [];
  const layouts = new Map<ResultColumns, OtherColumn[]>();
  const known = new Map<EntrantId, string[]>();
  for (const row of rows) {
    const { columns, reading } = row;
    if (reading.is !== "match" && reading.is !== "bye") continue;
    const secondScore = secondScoreColumn(row, columns);
    const all = layouts.get(columns) ?? [];
    layouts.set(columns, all);
    while (all.length < row.cells.length) all.push(columnAt(columns, all.length));
    const addresses = all.filter(({ at, kind }) => kind === "address" && !isRead(columns, at));
    const isAddressed = addresses.length === 2;
    if (isAddressed) notes.push(...namesakes(row, addresses, roster, known));
    for (const { at, column, kind, unread } of all) {
      const cell = row.cells[at];
      if (!cell || at === secondScore || at === columns.scores[0] || kind === "harmless") continue;
      if (kind === "winner" || kind === "loser") {
        if (reading.is !== "match" || typeof reading.score !== "object") continue;
        const lead = Math.sign(reading.score[0] - reading.score[1]) * (kind === "loser" ? -1 : 1);
        const said = leadIn(cell, reading.names, roster);
        // A draw has to be written somewhere, even under Winner and Loser.
        if (said === lead || (lead === 0 && isRead(columns, at))) continue;
        if (said !== undefined) {
          const [name, other] = reading.names;
          return refuseRow(row, "bad-score", "results-winner", {
            column,
            cell: quoted(cell),
            name,
            other,
          });
        }
      }
      if (isRead(columns, at) || (kind === "address" && isAddressed)) continue;
      // `judge` names the first cell of any column but the remarks.
      const isNoted =
        kind === "remark"
          ? !isRoutine(cell, row, roster)
          : unread.length > 0 && namesPlayer(cell, row);
      if (isNoted) notes.push(noteRow(row, "results-unread", { column, cell: quoted(cell) }));
      if (kind !== "remark" && unread.length < SAMPLE && readScore(cell).is !== "empty") {
        unread.push(row);
      }
    }
  }
  for (const other of others.values()) {
    const judged = judge(other, roster);
    if (!judged.ok) return judged;
    notes.push(...judged.value);
  }
  return ok(notes);
}
