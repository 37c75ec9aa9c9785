// The choices under More, as data: what each is called, its values, and which one is usual.
import {
  fullCoins,
  mostFewerCoins,
  type NameOf,
  RULE_SETS,
  sideOf,
  SWITCH_WORDS,
  type SwitchWords,
  TIME_LIMITS,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { phrase, type Words } from "../../../words/index.ts";
import { numeral } from "../../language/words.ts";
import { aidsKey, chosenSetup, chosenVariant, houseOf, withAids, withSwitches } from "./choices.ts";
import { fewerCoinsOf, handicapsOf, withHandicap } from "./handicaps.ts";
import {
  readSwitches,
  rulesOf,
  type RuleSwitches,
  type RuleVariant,
  switchValues,
} from "./house-rules.ts";
import type { MenuChoices } from "./stored-choices.ts";

export type SettingValue = string | number | boolean;

export interface MenuSetting {
  readonly id: string;
  readonly label: Words;
  /** Whose it is, if it is one seat's. */
  readonly owner?: string;
  /** What it does, at its present value. */
  readonly line: Words;
  /** Without them, it is on or off. */
  readonly options?: readonly (readonly [value: SettingValue, label: Words])[];
  readonly value: SettingValue;
  readonly usual: SettingValue;
  /** The rule set's own value, where saved rules may have made another one usual. */
  readonly preset?: SettingValue;
  set(from: MenuChoices, value: SettingValue): MenuChoices;
}

function labelled<Value extends number>(values: readonly Value[]): [Value, string][] {
  return values.map((value) => [value, numeral(value)]);
}

/** A switch's line says what holds now, and so never states a rule that is off. */
function wordsAt(words: Required<SwitchWords>, value: SettingValue): SwitchWords {
  return { label: words.label, line: value ? words.line : words.offLine };
}

export function tableSettings(now: MenuChoices, nameOf: NameOf): MenuSetting[] {
  const seats = now.seats.slice(0, now.players).map((_, seat) => [seat, nameOf(seat)] as const);
  return [
    {
      id: "players",
      label: phrase("menu-players"),
      line: {
        2: phrase("menu-two-line"),
        3: SWITCH_WORDS.threePlayers.line,
        4: phrase("menu-four-line"),
      }[now.players],
      options: [
        [2, phrase("menu-two")],
        [3, phrase("menu-three")],
        [4, phrase("menu-four")],
      ],
      value: now.players,
      usual: houseOf(now)?.threePlayers ? 3 : 2,
      preset: 2,
      set: (from, players) => ({ ...from, players: players as MenuChoices["players"] }),
    },
    {
      id: "breaker",
      label: phrase("menu-breaker"),
      line:
        now.ruleSet === "freestyle" ? phrase("menu-breaker-first") : phrase("menu-breaker-white"),
      options: [...seats, ["toss", phrase("menu-toss")]],
      value: now.breaker,
      usual: 0,
      set: (from, breaker) => ({ ...from, breaker: breaker as MenuChoices["breaker"] }),
    },
  ];
}

export function hintsSetting(now: MenuChoices): MenuSetting {
  const { hints } = now.aids[aidsKey(now)];
  return {
    id: "hints",
    ...wordsAt(SWITCH_WORDS.hints, hints),
    value: hints,
    usual: aidsKey(now) === "casual",
    set: (from, isOn) => withAids(from, { hints: isOn === true }),
  };
}

const GUIDE_LINES = {
  off: phrase("menu-guide-off-line"),
  on: phrase("menu-guide-on-line"),
  long: SWITCH_WORDS.longGuide.line,
};

/** A seat's guide and handicaps. */
export function seatSettings(now: MenuChoices, seat: Seat, nameOf: NameOf): MenuSetting[] {
  const { rules, guides } = chosenSetup(now);
  const { kind } = now.seats[seat]!;
  const { longGuide, secondTry } = handicapsOf(now)[seat]!;
  const side = sideOf(now, seat);
  const fewerCoins = fewerCoinsOf(now, seat, rules);
  const total = fullCoins(rules);
  const owner = nameOf(seat);
  const plainGuide = guides[seat] ? "on" : "off";
  const guideValue = longGuide ? "long" : plainGuide;
  const guide: MenuSetting = {
    id: `guide-${seat}`,
    label: phrase("menu-guide"),
    owner,
    line: GUIDE_LINES[guideValue],
    options: [
      ["off", phrase("off")],
      ["on", phrase("on")],
      ["long", phrase("menu-guide-long")],
    ],
    value: guideValue,
    usual: aidsKey(now) === "casual" ? "on" : "off",
    set(from, value) {
      const all = from.aids[aidsKey(from)].guides.with(seat, value !== "off");
      return withHandicap(withAids(from, { guides: all }), seat, { longGuide: value === "long" });
    },
  };
  const coins: MenuSetting = {
    id: `coins-${side}`,
    label: now.players === 4 ? phrase("menu-team-coins") : phrase("menu-coins"),
    owner,
    line: wordsAt(SWITCH_WORDS.fewerCoins, fewerCoins).line,
    options: Array.from({ length: mostFewerCoins(rules) + 1 }, (_, fewer) => [
      fewer,
      fewer === 0
        ? phrase("menu-coins-all")
        : phrase("menu-coins-some", { count: total - fewer, total }),
    ]),
    value: fewerCoins,
    usual: 0,
    set: (from, fewer) => withHandicap(from, side, { fewerCoins: Number(fewer) }),
  };
  const tries: MenuSetting = {
    id: `second-try-${seat}`,
    ...wordsAt(SWITCH_WORDS.secondTry, secondTry),
    owner,
    value: secondTry,
    usual: false,
    set: (from, isOn) => withHandicap(from, seat, { secondTry: isOn === true }),
  };
  const hasOwnCoins = seat === side && (mostFewerCoins(rules) > 0 || fewerCoins > 0);
  return [...(kind === "computer" ? [] : [guide]), ...(hasOwnCoins ? [coins] : []), tries];
}

function pointsWords(
  { ruleSet, switches: { points = 25 } }: RuleVariant,
  boards: number,
): Pick<MenuSetting, "line" | "options"> {
  if (ruleSet === "freestyle") {
    return { line: phrase("menu-points-freestyle"), options: [[25, phrase("menu-points-most")]] };
  }
  const isIdle = boards === 1 && points === 25;
  return {
    line: isIdle ? phrase("menu-points-idle") : SWITCH_WORDS[`points${points}`].line,
    options: labelled([15, 25, 29]),
  };
}

export function ruleSettings(now: MenuChoices): MenuSetting[] {
  const variant = chosenVariant(now);
  const values = switchValues(rulesOf(variant));
  const presets = switchValues(RULE_SETS[variant.ruleSet]);
  const house = houseOf(now);
  const usuals = house ? switchValues(rulesOf(house)) : presets;
  const { boards = presets.boards as 1 | 8, cover } = variant.switches;

  function setting(
    key: keyof RuleSwitches,
    words: Pick<MenuSetting, "label" | "line" | "options">,
  ): MenuSetting {
    function set(from: MenuChoices, value: SettingValue): MenuChoices {
      const { ruleSet, switches } = chosenVariant(from);
      return withSwitches(from, readSwitches(ruleSet, { ...switches, [key]: value }));
    }
    return { id: key, ...words, value: values[key], usual: usuals[key], preset: presets[key], set };
  }

  const onOrOff = (key: "noDirectHit" | "backShots" | "bestOfThree" | "clock"): MenuSetting =>
    setting(key, wordsAt(SWITCH_WORDS[key], values[key]));

  const coverWords = SWITCH_WORDS[cover === "same-pocket" ? "samePocket" : "otherPocket"];
  const sixCoins = setting("coins", wordsAt(SWITCH_WORDS.sixCoins, values.coins === 6));
  return [
    setting("boards", {
      label: phrase("menu-boards"),
      line: SWITCH_WORDS[`boards${boards}`].line,
      options: labelled([1, 4, 8]),
    }),
    setting("points", { label: phrase("menu-points"), ...pointsWords(variant, boards) }),
    setting("minutes", {
      ...wordsAt(SWITCH_WORDS.minutes, values.minutes),
      options: [
        [0, phrase("menu-no-limit")],
        ...TIME_LIMITS.map((count) => [count, phrase("menu-minutes", { count })] as const),
      ],
    }),
    setting("cover", {
      label: phrase("menu-cover"),
      line: cover ? coverWords.line : phrase("menu-cover-any-line"),
      options: [
        ["any", phrase("menu-cover-any")],
        ["same-pocket", phrase("menu-cover-same")],
        ["other-pocket", phrase("menu-cover-other")],
      ],
    }),
    {
      ...sixCoins,
      value: sixCoins.value === 6,
      usual: sixCoins.usual === 6,
      preset: false,
      set: (from, isOn) => sixCoins.set(from, isOn && 6),
    },
    onOrOff("noDirectHit"),
    onOrOff("backShots"),
    onOrOff("bestOfThree"),
    onOrOff("clock"),
  ];
}

export function allSettings(now: MenuChoices, nameOf: NameOf): MenuSetting[] {
  const seats = now.seats.slice(0, now.players);
  return [
    ...tableSettings(now, nameOf),
    ...ruleSettings(now),
    hintsSetting(now),
    ...seats.flatMap((_, seat) => seatSettings(now, seat, nameOf)),
  ];
}

/** "Boards: 4", or "Second try: On (Ann)". */
export function describeSetting({ label, owner, options, value }: MenuSetting): Words {
  const shown = options?.find(([each]) => each === value)?.[1] ?? phrase(value ? "on" : "off");
  return owner
    ? phrase("menu-setting-of", { label, value: shown, name: owner })
    : phrase("menu-setting", { label, value: shown });
}
