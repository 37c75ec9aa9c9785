// Reads what a roll did, such as "place 6 wins", and counts of it, such as "every second hit".
import { isSpread, parseTargets, type Target, TOTALS } from "../../craps/index.ts";
import { EACH_BET, isBoxBet } from "./draft.ts";
import { COUNT } from "./idioms/patterns.ts";
import {
  type Amount,
  type BetEnding,
  type Condition,
  type KeptCounter,
  not,
  type Tally,
  testsOf,
} from "./syntax.ts";
import { ParseError, partsOf, shape, spanOf, textOf, type Tokens, without } from "./tokens.ts";
import {
  compared,
  happened,
  HIT,
  isSame,
  joined,
  kept,
  LOSS,
  POINT_MADE,
  POINT_ON,
  required,
  SEVEN_OUT,
  tallyOf,
  WIN,
} from "./tree.ts";

export function rolled(totals: readonly number[]): Condition {
  return happened({ is: "total", totals });
}

export function result(targets: readonly Target[], outcome: BetEnding): Condition {
  return happened({ is: "result", targets, outcome });
}

const FIELD = [2, 3, 4, 9, 10, 11, 12];
export const ANY_ROLL = rolled(TOTALS);
const POINT_SET = happened({ is: "point-set" });

const BOX_NUMBER = rolled([4, 5, 6, 8, 9, 10]);

function shooterCount(...tests: Condition[]): Tally {
  return { counts: joined("all", tests), restarts: SEVEN_OUT };
}

const BEGUN = compared(tallyOf(shooterCount(BOX_NUMBER)), ">=", 1);
const SINCE_POINT = tallyOf({ ...shooterCount(ANY_ROLL, BEGUN), role: "since-point" });
const FIFTH = compared(SINCE_POINT, ">=", 5);
/** Counts 1 and 5 must be box numbers, and 2 to 4 are any rolls. */
export const FIVE_COUNT = compared(
  tallyOf({ ...shooterCount(BOX_NUMBER, FIFTH), role: "five-count" }),
  ">=",
  1,
);

const EVENTS: readonly (readonly [RegExp, Condition])[] = [
  [/^point set$/, POINT_SET],
  [/^points? made$/, POINT_MADE],
  [/^seven out$/, SEVEN_OUT],
  [/^(roll )?pair( rolled)?$|^doubles rolled$/, happened({ is: "pair" })],
  [/^((it|number|either|one|they|bet|get|either one|one of them) )?hits?$/, HIT],
  [/^(number|either|either one|one of them) (wins|won|rolled)$/, HIT],
  [/^eachnumber (hits?|wins|won)$/, result([EACH_BET], "won")],
  [/^(it |they )?(wins?|won|winning)$/, WIN],
  [/^(it |they )?(loss|losses|loses?|lost|losing)$/, LOSS],
  [/^field miss(es)?$|^(non|no) field( (numbers?|rolls?))?( rolled)?$/, rolled([5, 6, 7, 8])],
];

const GROUPS: readonly (readonly [RegExp, readonly number[]])[] = [
  [/^field (numbers?|rolls?)$|^fields?$/, FIELD],
  [/^craps( numbers?| rolls?)?$/, [2, 3, 12]],
  [/^horns?( numbers?)?$/, [2, 3, 11, 12]],
  [/^naturals?$/, [7, 11]],
  [/^(box|point) number$|^across$/, [4, 5, 6, 8, 9, 10]],
  [/^inside( numbers?)?$/, [5, 6, 8, 9]],
  [/^outside( numbers?)?$/, [4, 5, 9, 10]],
  [/^sevens$/, [7]],
  [/^yo$/, [11]],
];

const OUTCOMES: readonly (readonly [RegExp, BetEnding])[] = [
  [/^(wins?|won|hits?)$/, "won"],
  [/^(loses?|lost|loss|losses)$/, "lost"],
  [/^(push|pushes|pushed)$/, "pushed"],
];

/** The bets that some words name. "bet", "bets" and "any bet" are every bet. */
export function targetsOf(tokens: Tokens): readonly Target[] | undefined {
  const text = textOf(without(tokens, ["or"])).replace(/^(either|any(?! craps| seven| 7)) /, "");
  if (/^bets?$/.test(text)) return [{}];
  if (text === "eachnumber") return [EACH_BET];
  // The table's reader passes over these, but here each of them would mean something.
  if (/(^| )(each|for|it|on|take|at|in|of)( |$)/.test(text.replace(/odds on /, "odds ")))
    return undefined;
  const targets = parseTargets(text);
  if (!targets.ok || targets.value.length === 0) return undefined;
  return targets.value.some(({ kind = "", number }) => isSpread(kind) && number)
    ? undefined
    : targets.value;
}

