// Everything that the page asks for, as typed. It lives in the address, which is the link to share.
import {
  ok,
  plainDigits,
  quoted,
  refuse,
  type Refused,
  type Result,
  unwrap,
} from "../../core/index.ts";
import { parseDollars, tableNamed, type TableRules, TABLES } from "../../craps/index.ts";
import {
  builtIn,
  LAB_DEFAULTS,
  type LabRequest,
  METHODS,
  readStrategy,
  type StrategyText,
} from "../../lab/index.ts";
import { readTableFile } from "../../protocol/craps-table-file.ts";

/** As many as the charts have colours for. */
export const MOST_STRATEGIES = 6;
export const OWN_NAME = "My system";
export const USUAL_SHOOTERS = 10;
const FIRST_STRATEGIES = ["iron-cross", "pass-odds"];

const DEFAULTS = {
  table: "casino",
  bankroll: String(LAB_DEFAULTS.bankroll),
  unit: "",
  /** With "rolls", a blank leaves the length to each strategy. */
  length: "",
  of: "rolls",
  "play-out": "",
  method: "auto",
  sessions: "",
  risk: String(100 * LAB_DEFAULTS.risk),
  seed: String(LAB_DEFAULTS.seed),
  /** A log of real dice, where a shared link has brought one, and the form to read it in. */
  rolls: "",
  "written-as": "",
};

/** A link without "play-out" has always meant no, so a new question says yes in so many words. */
const NEW_QUESTION = "play-out=yes";

export type LabSetting = keyof typeof DEFAULTS;

export interface LabDraft {
  readonly strategies: readonly StrategyText[];
  readonly settings: Readonly<Record<LabSetting, string>>;
}

/** A request with the defaults filled in that the page itself has to show. */
export interface FilledRequest extends LabRequest {
  readonly rules: TableRules;
  readonly bankroll: number;
  readonly unit: number;
  readonly seed: number;
  readonly risk: number;
  /** The draft that it was made from, as it stands in an address. */
  readonly hash: string;
}

/** A name that none of the other strategies has. */
export function freeName(wanted: string, others: readonly StrategyText[]): string {
  let name = wanted;
  for (let copy = 2; others.some((other) => other.name === name); copy++)
    name = `${wanted} ${copy}`;
  return name;
}

/** A link's `strategy` is a built-in's name or a whole text, and a `name` goes with each in turn. */
export function draftOf(hash: string): LabDraft {
  const given = new URLSearchParams(hash || NEW_QUESTION);
  const texts = given.has("strategy") ? given.getAll("strategy") : FIRST_STRATEGIES;
  const strategies: StrategyText[] = [];
  for (const [index, text] of texts.slice(0, MOST_STRATEGIES).entries()) {
    const known = builtIn(text);
    const name = given.getAll("name")[index] ?? known?.name ?? OWN_NAME;
    strategies.push({ name: freeName(name, strategies), text: known?.text ?? text });
  }
  const settings = Object.entries(DEFAULTS).map(([key, usual]) => [key, given.get(key) ?? usual]);
  // The felt sends any table as JSON, even a built-in one.
  const preset = Object.values(TABLES).find(
    (rules) => JSON.stringify(rules) === given.get("table"),
  );
  if (preset) settings.push(["table", preset.name]);
  return { strategies, settings: { ...DEFAULTS, ...Object.fromEntries(settings) } };
}

export function isBuiltIn({ name, text }: StrategyText): boolean {
  return builtIn(name)?.text === text;
}

function textInLink(strategy: StrategyText): string {
  return isBuiltIn(strategy) ? strategy.name : strategy.text;
}

export function hashOf({ strategies, settings }: LabDraft): string {
  const usual = new Map(Object.entries(DEFAULTS));
  const isNamed = strategies.some((strategy) => textInLink(strategy) !== strategy.name);
  return new URLSearchParams([
    ...strategies.map((strategy) => ["strategy", textInLink(strategy)]),
    ...(isNamed ? strategies.map(({ name }) => ["name", name]) : []),
    ...Object.entries(settings).filter(([key, value]) => value !== usual.get(key)),
  ]).toString();
}

