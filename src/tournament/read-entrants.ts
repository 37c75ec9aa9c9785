// A list of names, as people type or paste one.
import { ok, type Refusal, type Refused, type Result } from "../core/index.ts";
import { type Phrase, refusalOf, phrase, refuseWith } from "../words/index.ts";
import { MAX_ENTRANTS, MAX_LIST_LENGTH } from "./limits.ts";
import {
  hasSeveralNumbers,
  type LeftOutLine,
  type ListLine,
  listLines,
  withoutMarker,
} from "./list-lines.ts";
import { badEntrantCount, checkTeam } from "./setup.ts";
import type { Team } from "./state.ts";

const COMMA = /[,;،؛，、]/;
const PARTNER_SIGN = /[&/+＆]/;
/** "And" in each of Parlour's languages. */
const AND = /\s(?:and|और|ও|এবং|மற்றும்|සහ|اور)\s/i;
const ONLY_A_NUMBER = /^\p{Nd}+$/u;

/** The entrants under one heading of a list that has several parts. */
interface ListGroup {
  readonly heading: string;
  readonly lines: ListLine[];
  readonly teams: Team[];
}

export interface EntrantList {
  readonly teams: Team[];
  /** These are among `teams`. A screen must ask about them, since one may be a waiting list. */
  readonly groups: ListGroup[];
  /** Headings and the like. A screen must show them, since one may be a player after all. */
  readonly leftOut: LeftOutLine[];
}

function pieces(text: string, separator: RegExp): string[] {
  return text.split(separator).map(withoutMarker).filter(Boolean);
}

/** "Ann, Bo and Cy" is three. With no comma, the "and" may be part of a name. */
function singlesIn(line: string, cells: readonly string[]): readonly string[] {
  if (cells.length < 2 || line.includes("\t")) return cells;
  return [...cells.slice(0, -1), ...pieces(` ${cells.at(-1)}`, AND)];
}

function teamsIn(line: string, teamSize: number): Team[] {
  const cells = pieces(line, /\t/).flatMap((cell) => pieces(cell, COMMA));
  if (teamSize === 1) return singlesIn(line, cells).map((name) => [name]);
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

function onLine({ line, number }: ListLine, { code, key, params }: Refusal): Refused {
  const problem = { key, ...(params && { params }) } as Phrase;
  const place = { line, problem };
  return number === undefined
    ? refuseWith(code, "tourney-on-line", place)
    : refuseWith(code, "tourney-on-number", { ...place, number });
}

/**
 * The entrants in a list, or its first fault with the line. It may be too short to start with,
 * so that a screen can count names as they are typed.
 */
export function readEntrants(text: string, teamSize: 1 | 2): Result<EntrantList> {
  if (text.length > MAX_LIST_LENGTH) return badEntrantCount();
  const { entries, leftOut } = listLines(text);
  const taken = new Set<string>();
  const teams: Team[] = [];
  const read = entries.map((line) => ({
    ...line,
    typed: teamsIn(line.text, teamSize),
  }));
  // For singles, "Rao, Anil" down the page, or a second column, may be one player or two.
  const isTwoWide = read.every(({ typed }) => typed.length === 2);
  const wide = read.find(
    (line) =>
      line.typed.length > 1 &&
      !hasSeveralNumbers(line) &&
      (isTwoWide || line.number !== undefined || line.text.includes("\t")),
  );
  if (wide && teamSize === 1 && read.length > 1) {
    return onLine(wide, refusalOf("bad-team", phrase("tourney-one-a-line")));
  }
  const groups = new Map<ListLine, ListGroup>();
  for (const line of read) {
    const { typed, heading } = line;
    for (const each of typed) {
      const team = checkTeam(each, teamSize, taken);
      const doubt = doubtAbout(each, typed.length === 1 && each.length === 1);
      const fault = team.ok ? doubt && refusalOf("bad-team", doubt) : team.error;
      if (fault) return onLine(line, fault);
      if (team.ok && teams.push(team.value) > MAX_ENTRANTS) return badEntrantCount();
    }
    if (!heading) continue;
    const group = groups.get(heading) ?? { heading: heading.text, lines: [], teams: [] };
    group.lines.push(line);
    group.teams.push(...teams.slice(teams.length - typed.length));
    groups.set(heading, group);
  }
  return ok({ teams, groups: [...groups.values()], leftOut });
}
