// A rule set with switches on it, and the ones that this browser has saved under a name.
import { signal } from "@preact/signals";
import {
  type CarromSetup,
  checkSetup,
  HOUSE_NAME_LIMIT,
  type HouseRules,
  isHouseNameTooLong,
  RULE_SET_NAMES,
  RULE_SETS,
  type Rules,
  rulesFor,
  type RuleSet,
  ruleSetOf,
  setupFor,
  tidyHouseName,
  TIME_LIMITS,
  TOURNAMENT_CLOCK,
} from "../../../carrom/index.ts";
import { canonicalJson, ok, type Result } from "../../../core/index.ts";
import { findByName, nameKey } from "../../../host/api/index.ts";
import { refuseWith } from "../../../words/index.ts";
import { say } from "../../language/words.ts";
import { onRememberedElsewhere, recall, remember } from "../../shell/remembered.ts";

export interface RuleSwitches extends HouseRules {
  readonly bestOfThree?: boolean;
  readonly clock?: boolean;
}

export interface RuleVariant {
  readonly ruleSet: RuleSet;
  /** Only those that differ from the rule set. */
  readonly switches: RuleSwitches;
  readonly threePlayers?: true;
}

export interface SavedRules extends RuleVariant {
  readonly name: string;
}

export const RULE_SET_KEYS = Object.keys(RULE_SETS) as RuleSet[];
export const MOST_SAVED_RULES = 12;

const KEY = "carrom.house-rules";

const SWITCH_VALUES: Record<keyof RuleSwitches, readonly unknown[]> = {
  points: [15, 25, 29],
  boards: [1, 4, 8],
  minutes: TIME_LIMITS,
  noDirectHit: [true],
  cover: ["same-pocket", "other-pocket"],
  coins: [6],
  backShots: [true, false],
  bestOfThree: [true],
  clock: [true],
};

export function rulesOf({ ruleSet, switches }: RuleVariant): Rules {
  return {
    ...rulesFor(ruleSet, switches),
    ...(switches.bestOfThree && { games: 3 }),
    ...(switches.clock && { clock: TOURNAMENT_CLOCK }),
  };
}

/** The value of every switch, whether it is the rule set's own or not. */
export function switchValues(rules: Rules): Record<keyof RuleSwitches, number | string | boolean> {
  return {
    points: rules.gamePoints,
    boards: rules.gameBoards,
    minutes: rules.minutes ?? 0,
    noDirectHit: rules.noDirectHit ?? false,
    cover: rules.cover ?? "any",
    coins: rules.coins ?? 0,
    backShots: rules.backShotsAllowed,
    bestOfThree: rules.games === 3,
    clock: rules.clock !== null,
  };
}

/** The entries of `values` that are switches, and that change the rule set. */
export function readSwitches(ruleSet: RuleSet, values: unknown): RuleSwitches {
  const usual = switchValues(RULE_SETS[ruleSet]);
  const given = Object(values) as Record<string, unknown>;
  const keys = (Object.keys(SWITCH_VALUES) as (keyof RuleSwitches)[]).filter(
    (key) => SWITCH_VALUES[key].includes(given[key]) && given[key] !== usual[key],
  );
  return Object.fromEntries(keys.map((key) => [key, given[key]]));
}

export function isPlain({ switches, threePlayers }: RuleVariant): boolean {
  return !threePlayers && Object.keys(switches).length === 0;
}

export function isSameVariant(one: RuleVariant, other: RuleVariant): boolean {
  const isSameTable = one.threePlayers === other.threePlayers;
  return isSameTable && canonicalJson(rulesOf(one)) === canonicalJson(rulesOf(other));
}

/** A game's rules as switches. Null for rules that a program made, which no switches give. */
export function variantOf({ rules, players }: CarromSetup): RuleVariant | null {
  const ruleSet = ruleSetOf(rules);
  const switches = readSwitches(ruleSet, switchValues(rules));
  const variant: RuleVariant = { ruleSet, switches, ...(players === 3 && { threePlayers: true }) };
  return canonicalJson(rulesOf(variant)) === canonicalJson(rules) ? variant : null;
}

export function setupOfVariant(variant: RuleVariant): CarromSetup {
  const players = variant.threePlayers ? 3 : 2;
  return setupFor(variant.ruleSet, { rules: rulesOf(variant), players });
}

export function readSavedRules(stored: unknown): SavedRules | null {
  const given = Object(stored) as Record<string, unknown>;
  const ruleSet = RULE_SET_KEYS.find((key) => key === given["ruleSet"]);
  const { name } = given;
  if (!ruleSet || typeof name !== "string") return null;
  const rules: SavedRules = {
    name,
    ruleSet,
    switches: readSwitches(ruleSet, given["switches"]),
    ...(given["threePlayers"] === true && { threePlayers: true }),
  };
  return checkSetup({ ...setupOfVariant(rules), houseName: name }).ok ? rules : null;
}

/** A damaged entry doesn't take the others with it. */
function recallSavedRules(): SavedRules[] {
  const stored = recall(KEY);
  return Array.isArray(stored) ? stored.flatMap((entry) => readSavedRules(entry) ?? []) : [];
}

export const savedRules = signal<readonly SavedRules[]>(recallSavedRules());
onRememberedElsewhere(KEY, () => (savedRules.value = recallSavedRules()));

function store(list: readonly SavedRules[]): Result<null> {
  if (!remember(KEY, list)) return refuseWith("no-storage", "storage-refused");
  savedRules.value = list;
  return ok(null);
}

/** Two tiles must not read alike, in this language or in English, which a rule set's key spells. */
function isRuleSetName(name: string): boolean {
  const taken = RULE_SET_KEYS.flatMap((key) => [say(RULE_SET_NAMES[key]), key.replace("-", " ")]);
  return taken.some((one) => nameKey(one) === nameKey(name));
}

function checkRulesName(typed: string): Result<string> {
  const name = tidyHouseName(typed);
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) {
    return refuseWith("bad-name", "name-empty");
  }
  if (isHouseNameTooLong(name)) {
    return refuseWith("bad-name", "name-too-long", { most: HOUSE_NAME_LIMIT });
  }
  return isRuleSetName(name) ? refuseWith("bad-name", "menu-name-of-game") : ok(name);
}

export interface SaveOptions {
  /** The name that these rules are saved under now, if this is to rename them. */
  readonly formerName?: string;
  /** Without it, other rules of that name are refused with the code "name-taken". */
  readonly replace?: boolean;
}

export function saveRules(
  typed: string,
  variant: RuleVariant,
  { formerName, replace }: SaveOptions = {},
): Result<SavedRules> {
  const name = checkRulesName(typed);
  if (!name.ok) return name;
  const rules = { ...variant, name: name.value };
  // Read afresh, since a tab that was asleep may have missed another's change.
  const rest = recallSavedRules().filter((other) => other.name !== formerName);
  const namesake = findByName(rest, rules.name);
  if (namesake && !replace && !isSameVariant(namesake, rules)) {
    return refuseWith("name-taken", "menu-name-taken");
  }
  const others = rest.filter((other) => other !== namesake);
  if (others.length >= MOST_SAVED_RULES) {
    return refuseWith("too-many", "menu-too-many", { limit: MOST_SAVED_RULES });
  }
  const stored = store([...others, rules].sort((a, b) => a.name.localeCompare(b.name)));
  return stored.ok ? ok(rules) : stored;
}

export function deleteRules(name: string): Result<null> {
  return store(recallSavedRules().filter((other) => other.name !== name));
}
