// A list of names, as people type or paste one.
import { ok, plainDigits, type Refusal, type Refused, type Result } from "../core/index.ts";
import { type Phrase, refusalOf, phrase, refuseWith } from "../words/index.ts";
import { MAX_ENTRANTS, MAX_LIST_LENGTH } from "./limits.ts";
import { badEntrantCount, checkTeam } from "./setup.ts";
import type { Team } from "./state.ts";

const LINE_END = /\r\n?|[\n\v\u2028\u2029]/;
const COMMA = /[,;،؛，、]/;
const PARTNER_SIGN = /[&/+＆]/;
/** "And" in each of Parlour's languages. */
const AND = /\s(?:and|और|ও|এবং|மற்றும்|සහ|اور)\s/i;
/** Chat apps put these round their lists' numbers. Joiners are kept, since names need them. */
const UNSEEN = /[\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]/g;
const BULLET = /^(?:[-*•‣◦▪●·–—>]\s*)+/;
/** "1.", "2)", "(3)", "4 -", "#5", and a number in a column of its own. */
const NUMBER = /^(?:[#(]?\p{Nd}{1,3}\s*(?:[.):।۔]+(?!\p{Nd})|[-–—]\s|\t)|#\p{Nd}{1,3}\s)\s*/u;
const BARE_NUMBER = /^(\p{Nd}{1,3})\s+/u;
const ONLY_A_NUMBER = /^\p{Nd}+$/u;

interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

function withoutMarker(text: string): string {
  const bare = text.trim().replace(BULLET, "").replace(NUMBER, "").trim();
  return /^(["*]).+\1$/.test(bare) ? bare.slice(1, -1) : bare;
}

/** "1 Ann" is numbered only if the lines count up, since "7 Stars" can be a name. */
function withoutCounting(lines: readonly Line[]): readonly Line[] {
  const counts = ({ text }: Line, at: number): boolean =>
    Number(plainDigits(BARE_NUMBER.exec(text)?.[1] ?? "")) === at + 1;
  if (lines.length < 2 || !lines.every(counts)) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replace(BARE_NUMBER, "") }));
}

function pieces(text: string, separator: RegExp): string[] {
  return text.split(separator).map(withoutMarker).filter(Boolean);
}

function teamsIn(line: string, teamSize: number): Team[] {
  const cells = pieces(line, /\t/).flatMap((cell) => pieces(cell, COMMA));
  if (teamSize === 1) return cells.map((cell) => [cell]);
  const teams = cells.map((cell) => pieces(cell, PARTNER_SIGN.test(cell) ? PARTNER_SIGN : AND));
  // Two names with only a comma or a tab between them are partners.
  return teams.length === 2 && teams.every((team) => team.length === 1) ? [teams.flat()] : teams;
}

/** What may be a misreading: a score or a count beside a name, or a pair entered for singles. */
function doubtAbout(team: Team, isAlone: boolean): Phrase | undefined {
  const number = isAlone ? undefined : team.find((name) => ONLY_A_NUMBER.test(name));
  if (number !== undefined) return phrase("tourney-not-a-name", { name: number });
  const [name = ""] = team;
  const isPair = team.length === 1 && /&|\s[/+]\s/.test(name);
  return isPair ? phrase("tourney-needs-one", { name }) : undefined;
}

function onLine({ number }: Line, { code, key, params }: Refusal): Refused {
  const problem = { key, ...(params && { params }) } as Phrase;
  return refuseWith(code, "tourney-on-line", { line: number, problem });
}

/**
 * The entrants in a list, or its first fault with the line. It may be too short to start with,
 * so that a screen can count names as they are typed.
 */
export function readEntrants(text: string, teamSize: 1 | 2): Result<Team[]> {
  if (text.length > MAX_LIST_LENGTH) return badEntrantCount();
  const lines = text
    .replace(UNSEEN, "")
    .split(LINE_END)
    .map((line, at) => ({ text: line.trim(), number: at + 1 }))
    .filter((line) => line.text !== "");
  const taken = new Set<string>();
  const teams: Team[] = [];
  const read = withoutCounting(lines).map((line) => ({
    ...line,
    typed: teamsIn(withoutMarker(line.text), teamSize),
  }));
  // For singles, "Rao, Anil" down the page, or a second column, may be one player or two.
  const isTwoWide = read.every(({ typed }) => typed.length === 2);
  const wide = read.find(
    ({ text, typed }) => typed.length > 1 && (isTwoWide || text.includes("\t")),
  );
  if (wide && teamSize === 1 && read.length > 1) {
    return onLine(wide, refusalOf("bad-team", phrase("tourney-one-a-line")));
  }
  for (const line of read) {
    const { typed } = line;
    for (const each of typed) {
      const team = checkTeam(each, teamSize, taken);
      const doubt = doubtAbout(each, typed.length === 1 && each.length === 1);
      const fault = team.ok ? doubt && refusalOf("bad-team", doubt) : team.error;
      if (fault) return onLine(line, fault);
      if (team.ok && teams.push(team.value) > MAX_ENTRANTS) return badEntrantCount();
    }
  }
  return ok(teams);
}
