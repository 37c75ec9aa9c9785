// Refuses a setup whose parts can't work together, in words for whoever chose them.
import { ok, printable, type Result } from "../../core/index.ts";
import { type Phrase, phrase, refusalOf } from "../../words/index.ts";
import { checkPosition } from "./position.ts";
import { handicapOf, mostFewerCoins, type Rules, ruleSetOf } from "./rule-sets.ts";
import { type CarromSetup, sideOf } from "./state.ts";

/** In characters as a reader counts them: a letter with its marks is one. */
export const HOUSE_NAME_LIMIT = 40;

/** In UTF-16 units, since one character can carry any number of marks. */
const HOUSE_NAME_UNITS = 400;

export function isHouseNameTooLong(name: string): boolean {
  if (name.length <= HOUSE_NAME_LIMIT) return false;
  if (name.length > HOUSE_NAME_UNITS) return true;
  return [...new Intl.Segmenter("en").segment(name)].length > HOUSE_NAME_LIMIT;
}

/** A name for house rules as it is kept: on one line, with single spaces and no control codes. */
export function tidyHouseName(text: string): string {
  return printable(
    text
      .normalize()
      .replace(/[\s\u200b]+/g, " ")
      .trim(),
  );
}

function seatsProblem({ rules, players, breaker, guides }: CarromSetup): Phrase | undefined {
  if (breaker !== "toss" && breaker >= players) return phrase("setup-breaker");
  if (guides.length !== players) return phrase("setup-guides");
  if (players === 3 && rules.scoring === "own-colour") {
    return phrase("setup-three");
  }
  return undefined;
}

function lengthProblem({ rules }: CarromSetup): Phrase | undefined {
  const { scoring, gameBoards, gamePoints, games, minutes, queenPoints, queenCountsBelow } = rules;
  // Version 0.1 took any `gamePoints` with any rules, so only the newer fields can be refused.
  const hasOwnTarget = queenCountsBelow !== undefined;
  if (scoring === "any-colour") {
    if (gameBoards > 1) return phrase("setup-freestyle-boards");
    if (hasOwnTarget || queenPoints) return phrase("setup-freestyle-points");
  }
  if (games > 1 && gameBoards === 1) return phrase("setup-match");
  if (hasOwnTarget && gameBoards === 1 && !(queenPoints && rules.queen)) {
    return phrase("setup-points", { points: gamePoints });
  }
  return minutes && games > 1 ? phrase("setup-time") : undefined;
}

function playProblem(rules: Rules): Phrase | undefined {
  if (rules.cover && !rules.queen) return phrase("setup-no-queen");
  if (rules.forgiving && ruleSetOf(rules) !== "quick") {
    return phrase("setup-quick");
  }
  if (rules.basedOn && rules.basedOn !== ruleSetOf(rules)) {
    return phrase("setup-based-on");
  }
  return undefined;
}

function handicapProblem(setup: CarromSetup): Phrase | undefined {
  const { rules, players, handicaps } = setup;
  if (!handicaps) return undefined;
  if (handicaps.length !== players) return phrase("setup-handicaps");
  const fewer = handicaps.map(({ fewerCoins = 0 }) => fewerCoins);
  if (fewer.some((count) => count > mostFewerCoins(rules))) {
    return rules.scoring === "any-colour"
      ? phrase("setup-freestyle-fewer")
      : phrase("setup-too-few");
  }
  const isShared = (count: number, seat: number): boolean =>
    count === (handicapOf(setup, sideOf(setup, seat)).fewerCoins ?? 0);
  return fewer.every(isShared) ? undefined : phrase("setup-partners");
}

function nameProblem({ houseName }: CarromSetup): Phrase | undefined {
  if (houseName === undefined) return undefined;
  if (isHouseNameTooLong(houseName)) {
    return phrase("setup-name-long", { limit: HOUSE_NAME_LIMIT });
  }
  return tidyHouseName(houseName) === "" ? phrase("setup-name-empty") : undefined;
}

export function checkSetup(setup: CarromSetup): Result<CarromSetup> {
  const problem =
    seatsProblem(setup) ??
    lengthProblem(setup) ??
    playProblem(setup.rules) ??
    handicapProblem(setup) ??
    nameProblem(setup);
  if (problem) return { ok: false, error: refusalOf("bad-setup", problem) };
  const checked = setup.position && checkPosition(setup, setup.position);
  return checked && !checked.ok ? checked : ok(setup);
}
