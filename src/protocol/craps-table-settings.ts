// The settings of a table file: their names, and the ways that people write their values.
import { printable } from "../core/index.ts";
import { ODDS_LIMITS, parseDollars, type TableRules } from "../craps/index.ts";
import { MAX_PAY, MAX_TABLE_NAME } from "./craps.ts";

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
export function bare(text: string): string {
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

export const SETTINGS: readonly TableFileSetting[] = [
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

export function settingNamed(name: string): TableFileSetting | undefined {
  return SETTINGS.find(({ names }) => names.some((known) => bare(known) === bare(name)));
}