/** The totals that some words name: "2, 3 or 12", "7s", "a field number". */
export function totalsNamed(tokens: Tokens): readonly number[] | undefined {
  const group = GROUPS.find(([pattern]) => pattern.test(textOf(tokens)))?.[1];
  if (group) return group;
  const totals = without(tokens, [",", "or"]).map(({ text, value }) =>
    /^\d+s$/.test(text) ? Number.parseInt(text) : text.startsWith("$") ? 0 : (value ?? 0),
  );
  return totals.length > 0 && totals.every((total) => TOTALS.includes(total)) ? totals : undefined;
}

const ROLLED = shape("(?:roll (?:of )?|shooter (?:rolls|throws) )?(?<what>.+? )(?:rolled )?");
const ON_COME_OUT = shape("come out (?<after>.+ )|(?<before>.+ )on come out ");
const RESULT = shape(
  "(?<bets>.+ )(?<outcome>\\S+ )|(?<noun>hits? |wins? |loss |losses )on (?<on>.+ )",
);

/** The last roll either set a point, or neither ended one nor left one standing. */
export const WAS_COME_OUT = joined("any", [
  POINT_SET,
  joined("all", [not(POINT_ON), not(SEVEN_OUT), not(POINT_MADE)]),
]);

/** Reads one thing that a roll can do. */
export function readEvent(tokens: Tokens): Condition | undefined {
  const named = EVENTS.find(([pattern]) => pattern.test(textOf(tokens)))?.[1];
  if (named) return named;
  const { after, before = after } = partsOf(tokens, ON_COME_OUT) ?? {};
  const inner = before && readEvent(before);
  if (inner) return joined("all", [inner, WAS_COME_OUT]);
  const totals = totalsNamed(partsOf(tokens, ROLLED)?.["what"] ?? []);
  if (totals) return rolled(totals);
  const { on, noun, bets = on, outcome = noun } = partsOf(tokens, RESULT) ?? {};
  const ending = OUTCOMES.find(([pattern]) => pattern.test(textOf(outcome ?? [])))?.[1];
  const targets = ending && bets && targetsOf(bets);
  return targets && result(targets, ending);
}

/** What ends a run of some event. */
export function oppositeOf(event: Condition): Condition {
  const pairs = [
    [WIN, LOSS],
    [LOSS, WIN],
    [POINT_MADE, SEVEN_OUT],
    [SEVEN_OUT, POINT_MADE],
  ];
  const paired = pairs.find(([one]) => isSame(one, event))?.[1];
  if (paired) return paired;
  if (event.is !== "happened" || event.what.is !== "result") return not(event);
  return result(event.what.targets, event.what.outcome === "won" ? "lost" : "won");
}

const KEPT: readonly (readonly [Condition, inRow: boolean, KeptCounter])[] = [
  [HIT, false, "hits"],
  [ANY_ROLL, false, "rolls"],
  [POINT_MADE, false, "points"],
  [SEVEN_OUT, false, "shooters"],
  [WIN, true, "wins in a row"],
  [LOSS, true, "losses in a row"],
];

/** Wins and losses of bets that are decided at once have no natural start, and are given one later. */
function restartOf(event: Condition, inRow: boolean): { restarts?: Condition } {
  if (inRow) return { restarts: oppositeOf(event) };
  if (event.is !== "happened") return { restarts: SEVEN_OUT };
  const { what } = event;
  if (what.is !== "result")
    return /win|loss|seven-out/.test(what.is) ? {} : { restarts: SEVEN_OUT };
  const isOfNumbers = what.targets.every(
    ({ kind = "place" }) => isBoxBet({ kind }) || /side|across|hard/.test(kind),
  );
  return isOfNumbers && what.outcome === "won" ? { restarts: SEVEN_OUT } : {};
}

export function counterOf(event: Condition, inRow: boolean, cycle?: number): Amount {
  const name = KEPT.find(([counts, isRun]) => isRun === inRow && isSame(counts, event))?.[2];
  if (name && !cycle) return kept(name);
  return tallyOf({ counts: event, ...restartOf(event, inRow), ...(cycle && { cycle }) });
}

