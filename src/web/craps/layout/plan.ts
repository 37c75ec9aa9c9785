import { isOffered, pointNumbers, type TableRules } from "../../../craps/index.ts";
import type { FeltOptions } from "./areas.ts";

export function feltOptionsOf(rules: TableRules): FeltOptions {
  return { numbers: pointNumbers(rules), hasDont: isOffered(rules, "dont-pass") };
}
