// Reads a table file: its settings' names, and the ways that people write their values.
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
import {
  LAYOUTS,
  ODDS_LIMITS,
  parseDollars,
  tableNamed,
  type TableRules,
  TABLES,
} from "../craps/index.ts";
import { MAX_PAY, MAX_TABLE_NAME, tableRulesSchema } from "./craps.ts";
import {
  LOST,
  NOT_TEXT,
  restoreApostrophes,
  SAVE_AS_UTF8,
  withEncodingAdvice,
} from "./lost-characters.ts";

interface TableFileSetting {
  /** The first is the one that the manual gives. */
  readonly names: readonly [string, ...string[]];
  readonly accepts: string;
  /** The rules with this setting changed, or undefined if the value makes no sense. */
  readonly apply: (rules: TableRules, value: string) => TableRules | undefined;
}

function setting<Value>(
  names: TableFileSetting["names"],
  [accepts, read]: readonly [string, (text: string) => Value | undefined],
  change: (value: Value, rules: TableRules) => Partial<TableRules>,
): TableFileSetting {
  return {
    names,
    accepts,
    apply(rules, text) {
      const value = read(text);
      return value === undefined ? undefined : { ...rules, ...change(value, rules) };
    },
  };
}

/** Letters and figures alone, so that "Small minimum", "small_minimum" and "smallMinimum" agree. */
function bare(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, "");
}

function readDollars(text: string): number | undefined {
  const amount = parseDollars(text);
  return amount.ok ? amount.value : undefined;
}

/** "30", "30:1", "30 to 1", "31 for 1", "double". */
function readPay(text: string, least = 1): number | undefined {
  const figures = text
    .toLowerCase()
    .replace("double", "2")
    .replace("triple", "3")
    .replace(/,(?=\d{3})|\.0{1,2}(?!\d)/g, "");
  const [, number, per] = /^(\d+) ?(?:[x×]|(:|to|for|-|\/) ?1)?$/.exec(figures) ?? [];
  const pay = Number(number) - (per === "for" ? 1 : 0);
  return pay >= least && pay <= MAX_PAY ? pay : undefined;
}

/** Three or four pays, of which the last is for all six points. */
function readFire(text: string): TableRules["fire"] | undefined {
  // Commas part the pays, unless something else does: then "2,000" is one of them.
  const list = /[ ;/]/.test(text) ? text.replace(/,(?=\d{3})/g, "") : text;
  const pays = list.split(/[,;/] ?|(?<=\d) (?=\d)/).map((pay) => readPay(pay, 0));
  const [three, four, five, six, ...more] = pays.length === 3 ? [0, ...pays] : pays;
  if (three === undefined || four === undefined || five === undefined || !six) return undefined;
  const rises = three <= four && four <= five && five <= six;
  return rises && more.length === 0 ? [three, four, five, six] : undefined;
}

function readOdds(text: string): TableRules["odds"] | undefined {
  const word = bare(text.replace(/\.0$/, ""))
    .replace(/x|times/g, "")
    .replace(/^(none|no|off|false)$/, "0");
  const figure = word.replace("single", "1").replace("double", "2");
  return /\d\.(?!0$)\d|^-|\d\ufffd/.test(text)
    ? undefined
    : ODDS_LIMITS.find((limit) => bare(String(limit)) === figure);
}

/** A reader that takes any of the spellings given for each value. */
function oneOf<Value>(...choices: [Value, string][]): (text: string) => Value | undefined {
  return (text) => choices.find(([, spellings]) => spellings.split(" ").includes(bare(text)))?.[0];
}

const DOLLARS = ["whole dollars, such as 10", readDollars] as const;
const PAY = [`a pay from 1 to ${MAX_PAY}, such as 3 or 3:1`, readPay] as const;

