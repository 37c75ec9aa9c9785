import { describe, expect, test } from "vitest";
import { unwrap } from "../../core/index.ts";
import { english } from "../../words/index.ts";
import { MAX_RESULTS_BYTES, readResults, setupFromResults, tableOfResults } from "./index.ts";

const HEADER = "Round,Player 1,Player 2,Score 1,Score 2";
const MATCHES = [
  [1, "Asha", "Bala", 25, 13],
  [1, "Chitra", "Dev", 20, 20],
  [1, "Esha", "bye", "", ""],
  [2, "Asha", "Esha", 9, 25],
  [2, "Bala", "Chitra", 25, 0],
  [2, "Dev", "bye", "", ""],
] as const;
const CLEAN = [HEADER, ...MATCHES].join("\n");

/** Worked by hand: place, name, points, Buchholz, net and scored. */
const TABLE = [
  [1, "Esha", 4, 2, 41, 50],
  [2, "Dev", 3, 1, 25, 45],
  [3, "Asha", 2, 6, -4, 34],
  [4, "Bala", 2, 3, 13, 38],
  [5, "Chitra", 1, 5, -25, 20],
];

function tableOf(text: string) {
  const file = unwrap(readResults(text));
  return tableOfResults(file).map(({ place, entrant, points, buchholz, net, scored }) => [
    place,
    file.names[entrant],
    points,
    buchholz,
    net,
    scored,
  ]);
}

const notesOf = (text: string) => unwrap(readResults(text)).notes.map(english);
const written = (header: string, row) => [header, ...MATCHES.map(row)].join("\n");
const paired = (sign: string) =>
  written("Round,Player 1,Player 2,Score", ([r, a, b, x, y]) => [r, a, b, x && x + sign + y]);
