import { canonicalJson } from "../../../core/index.ts";
import { dollars, TABLES, type TableRules } from "../../../craps/index.ts";

export interface TableChoice {
  readonly rules: TableRules;
  readonly about: string;
}

const atMinimum = (minimum: number, about: string): TableChoice => ({
  rules: { ...TABLES.casino, minimum },
  about,
});

export const TABLE_CHOICES: readonly TableChoice[] = [
  { rules: TABLES.classic, about: "Only pass and don’t pass: the place to learn." },
  { rules: TABLES.casino, about: "Every bet, with 3-4-5× odds." },
  atMinimum(10, "A quiet table at a real casino."),
  atMinimum(15, "A usual evening."),
  atMinimum(25, "A busy weekend."),
  { rules: TABLES.crapless, about: "2, 3, 11 and 12 are points too. It costs more than it looks." },
];

/** "$10 casino table". */
export function tableTitle({ name, minimum }: TableRules, isPractice = false): string {
  return `${dollars(minimum)} ${name}${/table$/i.test(name) ? "" : " table"}${isPractice ? ", for practice" : ""}`;
}

export function isSameTable(one: TableRules, other: TableRules): boolean {
  return canonicalJson(one) === canonicalJson(other);
}