const SETTINGS: readonly TableFileSetting[] = [
  setting(
    ["name"],
    [
      `1 to ${MAX_TABLE_NAME} characters`,
      (text) => (text !== "" && text.length <= MAX_TABLE_NAME ? printable(text) : undefined),
    ],
    (name) => ({ name }),
  ),
  setting(["minimum", "min", "table minimum", "minimum bet", "min bet"], DOLLARS, (minimum) => ({
    minimum,
  })),
  setting(
    ["small minimum", "prop minimum", "centre minimum", "center minimum"],
    DOLLARS,
    (smallMinimum) => ({ smallMinimum }),
  ),
  setting(
    ["maximum", "max", "table maximum", "maximum bet", "max bet"],
    [
      "whole dollars, or none",
      (text) => (/^(none|null|no.limit|unlimited)$/i.test(text) ? null : readDollars(text)),
    ],
    (maximum) => ({ maximum }),
  ),
  setting(
    ["odds", "max odds"],
    ["none, 1x, 2x, 3-4-5x, 5x, 10x, 20x or 100x", readOdds],
    (odds) => ({ odds }),
  ),
  setting(["field 2", "field two"], PAY, (two, { field }) => ({ field: { ...field, two } })),
  setting(["field 12", "field twelve"], PAY, (twelve, { field }) => ({
    field: { ...field, twelve },
  })),
  setting(
    ["hardways on come-out", "hardways", "hardways working", "hardways on the come-out"],
    ["on or off", oneOf([true, "on yes true working"], [false, "off no false"])],
    (hardwaysOnComeOut) => ({ hardwaysOnComeOut }),
  ),
  setting(
    ["commission", "vig"],
    [
      '"on win" or "up front"',
      oneOf<TableRules["commission"]>(["on-win", "onwin onawin win"], ["up-front", "upfront"]),
    ],
    (commission) => ({ commission }),
  ),
  setting(["bar"], ["2 or 12", oneOf<2 | 12>([2, "2 two aces"], [12, "12 twelve"])], (bar) => ({
    bar,
  })),
  setting(
    ["fire"],
    ["its pays for 4, 5 and 6 points, or for 3 to 6, such as 24, 249, 999", readFire],
    (fire) => ({ fire }),
  ),
  setting(["small"], PAY, (small) => ({ small })),
  setting(["tall"], PAY, (tall) => ({ tall })),
  setting(["all"], PAY, (all) => ({ all })),
];

function settingNamed(name: string): TableFileSetting | undefined {
  return SETTINGS.find(({ names }) => names.some((known) => bare(known) === bare(name)));
}

export const MAX_TABLE_FILE_LENGTH = 10_000;
const MAX_NESTING = 8;
const FIRE_POINTS = [3, 4, 5, 6];

const BASE_NAMES = ["basedon", "base", "layout", "extends", "table"];

function refuseFile(message: string): Refused {
  return refuse("bad-table", message);
}

/** A line of words, unless it looks like a setting that has lost its colon. */
function isTitle(line: string): boolean {
  const word = /^\s*(\p{L}+)[^:=]*$/u.exec(line)?.[1]?.toLowerCase();
  const starts = SETTINGS.flatMap(({ names }) => names.map((name) => name.replace(/ .*/, "")));
  return word === "table" || (word !== undefined && !closest(word, ["based", ...starts]));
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
        : line.replace(/^( *\w[\w \ufffd-]*)[:=]/, "$1: ").replace(/;\s*$/, "");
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

/** Each setting's name and value as text. A nested "field: { 12: 3 }" becomes "field 12". */
function flatten(settings: Map<unknown, unknown>, prefix = ""): [string, string][] {
  return [...settings].flatMap(([key, value]): [string, string][] => {
    const name = `${prefix} ${textOf(key)}`.trim();
    if (!(value instanceof Map)) return [[name, textOf(value)]];
    if (bare(name) !== "fire") return flatten(value, bare(name) === "field" ? name : "");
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
  for (const [key, value] of settings.filter(([each]) => !BASE_NAMES.includes(bare(each)))) {
    const next = applySetting(rules, key, value);
    if (!next.ok) return refuseFile(withEncodingAdvice(next.error.message, text));
    rules = next.value;
  }
  const checked = tableRulesSchema.safeParse(rules);
  return checked.success ? ok(checked.data) : refuseFile(checked.error.issues[0]?.message ?? "");
}
