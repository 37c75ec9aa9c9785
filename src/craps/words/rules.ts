// The rules of the game at one table, in a few paragraphs.
import { listed } from "../../core/index.ts";
import { isChargedUpFront } from "../betting/bet.ts";
import { CATALOGUE, type Spot } from "../catalogue/catalogue.ts";
import { dollars } from "../money.ts";
import { pointNumbers, type TableRules } from "../table-rules.ts";

/** "3-4-5× odds", "no odds". */
export function oddsLimitText({ odds }: TableRules): string {
  if (odds === "full-double") return "full double odds";
  return odds === 0 ? "no odds" : `${odds}× odds`;
}

/** "$5 to $500", "$1 and up". */
export function limitsText({ minimum, maximum }: TableRules): string {
  return `${dollars(minimum)} ${maximum === null ? "and up" : `to ${dollars(maximum)}`}`;
}

/** What this table adds to a bet's usual help: how it takes commission, or its limit on odds. */
export function houseRuleText(rules: TableRules, spot: Spot): string | undefined {
  const { commissionOn, family } = CATALOGUE[spot.kind];
  if (family === "odds") {
    const limit = rules.odds === "full-double" ? ": 2×, and 2½× on the 6 and 8" : "";
    return `This table has ${oddsLimitText(rules)}${limit}.`;
  }
  if (!commissionOn) return undefined;
  const { commissionRounding = "down" } = rules;
  const rounded = commissionRounding === "nearest" ? "to the nearest dollar" : commissionRounding;
  const when = isChargedUpFront(rules, spot) ? "up front" : "only from a win";
  return `This table rounds the commission ${rounded}, and takes it ${when}.`;
}

/** How a round begins, and what that does to the line bets. */
function comeOutRules(rules: TableRules): string[] {
  const opening = "The come-out: A round begins with a roll of two dice.";
  if (rules.layout === "crapless") {
    return [`${opening} A 7 wins for the pass line, and any other total becomes the point.`];
  }
  const points = listed(pointNumbers(rules).map(String), "or");
  const wins = rules.bar === 12 ? "2 or 3" : "3 or 12";
  return [
    `${opening} 7 or 11 wins for the pass line, and 2, 3 or 12 loses. A ${points} becomes the point.`,
    `Don't pass: The reverse of the pass line, except on the come-out: ${wins} wins, and ${rules.bar} only gives the stake back.`,
  ];
}

/** The bets beyond the line, at a table that has them. */
function otherBetRules(rules: TableRules): string[] {
  if (rules.layout === "classic") return [];
  const odds = `Odds: Once there is a point you may back a line bet with odds, on which the house has no edge. This table has ${oddsLimitText(rules)}.`;
  return [
    ...(rules.odds === 0 ? [] : [odds]),
    "Other bets: A place bet wins each time that its number rolls, loses on a 7, and is off on a come-out. The field and the centre bets are for one roll.",
  ];
}

/** The answer to "rules". */
export function rulesText(rules: TableRules): string[] {
  return [
    ...comeOutRules(rules),
    "The point: The dice roll on until the point comes again, and the pass line wins, or a 7 does, and it loses. That 7 passes the dice on. Line bets pay 1:1, and a pass line bet has to stay once there is a point.",
    ...otherBetRules(rules),
    `Limits: A bet is ${limitsText(rules)}. Type "help pass" for one bet, or "help" for the words.`,
  ];
}
