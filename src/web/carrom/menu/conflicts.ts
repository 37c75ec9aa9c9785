// Choices that depart from the usual or can't work together, and the ways out of both.
import { checkSetup, type NameOf, RULE_SET_NAMES, type RuleSet } from "../../../carrom/index.ts";
import type { Refusal } from "../../../core/index.ts";
import { phrase, type Words } from "../../../words/index.ts";
import { chosenSetup, opponentsOf, withGame, withOpponents } from "./choices.ts";
import { withHeadStart } from "./handicaps.ts";
import { allSettings, describeSetting, type MenuSetting, ruleSettings } from "./settings.ts";
import type { MenuChoices } from "./stored-choices.ts";

function unusualSettings(now: MenuChoices, nameOf: NameOf): MenuSetting[] {
  return allSettings(now, nameOf).filter(({ value, usual }) => value !== usual);
}

/** The settings that differ from the plain rule set, whether saved under a name or not. */
function ownSettings(now: MenuChoices, nameOf: NameOf): MenuSetting[] {
  return allSettings(now, nameOf)
    .map((setting) => ({ ...setting, usual: setting.preset ?? setting.usual }))
    .filter(({ value, usual }) => value !== usual);
}

/** What is set under More that the front of the menu has no picture for. */
export function departures(now: MenuChoices, nameOf: NameOf): Words[] {
  const lines = unusualSettings(now, nameOf).map(describeSetting);
  return opponentsOf(now) ? lines : [...lines, phrase("menu-seats-mixed")];
}

function resetAll(now: MenuChoices, settings: readonly MenuSetting[]): MenuChoices {
  return settings.reduce((next, setting) => setting.set(next, setting.usual), now);
}

/** The chosen game with no departures. Names, levels and saved rules stay. */
export function asUsual(now: MenuChoices): MenuChoices {
  const seated = opponentsOf(now) ? now : withOpponents(now, now.seats[1]!.kind);
  const even = withHeadStart(seated, null);
  return resetAll(even, unusualSettings(even, String));
}

export interface WayOn {
  readonly choices: MenuChoices;
  /** What it changes besides the choice that was refused. */
  readonly changes: readonly Words[];
  /** What it carries over to another game. */
  readonly carried?: readonly Words[];
}

export interface ChoiceConflict {
  readonly reason: Refusal;
  readonly wayOn: WayOn | undefined;
}

const works = (now: MenuChoices): boolean => checkSetup(chosenSetup(now)).ok;

/** Puts as few settings back to their usual values as will make it work. */
function withFewestResets(now: MenuChoices, kept: readonly string[]): MenuChoices | undefined {
  let resets = ownSettings(now, String).filter(({ id }) => !kept.includes(id));
  if (!works(resetAll(now, resets))) return undefined;
  // Twice, since one setting may be spared only once another has been, as with points and boards.
  for (const spared of [...resets, ...resets]) {
    const fewer = resets.filter((setting) => setting !== spared);
    if (works(resetAll(now, fewer))) resets = fewer;
  }
  return resetAll(now, resets);
}

/** The settings that differ, as they are in `after`. */
function changedSettings(before: MenuChoices, after: MenuChoices, nameOf: NameOf): Words[] {
  const now = allSettings(after, nameOf);
  return allSettings(before, nameOf).flatMap((old) => {
    // A setting that no longer applies is as good as usual.
    const setting = now.find(({ id }) => id === old.id) ?? { ...old, value: old.usual };
    return setting.value === old.value ? [] : [describeSetting(setting)];
  });
}

/** One choice: a change that can be made to any others, and the setting that it is of, if any. */
export interface MenuChange {
  readonly apply: (from: MenuChoices) => MenuChoices;
  readonly settingId?: string;
}

/** Between them, these take every switch. */
const FALLBACK_GAMES = ["family", "tournament", "freestyle"] as const;

/** Moves to another rule set with every setting that it can take, and names those that it can't. */
function wayOnIn(
  ruleSet: RuleSet,
  wanted: MenuChoices,
  settingId: string,
  nameOf: NameOf,
): WayOn | undefined {
  const own = ownSettings(wanted, nameOf);
  // A side's coins come by themselves, and a head start's must go on following the game.
  const brought = allSettings(wanted, nameOf).filter(
    ({ id }) => id === settingId || own.some((each) => each.id === id && !id.startsWith("coins-")),
  );
  const moved = brought.reduce<MenuChoices>(
    (next, each) => each.set(next, each.value),
    withGame(wanted, ruleSet),
  );
  const choices = withFewestResets(moved, [settingId]);
  if (!choices) return undefined;
  const after = allSettings(choices, nameOf);
  const changes: Words[] = [
    phrase("menu-setting", { label: phrase("menu-game"), value: RULE_SET_NAMES[ruleSet] }),
  ];
  const carried = [];
  for (const old of allSettings(wanted, nameOf).filter(({ id }) => id !== settingId)) {
    const setting = after.find(({ id }) => id === old.id) ?? { ...old, value: old.usual };
    if (setting.value !== old.value) changes.push(describeSetting(setting));
    else if (own.some(({ id }) => id === old.id)) carried.push(describeSetting(setting));
  }
  return { choices, changes, carried };
}

/** Tries the same game, then a longer one, and last another rule set. */
function findWayOn(now: MenuChoices, change: MenuChange, nameOf: NameOf): WayOn | undefined {
  const { apply, settingId } = change;
  const wanted = apply(now);
  const kept = settingId ? [settingId] : [];
  const boards = ruleSettings(wanted).find(({ id }) => id === "boards")!;
  const sameGame =
    withFewestResets(wanted, kept) ??
    (settingId === "boards"
      ? undefined
      : withFewestResets(boards.set(wanted, 4), [...kept, "boards"]));
  if (sameGame) return { choices: sameGame, changes: changedSettings(wanted, sameGame, nameOf) };
  if (!settingId) return undefined;
  for (const ruleSet of FALLBACK_GAMES.filter((other) => other !== now.ruleSet)) {
    const wayOn = wayOnIn(ruleSet, wanted, settingId, nameOf);
    if (wayOn) return wayOn;
  }
  return undefined;
}

/** Why a change can't be made, if it can't. */
export function conflictOf(
  now: MenuChoices,
  change: MenuChange,
  nameOf: NameOf,
): ChoiceConflict | null {
  const checked = checkSetup(chosenSetup(change.apply(now)));
  return checked.ok ? null : { reason: checked.error, wayOn: findWayOn(now, change, nameOf) };
}