const headed = (header: string) => CLEAN.replace(HEADER, header);
const unrounded = (header: string) => written(header, (cells) => cells.slice(1));
const inDigits = (zero: number) =>
  CLEAN.replace(/(?<! )\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
const SECTIONS = unrounded("Round 1\nName,Name,Score,Score").replace("Asha,E", "\nROUND 2:\n$&");

describe.each([
  ["as it is documented", CLEAN],
  ["semicolons", CLEAN.replaceAll(",", ";")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["a table in Markdown", headed(`${HEADER}\n-,-,-,-,-`).replace(/,|^|$/gm, " | ")],
  ["sep=;", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
  ["a mark and Windows' line ends", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}\r\n`],
  ["mixed line ends", CLEAN.replace("\n", "\r").replace("\n", "\r\n")],
  ["a title with commas", `Club night, Friday, 7 pm\n\n${CLEAN.replaceAll(",", ";")}`],
  ["a title that names one round", `Round 2\n${unrounded("Player 1,Player 2,Score 1,Score 2")}`],
  ["blank rows", CLEAN.replaceAll("\n", "\n,,,,\n\n")],
  ["stray spaces", CLEAN.replaceAll(",", " ,\u00a0 ")],
  ["padded quotes", CLEAN.replace(/[^,\n]+/g, ' "$&" ')],
  ["names in other cases", CLEAN.replace("Asha", "ASHA").replace("2,Bala", "2,bala")],
  ["an empty first column", CLEAN.replace(/^/gm, ",")],
  ["a repeated header", CLEAN.replace("\n2,", `\n${HEADER}\n2,`)],
  [
    "a repeated header in another order",
    CLEAN.replace(
      "2,Bala,Chitra,25,0",
      "round,score 1,player 1,player 2,score 2\n2,25,Bala,Chitra,0",
    ).replace("2,Dev,", "2,,Dev,"),
  ],
  ["short headings", headed("Rd,P1,P2,S1,S2")],
  ["squashed headings", headed("ROUND_NO,Player1,PLAYER2,score_1,Score #2")],
  ["lettered headings", headed("Round,Player A,Player B,Player A's score,Score (B)")],
  ["teams and points", headed("Round,Team 1,Team 2,Team 1 Pts,Team 2 Pts")],
  ["a player and an opponent", headed("Round,Player,Opponent,Score,Opponent score")],
  ["a merged heading", headed("Round,Player 1,Player 2,Score,")],
  ["no round", unrounded("Player 1,Player 2,Score 1,Score 2")],
  ["boards, not rounds", written("Board,A,B,Score A,Score B", (cells) => cells.with(0, 1))],
  ["name, score", written("Round,Name,Score,Name,Score", ([r, a, b, x, y]) => [r, a, x, b, y])],
  ["reversed", written(HEADER.split(",").toReversed().join(), (cells) => cells.toReversed())],
  [
    "crossed scores",
    written("Player 1,Player 2,Score 2,Score 1", ([, a, b, x, y]) => [a, b, y, x]),
  ],
  [
    "harmless columns",
    written(`Sr No,Board,${HEADER},Date,Notes`, (cells) => [1, 7, cells, "3-10", "ok"]),
  ],
  ["Round 2", CLEAN.replace(/^\d/gm, "Round $&")],
  ["rounds on their first rows", CLEAN.replace(/^\d(?=,[B-E])/gm, "")],
  ["rounds as headings", SECTIONS],
  ["25-13", paired("-")],
  ["25 – 13", paired(" – ")],
  ["25:13", paired(":")],
  ["a dash from Windows-1252", paired("\ufffd")],
  ["25-13 under Score 1", CLEAN.replace("25,13", "25-13,")],
  ["25.0", CLEAN.replace(/(?<! )\d+/g, "$&.0")],
  ["25,0", CLEAN.replaceAll(",", ";").replace(/(?<=;)\d+/g, "$&,0")],
  ["Devanagari digits", inDigits(0x966)],
  ["Tamil digits", inDigits(0xbe6)],
  ["Urdu digits", inDigits(0x6f0)],
  ["a bye first", CLEAN.replace("Esha,bye,,", "BYE,Esha,0,25")],
  ["a bye with a score", CLEAN.replace("bye,,", "(Bye),25,")],
  ["a bye as the score", CLEAN.replace("bye,,", "-,bye,")],
  ["a form's empty rows", `${CLEAN}\n3,,,,\n3,TBD,TBD,-,-`],
])("%s", (_, text) => {
  test("gives the table, with nothing to note", () => {
    expect(tableOf(text)).toEqual(TABLE);
    expect(notesOf(text)).toEqual([]);
  });
});

test.each([
  [`${CLEAN}\n3,Asha,Zoya,,`, "Row 8: Asha against Zoya has no score yet, and is left out."],
  [`${CLEAN}\n3,Asha,Dev,-,-`, "Row 8: Asha against Dev has no score yet, and is left out."],
  [`${CLEAN}\nKept by Ravi`, 'Row 8: "Kept by Ravi" is not a match, and is left out.'],
  [`${CLEAN}\nTotal,,,1040,58`, 'Row 8: "Total" is not a match, and is left out.'],
  [CLEAN.replace("bye,,", "bye,2,0"), "Row 4: The bye of Esha counts as 25–0, not as written."],
  [
    MATCHES.join("\n"),
    "Row 1: No headings were found, so this is read as Asha against Bala, 25–13.",
  ],
  [
    headed("கேரம்\nசுற்று,வீரர்,எதிராளி,புள்ளி,புள்ளி"),
    "Row 3: No headings were found, so this is read as Asha against Bala, 25–13.",
  ],
])("what is left out or assumed is named: %#", (text, note) => {
  expect(tableOf(text)).toEqual(TABLE);
  expect(notesOf(text)).toEqual([note]);
});

test.each([
  ["Asha R", "Asha R."],
  ["Asha Rao", "AshaRao"],
  ["José", "Jose"],
  ["Chitra", "Chithra"],
  ["Meena", "Meina"],
  ["Asha (W)", "Asha"],
  ["Bala", "Bala (late)"],
  ["Esha*", "Esha"],
])("%s and %s are two players, with a note", (name, other) => {
  const text = `${HEADER}\n1,${name},Dev,25,3\n2,${other},Dev,25,3`;
  expect(tableOf(text)).toHaveLength(3);
  expect(notesOf(text)).toEqual([
    `Row 3: ${other} looks like ${name}, but counts as another player.`,
  ]);
});

test("0–0, and a row that is there twice, count and are pointed out", () => {
  const text = "Player 1,Player 2,Score\nA,B,0-0\nA,B,25-3\nA,B,25-3";
  expect(tableOf(text)[0]).toEqual([1, "A", 5, 3, 44, 50]);
  expect(notesOf(text)).toEqual([
    "Row 2: A against B is 0–0, and counts as a draw.",
    "Row 4: This is the same as row 3. Both count.",
  ]);
});

test.each([
  ["3,Asha,ASHA,25,3", "Asha can't play against themselves."],
  ["3,Asha,asha,,", "Asha can't play against themselves."],
  ["R2,Zoya,asha,25,3", "Asha plays twice in one round: here, and in row 5."],
  ["2,Asha,bye,,", "Asha plays twice in one round: here, and in row 5."],
  ["3,Asha,Dev,-3,25", 'The score "-3" is negative.'],
  ["3,Asha,Dev,25,−3", 'The score "−3" is negative.'],
  ["3,Asha,Dev,25--3,", 'The score "25--3" is negative.'],
  ["3,Asha,bye,-25,", 'The score "-25" is negative.'],
  ...["25-Dec", "Dec-25", "12/25/2026", "2026-12-25", "25:13:00", "46381", "25/12"].map((date) => [
    `3,Asha,Dev,${date},`,
    `turned a score into the date or time "${date}"`,
  ]),
  ["3,Asha,Dev,12.5,3", '"12.5" is not a score.'],
  ['3,Asha,Dev,"1,000",3', '"1,000" is not a score.'],
  ["3,Asha,Dev,w/o,", '"w/o" is not a score.'],
  ["3,Asha,Dev,25,", "Asha against Dev needs one score for each"],
  ["3,Asha,Dev,25-3,4", "Asha against Dev needs one score for each"],
  ["3,Asha,Dev,25,0,13,0", "more cells than headings"],
  ["3,Asha,,25,0", "Asha has no opponent."],
  ["3,,Zoya,,", "Zoya has no opponent."],
  [",Asha", "Asha has no opponent."],
  ["3,,,25,0", "There is a score, but no players."],
  ['3,"Asha,Dev,25,3\n4,Asha,Dev,25,3', "A quotation mark is not closed"],
  ["3,Jos\ufffd,Dev,25,3", "save the file as CSV UTF-8"],
  ["3,????,Dev,25,3", "save the file as CSV UTF-8"],
  ["3,#REF!,Dev,25,3", "is a formula's error"],
  ["3,\x1b[2JZoya,Dev,25,3", "can't hold control codes"],
  [`3,${"z".repeat(101)},Dev,25,3`, "at most 100 characters"],
])("the row %j is refused", (row, reason) => {
  expect(() => tableOf(`${CLEAN}\n${row}`)).toThrow(": Row 8: ");
  expect(() => tableOf(`${CLEAN}\n${row}`)).toThrow(reason);
});

test.each([
  ["blank rows count, but not sep= or a line break in a cell", 'sep=,\n"Club\nnight"\n\n', 10],
  ["a thousandth row has no comma", "\n".repeat(1000), 1008],
])("rows are numbered as a spreadsheet does: %s", (_, above, row) => {
  expect(() => tableOf(`${above}${CLEAN}\n3,Dev,Dev,1,0`)).toThrow(`Row ${row}: Dev`);
});

test.each([
  ["rounds on their first rows", `${HEADER}\n1,A,B,1,0\n,A,C,1,0`, "Row 3: A plays twice"],
  ["rounds as headings", `${SECTIONS}\nAsha,Zoya,1,0`, "Row 11: Asha plays twice"],
  ["four players", "Player 1,Player 2,Player 3,Player 4,Score", "Row 1: These headings"],
  ["half the scores", "Player 1,Player 2,Score 1\nA,B,25", "Row 1: These headings"],
  ["a pair for reversed players", "Player 2,Player 1,Score\nA,B,25-3", "Row 1: These headings"],
  ["two numbers before the names", "1,2,A,B,25,3", "can't be found"],
  ["only headings", HEADER, "no matches"],
  ["nothing", " \n", "no matches"],
  ["a workbook", "PK\x03\x04…", "save it as CSV UTF-8"],
  ["too many bytes", "x".repeat(MAX_RESULTS_BYTES + 1), "The limit is 5 MB"],
  ["too many rows", HEADER + "\n,A,B,1,0".repeat(50_000), "The limit is 50,000"],
  [
    "too many players",
    [HEADER, ...Array.from({ length: 501 }, (_, at) => `1,A${at},B${at},1,0`)].join("\n"),
    "The limit is 1,000",
  ],
])("a file is refused: %s", (_, text, reason) => {
  expect(() => tableOf(text)).toThrow(reason);
});

test("a match with no round joins none, where other rounds are written on every row", () => {
  expect(tableOf(`${CLEAN}\n,Asha,Dev,25,3`)[0]).toEqual([1, "Asha", 4, 9, 18, 59]);
});

test("a file becomes a tournament with its rounds in order, and its open matches", () => {
  const text = `${HEADER}\n2,A & B,E&F,,\n1,A & B,C & D,25,3\n1,bye,E&F,,`;
  expect(unwrap(setupFromResults(unwrap(readResults(text)), "Friday"))).toMatchObject({
    entrants: ["AB", "EF", "CD"].map((pair) => pair.split("")),
    game: { players: 4 },
    imported: [[{ sides: [0, 2], scores: [25, 3] }, { sides: [1, null] }], [{ sides: [0, 1] }]],
  });
  const setupOf = (from: string) => unwrap(setupFromResults(unwrap(readResults(from)), ""));
  expect(setupOf(unrounded("Name,Name,Score,Score"))).toEqual(setupOf(CLEAN));
  expect(setupOf(CLEAN.replace(/^2/gm, "Semi-final"))).toEqual(setupOf(CLEAN));
  expect(() => setupOf(`${CLEAN}\n3,Asha,Dev,absent,absent`)).toThrow("Row 8: A final, or");
});