const N = `(?:${COUNT}) `;
const NTH = String.raw`\d+th `;
const RUN =
  "(?<run>in row )?(?<apart>eachnumber )?(?<own>(?:per|for|on|to) (?:same |one )?shooter )?";
const COUNTS = [
  `(?<early>1th )(?<count>${N})(?<event>.+? )${RUN}`,
  `(?<parity>odd |even )(?<event>.+? )${RUN}`,
  `(?<every>every )(?<count>${N}|${NTH})(?<event>.+? )${RUN}`,
  `(?<next>next )(?<count>${N})?(?<event>.+? )${RUN}`,
  `(?<count>${N})(?<next>more )(?<event>.+? )${RUN}`,
  `(?<count>${NTH}(?:(?:, |and |or |, and )${NTH})*|[1-3] (?:(?:, |and |or )${N})+|(?<first>${N}))(?<event>.+? )${RUN}(?<onward>on |onwards? |and (?:on|up|after|beyond|later) |\\+ )?`,
  `(?<event>hits? |win |loss )(?:number )?(?<count>${N}(?:(?:, |and |or |, and )${N})*)(?<onward>on |onwards? |and (?:on|up|after|beyond|later) |\\+ )?`,
  `(?<event>.+? )(?:for )?(?<count>${N}|${NTH})(?:(?<times>times? )|(?=in row ))${RUN}`,
].map(shape);

/** What "3 rolls", "2 points" and "2 shooters" count. */
function readCounted(tokens: Tokens): Condition | undefined {
  const text = textOf(tokens);
  if (/^rolls?$/.test(text)) return ANY_ROLL;
  if (/^points?$/.test(text)) return POINT_MADE;
  return /^shooters?$/.test(text) ? SEVEN_OUT : readEvent(tokens);
}

function figuresOf(tokens: Tokens): number[] {
  const figures = without(tokens, [",", "and", "or"]).map(
    ({ text, value }) => value ?? Number.parseInt(text),
  );
  if (figures.every((figure) => figure >= 1)) return figures;
  throw new ParseError(spanOf(tokens), "A count starts at 1.", 'Write a count such as "2".');
}

/** Counts a hit, or a win of some bets, for each number by itself. */
function apartOf(event: Condition): Condition[] {
  const own = result([EACH_BET], "won");
  return isSame(event, HIT) || isSame(event, WIN) ? [own] : [event, own];
}

function countFrom(
  parts: Readonly<Record<string, Tokens | undefined>>,
  since: number,
): Condition | undefined {
  const { early, parity, every, next, count, onward, run, apart } = parts;
  const named = readCounted(parts["event"] ?? []);
  const words = textOf(parts["event"] ?? []);
  // In "the 6 won" and "the 6 is hit", the figure is the number.
  const isNumber =
    parts["first"] !== undefined &&
    /^(\S+ (won|loses|lost)|([45689]|10) hit)$/.test(`${textOf(count ?? [])} ${words}`);
  const isList = parts["first"] !== undefined && /^(or|and|,|\d+) /.test(words);
  const isNextRoll = next !== undefined && isSame(named, ANY_ROLL);
  if (!named || isNumber || isList || isNextRoll || (parts["own"] && (every ?? parity ?? run)))
    return undefined;
  const isApart =
    apart !== undefined ||
    (parts["times"] !== undefined && /^(number|either|it|one)/.test(words) && isSame(named, HIT));
  const events = isApart ? apartOf(named) : [named];
  const event = events.at(-1) ?? named;
  const figures = count ? figuresOf(count) : [1];
  const [first = 1] = figures;
  const counter = parts["own"] ? tallyOf(shooterCount(event)) : counterOf(event, run !== undefined);
  const when = (...tests: Condition[]): Condition =>
    joined("all", isSame(event, ANY_ROLL) && !every ? tests : [...events, ...tests]);
  if (early) return when(compared(counter, "<=", first));
  if (onward) return when(compared(counter, ">=", first));
  if (parity)
    return when(
      compared(counterOf(event, false, 2), "=", (since + Number(textOf(parity) === "odd")) % 2),
      ...(since > 0 ? [compared(counter, ">", since)] : []),
    );
  if (every) {
    const turn = compared(counterOf(event, run !== undefined, first), "=", since % first);
    return since > 0 ? when(turn, compared(counter, ">", since)) : when(turn);
  }
  if (next && first > 1 && textOf(next) === "next") {
    return when(compared(counter, ">", since), compared(counter, "<=", since + first));
  }
  return when(
    joined(
      "any",
      figures.map((figure) => compared(counter, "=", figure + (next ? since : 0))),
    ),
  );
}

