// Which columns of a results file hold what: by their headings, or else by a row's shape.
import { plain, readRound, readScore, ROUND_WORD } from "./cells.ts";

export interface ResultColumns {
  readonly round?: number;
  readonly players: readonly [number, number];
  /** In doubles, where each player has a column. */
  readonly partners?: readonly [number, number];
  /** In the players' order. A single column holds both, as in 25-13. */
  readonly scores: readonly [number, number?];
  /** The column after the first score, if it has no heading of its own. */
  readonly spare?: number;
  readonly headings?: readonly string[];
}

/** The ways to tell two sides apart. */
const MARKS = [
  ["1", "2"],
  ["a", "b"],
  ["one", "two"],
  ["i", "ii"],
  ["1st", "2nd"],
  ["first", "second"],
  ["white", "black"],
  ["home", "away"],
  ["for", "against"],
];
const MARK = `(${MARKS.flat().join("|")}|[34cd]|opponent|opp)`;
const WHO = "(?:player|team|pair|side|p)";

/** Of each list, the first kind of heading that a file has is taken, and the rest are extras. */
const PLAYER_HEADINGS = [
  `${MARK}?(?:players?|p)(?:name)?${MARK}?s?(?:name)?|(opponent)(?:name)?`,
  `${MARK}?names?${MARK}?|(opponent)(?:name)?`,
  `${MARK}?(?:team|pair|side)(?:name)?${MARK}?(?:name)?|(opponent)(?:name)?`,
  "(white|black|home|away|a|b)",
  "winners?|losers?",
].map((pattern) => new RegExp(`^(?:${pattern})$`));
const SCORE_HEADINGS = [
  ...["(?:final)?scores?|s", "points?|pts?", "results?"].map(
    (word) => new RegExp(`^${WHO}?${MARK}?${WHO}?s?(?:${word})(?:of|for(?=.))?${WHO}?${MARK}?$`),
  ),
  /^(for|against)$/,
];
const PARTNER_HEADING = new RegExp(`^${WHO}?${MARK}?s?partner${MARK}?(?:name)?$`);
const OPPONENTS_HEADING = /^opp(?:onent)?[12ab]$/;
const ROUND_HEADING = new RegExp(`^(?:${ROUND_WORD})s?(?:no|nr|num|number)?$`);

interface Headed {
  readonly at: number;
  readonly mark: string | undefined;
}

/** "Player 1", "player_1" and "PLAYER1 (name)" are all "player1", at the second try if not the first. */
export function spellings(cell: string): string[] {
  const word = plain(cell);
  return [word, word.replace(/\(.*/, "")].map((each) => each.replace(/[^\p{L}\p{M}\d]/gu, ""));
}

function headedBy(headings: readonly string[][], pattern: RegExp): Headed[] {
  return headings.flatMap((words, at) => {
    const found = words.map((word) => pattern.exec(word)).find(Boolean);
    return found ? [{ at, mark: found.slice(1).find(Boolean) }] : [];
  });
}

const isSecond = ({ mark = "" }: Headed): boolean =>
  mark.startsWith("opp") || MARKS.some(([, second]) => second === mark);

/** Whether the column on the left is the second side's. */
function isReversed([left, right]: readonly Headed[]): boolean {
  return !!left && !!right && isSecond(left) && !isSecond(right);
}

/** Two marked columns leave out an unmarked one, such as "Score" beside "Score 1" and "Score 2". */
function mostExact(columns: readonly Headed[]): readonly Headed[] {
  const marked = columns.filter(({ mark }) => mark);
  return marked.length === 2 ? marked : columns;
}

/** The two scores in the players' order, unless the headings leave it open whose is whose. */
function scoresFor(players: readonly Headed[], scores: readonly Headed[]): Headed[] | undefined {
  const byMark = players.flatMap(({ mark }) => scores.filter((it) => mark && it.mark === mark));
  if (new Set(byMark).size === 2 && byMark.length === 2) return byMark;
  const [left, right] = players.map(({ at }) => at);
  const standBeside = scores[0]?.at === left! + 1 && scores[1]?.at === right! + 1;
  if (standBeside && scores.every(({ mark }) => !mark)) return [...scores];
  return isReversed(players) || isReversed(scores) ? undefined : [...scores];
}

/** Doubles with a column for each player: two partners, two opponents, or headings merged over two. */
function teamsIn(
  headings: readonly string[][],
  players: readonly Headed[],
): Pick<ResultColumns, "players" | "partners"> {
  const [one, other] = [players[0]!.at, players[1]!.at];
  const [first, second, third] = headedBy(headings, OPPONENTS_HEADING);
  if (first && second && !third) return { players: [one, first.at], partners: [other, second.at] };
  const partners = headedBy(headings, PARTNER_HEADING);
  const isFollowed = (at: number): boolean =>
    partners.some((partner) => partner.at === at + 1) ||
    (/team|pair|side/.test(headings[at]![0]!) && !headings[at + 1]?.[0]);
  const isDoubles = isFollowed(one) && isFollowed(other);
  return { players: [one, other], partners: isDoubles ? [one + 1, other + 1] : undefined };
}

export function hasPlayerHeadings(cells: readonly string[]): boolean {
  return PLAYER_HEADINGS.some((pattern) => headedBy(cells.map(spellings), pattern).length > 1);
}

/** Undefined for a row that is no header, and "unclear" for one that can't be read for certain. */
export function columnsByHeading(cells: readonly string[]): ResultColumns | "unclear" | undefined {
  const headings = cells.map(spellings);
  const found = (patterns: readonly RegExp[]): (readonly Headed[])[] =>
    patterns.map((pattern) => mostExact(headedBy(headings, pattern)));
  const players = found(PLAYER_HEADINGS).find(({ length }) => length > 1);
  const unordered = found(SCORE_HEADINGS).find(({ length }) => length > 0);
  if (!players || !unordered) return undefined;
  const [round, otherRound] = headedBy(headings, ROUND_HEADING);
  const isHalf = unordered.length === 1 && unordered[0]?.mark !== undefined;
  if (players.length > 2 || unordered.length > 2 || otherRound || isHalf) return "unclear";
  const [first, second] = scoresFor(players, unordered) ?? [];
  if (!first) return "unclear";
  return {
    round: round?.at,
    ...teamsIn(headings, players),
    scores: [first.at, second?.at],
    spare: cells[first.at + 1] ? undefined : first.at + 1,
    headings: cells,
  };
}

/** A match's filled cells, after any round: `t` is text, `n` a number and `p` a pair of scores. */
const SHAPES = ["ttnn", "tntn", "tnnt", "ttp", "tpt"];

/** The columns of a file with no headings, if this row is a match with its score and little else. */
export function columnsByShape(cells: readonly string[]): ResultColumns | undefined {
  const filled = cells.flatMap((cell, at) => {
    const { is } = readScore(cell);
    const kind = { number: "n", negative: "n", pair: "p" }[is as string] ?? "t";
    return is === "empty" ? [] : [{ at, kind }];
  });
  const hasRound = typeof readRound(cells[filled[0]?.at ?? 0] ?? "") === "number";
  const match = filled.slice(hasRound ? 1 : 0);
  if (!SHAPES.includes(match.map(({ kind }) => kind).join(""))) return undefined;
  const [one, other] = match.filter(({ kind }) => kind === "t");
  const [first, second] = match.filter(({ kind }) => kind !== "t");
  return {
    round: hasRound ? filled[0]?.at : undefined,
    players: [one!.at, other!.at],
    scores: [first!.at, second?.at],
  };
}
