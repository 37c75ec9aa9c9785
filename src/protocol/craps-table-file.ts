// Reads a table file, as YAML or JSON or something near them.
import { parseDocument } from "yaml";
import {
  closest,
  listed,
  ok,
  printable,
  quoted,
  refuse,
  type Refused,
  type Result,
  tidyText,
} from "../core/index.ts";
import { LAYOUTS, tableNamed, type TableRules, TABLES } from "../craps/index.ts";
import { bare, SETTINGS, settingNamed, withoutDefaults } from "./craps-table-settings.ts";
import { MAX_TABLE_NAME, tableRulesSchema } from "./craps.ts";
import {
  LOST,
  NOT_TEXT,
  restoreApostrophes,
  SAVE_AS_UTF8,
  withEncodingAdvice,
} from "./lost-characters.ts";

export const MAX_TABLE_FILE_LENGTH = 10_000;
const MAX_NESTING = 8;
const FIRE_POINTS = [3, 4, 5, 6];

const BASE_NAMES = ["basedon", "base", "layout", "extends", "table"];

function refuseFile(message: string): Refused {
  return refuse("bad-table", message);
}

/** Words that start a setting and hardly ever a title, as "Hard" or "Two" might. */
const SETTING_WORDS = `based name minimum min table small prop centre center maximum max odds field
  hardways commission vig bar fire tall all`.split(/\s+/);

/** A line of words, unless it looks like a setting that has lost its colon. */
function isTitle(line: string): boolean {
  const word = /^\s*(\p{L}+)[^:=]*$/u.exec(line)?.[1]?.toLowerCase();
  if (word === undefined || word === "table") return word === "table";
  const words = line.trim().split(/\s+/);
  const readsAsSetting = words.some((_, at) =>
    settingNamed(words.slice(0, at).join(" "))?.apply(TABLES.casino, words.slice(at).join(" ")),
  );
  return !readsAsSetting && !closest(word, SETTING_WORDS);
}