const DRY_SPELL = [
  `(?<count>${N})rolls? (?:in row )?(?:without|with no) (?<event>.+? )(?:in row )?`,
  `no (?<event>.+? )(?:for|in) (?<count>${N})rolls? (?:in row )?`,
  `(?<count>${N})(?:non|no) (?<event>.+? )(?:rolls? |numbers? )?(?:in row )?`,
  `(?<event>field )misses (?<count>${N})(?:times )?(?:in row )?`,
].map(shape);

/** "3 rolls without a field number" holds until there is one. */
function readDrySpell(tokens: Tokens): Condition | undefined {
  const { count, event } = DRY_SPELL.map((each) => partsOf(tokens, each)).find(Boolean) ?? {};
  const awaited = event && readEvent(event);
  if (!count || !awaited) return undefined;
  const restarts = isSame(awaited, HIT) ? joined("any", [HIT, SEVEN_OUT]) : awaited;
  return compared(tallyOf({ counts: ANY_ROLL, restarts }), ">=", figuresOf(count)[0] ?? 1);
}

const BOTH = shape(
  "(?:both )?(?<bets>\\S+ (?:, \\S+ )*and \\S+ )(?:both |each |all )(?:hit|won) |both (?<all>.+ )(?:hit|won) ",
);

/** "the 6 and 8 have both hit" holds from the hit that completes them. */
function readBoth(tokens: Tokens): Condition | undefined {
  const { all, bets = all } = partsOf(tokens, BOTH) ?? {};
  const targets = bets && targetsOf(bets);
  if (!targets) return undefined;
  const each = targets.map((target) =>
    compared(counterOf(result([target], "won"), false), ">=", 1),
  );
  return joined("all", [result(targets, "won"), ...each]);
}

/**
 * Reads "2 hits", which holds just after the roll that brings the count to 2, and its like. `since`
 * is the count that "the next hit" follows. `isLater` is whether "then" puts any hit after it.
 */
export function readCount(tokens: Tokens, since: number, isLater: boolean): Condition | undefined {
  const rolls = tokens.length === 2 && tokens[1]?.text === "pointrolls" && tokens[0]?.value;
  if (rolls) return compared(SINCE_POINT, "=", rolls + 1);
  const special = readDrySpell(tokens) ?? readBoth(tokens);
  if (special) return special;
  for (const pattern of COUNTS) {
    const parts = partsOf(tokens, pattern);
    const count = parts && countFrom(parts, isLater || parts["next"] ? since : 0);
    if (count) return count;
  }
  return undefined;
}

/** A condition that goes on holding, for this shooter, after the roll that makes it true. */
export function lasting(condition: Condition): Condition {
  if (isSame(condition, POINT_SET)) return POINT_ON;
  if ([HIT, POINT_MADE, SEVEN_OUT].some((event) => isSame(event, condition))) {
    return compared(counterOf(condition, false), ">=", 1);
  }
  const tests = required([condition]);
  const isCount = (test: Condition): boolean =>
    test.is === "compare" &&
    test.by === "=" &&
    test.left.is === "counter" &&
    !test.left.tally?.cycle &&
    (test.left.name === "rolls" ||
      test.left.tally?.role === "since-point" ||
      tests.some(({ is }) => is === "happened"));
  if (!tests.some(isCount)) return condition;
  const states = tests.filter(({ is }) => is !== "happened");
  return joined(
    "all",
    states.map((test) => (test.is === "compare" && isCount(test) ? { ...test, by: ">=" } : test)),
  );
}

/** Whether a condition for making a flat bet no longer holds when the bet can take odds. */
export function isMomentary(test: Condition): boolean {
  const isPassing = (each: Condition): boolean =>
    each.is === "happened" ||
    each.is === "new-shooter" ||
    (each.is === "compare" && each.left.is === "bets");
  return isSame(test, not(POINT_ON)) || testsOf(test).some(isPassing);
}
