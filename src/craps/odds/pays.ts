import { listed } from "../../core/index.ts";
import { CATALOGUE, type Spot } from "../catalogue/catalogue.ts";
import type { Progress, Ratio } from "../catalogue/definition.ts";
import { ROLLS, totalOf, TOTALS } from "../dice.ts";
import { pointNumbers, type TableRules } from "../table-rules.ts";
import { fraction } from "./fraction.ts";

/** "7:6", in lowest terms. */
export function ratioText([won, staked]: Ratio): string {
  const { numerator, denominator } = fraction(won, staked);
  return `${numerator}:${denominator}`;
}

/** The states that a bet can win from: as made, or with any of its marks still to come. */
function winningStates(rules: TableRules, spot: Spot): Progress[] {
  const { family, readsPoint, judge } = CATALOGUE[spot.kind];
  if (family !== "side") return [spot];
  const points = pointNumbers(rules);
  if (readsPoint) return points.map((_, index) => ({ marks: points.slice(0, index + 1) }));
  let marks: readonly number[] = [];
  for (const total of TOTALS) {
    const verdict = judge({ marks }, { dice: [1, 1], total, point: null, rules });
    if (verdict.is === "count") marks = verdict.marks;
  }
  return [{ marks }];
}

/** Each ratio at which a bet can be paid, and the totals that pay it. */
function paysOf(rules: TableRules, spot: Spot): Map<string, Set<number>> {
  const { judge, family } = CATALOGUE[spot.kind];
  const points = family === "odds" && spot.number ? [spot.number] : pointNumbers(rules);
  const pays = new Map<string, Set<number>>();
  for (const state of winningStates(rules, spot)) {
    for (const { dice, point } of points.flatMap((at) =>
      ROLLS.map((roll) => ({ ...roll, point: at })),
    )) {
      const verdict = judge(state, { dice, total: totalOf(dice), point, rules });
      if (verdict.is !== "win") continue;
      const ratio = ratioText(verdict.pays);
      pays.set(ratio, (pays.get(ratio) ?? new Set<number>()).add(totalOf(dice)));
    }
  }
  return pays;
}

/** What a bet pays, found by asking its judge: "7:6", "27:4 on 2 or 12; 3:1 on 3 or 11". */
export function paysText(rules: TableRules, spot: Spot): string {
  const pays = [...paysOf(rules, spot)];
  if (pays.length === 1 || CATALOGUE[spot.kind].family !== "one-roll") {
    return listed(
      pays.map(([ratio]) => ratio),
      "or",
    );
  }
  const [usual, ...special] = pays.toSorted(([, one], [, other]) => other.size - one.size);
  /** One ratio and its totals. */
  const on = ([ratio, totals]: [string, Set<number>]): string =>
    `${ratio} on ${listed([...totals].sort((a, b) => a - b).map(String), "or")}`;
  // The field's five ordinary numbers go without saying.
  return (usual && usual[1].size > 3 ? [usual[0], ...special.map(on)] : pays.map(on)).join("; ");
}
