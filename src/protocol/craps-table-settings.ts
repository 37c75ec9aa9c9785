// The settings of a table file: their names, and the ways that people write their values.
import { printable } from "../core/index.ts";
import {
  LEAST_CENTRE_PAY,
  ODDS_LIMITS,
  parseDollars,
  PAY_NAMES,
  payAt,
  type PayName,
  type TableRules,
  USUAL_PAYS,
} from "../craps/index.ts";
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

/** A centre bet's pay, which may end in a half: "7.5", "7½ to 1", "15:2". */
function readCentrePay(text: string): number | undefined {
  const [, halves] = /^(\d+) ?(?::|to|-|\/) ?2$/i.exec(text) ?? [];
  const whole = text.replace(/(?<=\d)(?:[.,]50?(?!\d)| ?1\u20442| 1\/2)/, "");
  const pay = halves ? Number(halves) / 2 : (readPay(whole) ?? 0) + (whole === text ? 0 : 0.5);
  return pay >= LEAST_CENTRE_PAY && pay <= MAX_PAY ? pay : undefined;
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
    .replace(/x|times|odds/g, "")
    .replace(/^(none|no|off|false)$/, "0");
  if (/^full(?:double|2)$/.test(word)) return "full-double";
  const figure = word.replace("single", "1").replace("double", "2").replace("triple", "3");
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
const CENTRE_PAY = [
  `a pay from ${LEAST_CENTRE_PAY} to ${MAX_PAY}, such as 30, 31 for 1 or 7.5`,
  readCentrePay,
] as const;
const COMMISSION = [
  '"on win" or "up front"',
  oneOf<TableRules["commission"]>(
    ["on-win", "onwin onawin win onwins onwinonly winonly"],
    ["up-front", "upfront always"],
  ),
] as const;
const ROUNDING = [
  "down, nearest or up",
  oneOf<TableRules["commissionRounding"]>(
    ["down", "down rounddown roundeddown floor"],
    ["nearest", "nearest nearestdollar tonearest tothenearestdollar"],
    ["up", "up roundup roundedup ceiling"],
  ),
] as const;

/** A setting for the pay of one bet, or of several alike. Each name may end in "pays". */
function paySetting(names: TableFileSetting["names"], ...bets: PayName[]): TableFileSetting {
  return setting([...names, ...names.map((name) => `${name} pays`)], CENTRE_PAY, (pay, rules) => ({
    pays: { ...rules.pays, ...Object.fromEntries(bets.map((bet) => [bet, pay])) },
  }));
}

/** The names of a pair of bets: "hard 4 and 10", "hard 4/10". */
function pairNames(one: string, other: string): TableFileSetting["names"] {
  return [`${one} and ${other}`, `${one} or ${other}`, `${one}/${other}`];
}

const PAY_SETTINGS = [
  paySetting(["any seven", "any 7", "seven", "big red"], "any-seven"),
  paySetting(["any craps"], "any-craps"),
  paySetting(pairNames("2", "12"), "two", "twelve"),
  paySetting(pairNames("3", "11"), "three", "eleven"),
  paySetting(["two", "2", "aces"], "two"),
  paySetting(["three", "3", "ace deuce"], "three"),
  paySetting(["eleven", "11", "yo"], "eleven"),
  paySetting(["twelve", "12", "midnight", "boxcars"], "twelve"),
  paySetting(["hard hop", "hard hops", "hop hard", "hop pair"], "hard-hop"),
  paySetting(["easy hop", "easy hops", "hop easy"], "easy-hop"),
  paySetting(pairNames("hard 4", "10"), "hard-4", "hard-10"),
  paySetting(pairNames("hard 6", "8"), "hard-6", "hard-8"),
  paySetting(["hard 4", "hard four"], "hard-4"),
  paySetting(["hard 6", "hard six"], "hard-6"),
  paySetting(["hard 8", "hard eight"], "hard-8"),
  paySetting(["hard 10", "hard ten"], "hard-10"),
];

/** They are applied in this order, so a setting for one bet comes after any for several. */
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
    ["none, 1x, 2x, full double, 3x, 3-4-5x, 4x, 5x, 10x, 20x, 50x or 100x", readOdds],
    (odds) => ({ odds }),
  ),
  setting(["field 2", "field two"], PAY, (two, { field }) => ({ field: { ...field, two } })),
  setting(["field 12", "field twelve"], PAY, (twelve, { field }) => ({
    field: { ...field, twelve },
  })),
  setting(
    [
      "hardways on come-out",
      "hardways",
      "hardways working",
      "hardways on the come-out",
      "hard working",
      "hard on come-out",
    ],
    ["on or off", oneOf([true, "on yes true working"], [false, "off no false"])],
    (hardwaysOnComeOut) => ({ hardwaysOnComeOut }),
  ),
  setting(["commission", "vig"], COMMISSION, (commission) => ({ commission })),
  setting(["buy commission", "buy vig", "commission buy", "buy"], COMMISSION, (when, rules) => ({
    commission: when,
    layCommission: rules.commission,
  })),
  setting(["lay commission", "lay vig", "commission lay", "lay"], COMMISSION, (layCommission) => ({
    layCommission,
  })),
  setting(
    ["commission rounding", "vig rounding", "rounding", "round commission", "commission rounded"],
    ROUNDING,
    (commissionRounding) => ({ commissionRounding }),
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
  ...PAY_SETTINGS,
];

export function settingNamed(name: string): TableFileSetting | undefined {
  return SETTINGS.find(({ names }) => names.some((known) => bare(known) === bare(name)));
}

/** The rules without the optional fields that change nothing, so that equal tables are equal data. */
export function withoutDefaults(given: TableRules): TableRules {
  const { layCommission, commissionRounding, pays: _, ...rules } = given;
  const unusual = PAY_NAMES.filter((name) => payAt(given, name) !== USUAL_PAYS[name]);
  const pays = Object.fromEntries(unusual.map((name) => [name, payAt(given, name)]));
  return {
    ...rules,
    ...(layCommission && layCommission !== rules.commission && { layCommission }),
    ...(commissionRounding && commissionRounding !== "down" && { commissionRounding }),
    ...(unusual.length > 0 && { pays }),
  };
}
