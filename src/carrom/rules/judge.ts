import { judgeAnyColour } from "./judge-any-colour.ts";
import { judgeOwnColour } from "./judge-own-colour.ts";
import { isFoul, plainRuling, type Drop, type Ruling, type Standing } from "./stroke.ts";

/** Rules on one stroke. It is cheap enough for the computer to call on every stroke it imagines. */
export function judge(standing: Standing, drop: Drop): Ruling {
  const { rules, breakTries } = standing;
  if (breakTries !== null && !drop.touched && !isFoul(rules, drop)) {
    const triesAgain = breakTries > 1 && !drop.striker; // [45]
    return plainRuling(standing, triesAgain ? "break-missed" : "break-lost", triesAgain);
  }
  return rules.scoring === "any-colour"
    ? judgeAnyColour(standing, drop)
    : judgeOwnColour(standing, drop);
}
