// Refuses a setup whose parts can't work together, in words for whoever chose them.
import { ok, printable, refuse, type Result } from "../../core/index.ts";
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

function seatsProblem({ rules, players, breaker, guides }: CarromSetup): string | undefined {
  if (breaker !== "toss" && breaker >= players) return "The breaker must be one of the players.";
  if (guides.length !== players) return "Each seat needs a guide setting.";
  if (players === 3 && rules.scoring === "own-colour") {
    return "Three players can't share two colours. Choose Freestyle, where any coin counts.";
  }
  return undefined;
}

function lengthProblem({ rules }: CarromSetup): string | undefined {
  const { scoring, gameBoards, gamePoints, games, minutes, queenPoints, queenCountsBelow } = rules;
  // Version 0.1 took any `gamePoints` with any rules, so only the newer fields can be refused.
  const hasOwnTarget = queenCountsBelow !== undefined;
  if (scoring === "any-colour") {
    if (gameBoards > 1) return "Freestyle is played as one board.";
    if (hasOwnTarget || queenPoints) return "Freestyle has its own points: 10, 20 and 50.";
  }
  if (games > 1 && gameBoards === 1) return "A best of three needs games of more than one board.";
  if (hasOwnTarget && gameBoards === 1 && !(queenPoints && rules.queen)) {
    return `One board can't reach ${gamePoints} points. Choose 4 or 8 boards.`;
  }
  return minutes && games > 1 ? "A time limit is for one game, not the best of three." : undefined;
}

function playProblem(rules: Rules): string | undefined {
  if (rules.cover && !rules.queen) return "This game has no queen to cover.";
  if (rules.forgiving && ruleSetOf(rules) !== "quick") {
    return "Quick is played with colours and a queen.";
  }
  if (rules.basedOn && rules.basedOn !== ruleSetOf(rules)) {
    return "These rules are not those of Family or Tournament.";
  }
  return undefined;
}

function handicapProblem(setup: CarromSetup): string | undefined {
  const { rules, players, handicaps } = setup;
  if (!handicaps) return undefined;
  if (handicaps.length !== players) return "Each seat needs a handicap, even an empty one.";
  const fewer = handicaps.map(({ fewerCoins = 0 }) => fewerCoins);
  if (fewer.some((count) => count > mostFewerCoins(rules))) {
    return rules.scoring === "any-colour"
      ? "In Freestyle the coins are everyone's, so nobody can have fewer."
      : "A side needs at least two coins.";
  }
  const isShared = (count: number, seat: number): boolean =>
    count === (handicapOf(setup, sideOf(setup, seat)).fewerCoins ?? 0);
  return fewer.every(isShared)
    ? undefined
    : "Partners share their coins, so both need the same number.";
}

function nameProblem({ houseName }: CarromSetup): string | undefined {
  if (houseName === undefined) return undefined;
  if (isHouseNameTooLong(houseName)) {
    return `The name of the rules can have at most ${HOUSE_NAME_LIMIT} characters.`;
  }
  return tidyHouseName(houseName) === "" ? "The name of the rules is empty." : undefined;
}

export function checkSetup(setup: CarromSetup): Result<CarromSetup> {
  const problem =
    seatsProblem(setup) ??
    lengthProblem(setup) ??
    playProblem(setup.rules) ??
    handicapProblem(setup) ??
    nameProblem(setup);
  if (problem) return refuse("bad-setup", problem);
  const checked = setup.position && checkPosition(setup, setup.position);
  return checked && !checked.ok ? checked : ok(setup);
}