/** A code fence, which `tidyText` has turned into quotes, or a comment as JSON's users write one. */
const NOT_A_SETTING = /^ *(?:'''\w* *|\/\/.*)$/gm;

/** YAML as people type it: tabs, "minimum = 10", "minimum:10", and a title on the first line. */
function normalise(text: string): string {
  const lines = text.replace(NOT_A_SETTING, "").replaceAll("\t", "  ").split("\n");
  const first = lines.findIndex((line) => line.trim() !== "" && !line.trim().startsWith("#"));
  if (/^\s*[{[]/.test(lines[first] ?? "")) return lines.join("\n");
  return lines
    .map((line, index) => {
      return index === first && isTitle(line)
        ? ""
        : line.replace(/^( *\w[\w &/\ufffd-]*)[:=]/, "$1: ").replace(/;\s*$/, "");
    })
    .join("\n");
}

/** Restores the quotes, dashes and spaces that a Windows-1252 file loses. An accent stays lost. */
function restoreMarks(text: string): string {
  return restoreApostrophes(text)
    .replace(/(?<=^|[\s{[,:=])\ufffd([\w$][^\n:,]{0,80}?)\ufffd(?=$|[\n:,}\]])/g, '"$1"')
    .replace(/(?<=\d)\ufffd(?=1\b)/g, "-")
    .replace(/\ufffd+/g, (lost, at: number, all: string) => {
      const [before = "", after = ""] = [all[at - 1], all[at + lost.length]];
      // After a figure it may be ½, as in "2½x" and "2½ to 1". Odds end in ×, as in "10×".
      const isOdds = /odds\W*[\d\ufffd-]+$/i.test(all.slice(Math.max(0, at - 30), at));
      const mayBeFraction =
        /\d/.test(before) && (/x/i.test(after) || (!/\S/.test(after) && !isOdds));
      const mayBeAccent = /[a-z]/i.test(before) && !/\d/.test(after);
      return mayBeFraction || mayBeAccent ? lost : lost.replaceAll(LOST, " ");
    });
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth += "[{".includes(bracket) ? 1 : -1;
    if (depth > MAX_NESTING) return true;
  }
  return /(?:[-?] +){8}/.test(text);
}

function parseSettings(text: string): Result<Map<unknown, unknown>> {
  if (isTooDeep(text)) return refuseFile("The table file is nested too deeply.");
  // The failsafe schema leaves every value as text, so "3:1" and "off" reach us as written.
  const document = parseDocument(normalise(text), { schema: "failsafe", logLevel: "silent" });
  const [error] = document.errors;
  if (error) {
    const cause =
      error.code === "DUPLICATE_KEY" ? "repeats a setting" : 'should read like "minimum: 10"';
    return refuseFile(`Line ${error.linePos?.[0].line ?? 1} of the table file ${cause}.`);
  }
  try {
    const settings: unknown = document.toJS({ mapAsMap: true, maxAliasCount: 0 });
    if (settings instanceof Map) return ok(settings);
  } catch {
    return refuseFile("A table file can't use YAML aliases (*name).");
  }
  return refuseFile('A table file has one setting to a line, such as "minimum: 10".');
}

/** The headings that are part of the names under them. Others, such as "limits", only group. */
const PREFIXES = new Map([
  ["field", "field"],
  ["hard", "hard"],
  ["hardways", "hard"],
  ["hop", "hop"],
  ["hops", "hop"],
]);

/** Each setting's name and value as text. A nested "field: { 12: 3 }" becomes "field 12". */
function flatten(settings: Map<unknown, unknown>, prefix = ""): [string, string][] {
  return [...settings].flatMap(([key, value]): [string, string][] => {
    const name = `${prefix} ${textOf(key)}`.trim();
    if (!(value instanceof Map)) return [[name, textOf(value)]];
    if (bare(name) !== "fire") return flatten(value, PREFIXES.get(bare(name)));
    const isByPoints = [...value.keys()].every((points) => FIRE_POINTS.includes(Number(points)));
    const pays = FIRE_POINTS.map((points) => textOf(value.get(String(points)) ?? "0"));
    return [[name, isByPoints ? pays.join(", ") : ""]];
  });
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return typeof value === "string" ? value.replace(/\s+/g, " ").trim() : "";
}

function applySetting(rules: TableRules, name: string, value: string): Result<TableRules> {
  const found = settingNamed(name);
  if (!found) {
    const known = ["based on", ...SETTINGS.map(({ names }) => names[0])];
    const guess = closest(name, known);
    const advice = guess ? `Did you mean "${guess}"?` : `The settings are ${listed(known)}.`;
    return refuseFile(`${quoted(name)} is not a table setting. ${advice}`);
  }
  const changed = found.apply(rules, value);
  if (changed) return ok(changed);
  return refuseFile(
    `The table's "${found.names[0]}" takes ${found.accepts}, not ${quoted(value)}.`,
  );
}

/** Reads a player's own table from YAML or JSON. Whatever it leaves out is as at the casino table. */
export function readTableFile(text: string, name = "custom"): Result<TableRules> {
  if (text.length > MAX_TABLE_FILE_LENGTH) {
    return refuseFile(`A table file is at most ${MAX_TABLE_FILE_LENGTH} characters.`);
  }
  if (text.includes("\0")) return refuseFile(`The table file ${NOT_TEXT}. ${SAVE_AS_UTF8}`);
  const parsed = parseSettings(restoreMarks(tidyText(text)));
  if (!parsed.ok) return parsed;
  const settings = flatten(parsed.value);
  const given = settings.flatMap(([key]) => settingNamed(key)?.names[0] ?? []);
  const repeated = given.find((each, index) => given.indexOf(each) < index);
  if (repeated) return refuseFile(`The table file gives "${repeated}" twice.`);
  const baseName = settings.find(([key]) => BASE_NAMES.includes(bare(key)))?.[1];
  const base = baseName === undefined ? TABLES.casino : tableNamed(baseName);
  if (!base)
    return refuseFile(
      `A table is based on ${listed(LAYOUTS, "or")}, not ${quoted(baseName ?? "")}.`,
    );
  let rules = { ...base, name: printable(name).slice(0, MAX_TABLE_NAME) || "custom" };
  const order = ([key]: [string, string]): number =>
    SETTINGS.findIndex((each) => each === settingNamed(key));
  const changes = settings.filter(([each]) => !BASE_NAMES.includes(bare(each)));
  for (const [key, value] of changes.toSorted((one, other) => order(one) - order(other))) {
    const next = applySetting(rules, key, value);
    if (!next.ok) return refuseFile(withEncodingAdvice(next.error.message, text));
    rules = next.value;
  }
  const checked = tableRulesSchema.safeParse(withoutDefaults(rules));
  return checked.success ? ok(checked.data) : refuseFile(checked.error.issues[0]?.message ?? "");
}