/** A table is a built-in's name, or the text of a table file. */
export function rulesOf(table: string): Result<TableRules> {
  const named = tableNamed(table);
  return named ? ok(named) : readTableFile(table, "own");
}

export function tableText(rules: TableRules): string {
  return rules === tableNamed(rules.name) ? rules.name : JSON.stringify(rules);
}

export function usualUnit(rules: TableRules): number {
  return Math.max(LAB_DEFAULTS.unit, rules.minimum);
}

function readMoney(label: string, text: string): Result<number | undefined> {
  if (text.trim() === "") return ok(undefined);
  const amount = parseDollars(text);
  return amount.ok ? amount : refuse(amount.error.code, `${label}: ${amount.error.message}`);
}

function readCount(label: string, text: string): Result<number | undefined> {
  const figures = plainDigits(text)
    .trim()
    .replace(/[, ](?=\d{3}(\D|$))/g, "");
  if (/^\d*$/.test(figures)) return ok(figures === "" ? undefined : Number(figures));
  return refuse("bad-request", `${label}: ${quoted(text)} is not a whole number.`);
}

function readPercentage(label: string, text: string): Result<number | undefined> {
  const figures = plainDigits(text).replace("%", "").replace(",", ".").trim();
  if (/^\d*(\.\d+)?$/.test(figures)) return ok(figures === "" ? undefined : Number(figures) / 100);
  return refuse("bad-request", `${label}: ${quoted(text)} is not a percentage, such as 5.`);
}

function checkStrategy({ name, text }: StrategyText): Refused | undefined {
  const reading = readStrategy(text);
  if (reading.ok) return undefined;
  const where = `line ${reading.mistakes[0]?.line} of ${quoted(name)}`;
  return refuse("bad-strategy", `Mend ${where} first. The editor shows what is wrong.`);
}

export function requestOf(draft: LabDraft): Result<FilledRequest> {
  const { strategies, settings } = draft;
  const rules = rulesOf(settings.table);
  if (!rules.ok) return rules;
  const numbers = [
    readMoney("Bankroll", settings.bankroll),
    readMoney("Unit", settings.unit),
    readCount("Length", settings.length),
    readCount("Sessions to sample", settings.sessions),
    readCount("Seed", settings.seed),
    readPercentage("Risk", settings.risk),
  ];
  const wrong = strategies.map(checkStrategy).find(Boolean) ?? numbers.find((number) => !number.ok);
  if (wrong) return wrong;
  const [bankroll, unit, length, sessions, seed, risk] = numbers.map(unwrap);
  return ok({
    strategies: strategies.map(({ name, text }) => ({ name: name.trim() || OWN_NAME, text })),
    rules: rules.value,
    bankroll: bankroll ?? LAB_DEFAULTS.bankroll,
    unit: unit ?? usualUnit(rules.value),
    ...(settings.of === "shooters" ? { shooters: length ?? USUAL_SHOOTERS } : { rolls: length }),
    playOut: settings["play-out"] === "" ? undefined : true,
    method: METHODS.find((method) => method === settings.method),
    sessions,
    risk: risk ?? LAB_DEFAULTS.risk,
    seed: seed ?? LAB_DEFAULTS.seed,
    hash: hashOf(draft),
  });
}

export function withSettings(draft: LabDraft, changes: Partial<LabDraft["settings"]>): LabDraft {
  return { ...draft, settings: { ...draft.settings, ...changes } };
}

/** Where one of the strategies can be watched on the felt. The whole question goes along. */
export function watchAddress(index: number, { hash }: FilledRequest): string {
  return `/craps/watch#${hash}&watch=${index}`;
}

/** A changed built-in becomes "my iron-cross", and loses that name too with its last line. */
export function nameAfterEdit(before: StrategyText, text: string): string {
  const lines = builtIn(before.name.replace(/^my /, ""))?.text.trim().split("\n") ?? [];
  const sharesLine = (edited: string): boolean => lines.some((line) => edited.includes(line));
  if (sharesLine(before.text) && !sharesLine(text)) return OWN_NAME;
  return isBuiltIn(before) ? `my ${before.name}` : before.name;
}
