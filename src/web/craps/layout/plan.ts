import { isOffered, pointNumbers, type TableRules } from "../../../craps/index.ts";
import type { Plan } from "./areas.ts";

export function planOf(rules: TableRules): Plan {
  return { numbers: pointNumbers(rules), hasDont: isOffered(rules, "dont-pass") };
}
