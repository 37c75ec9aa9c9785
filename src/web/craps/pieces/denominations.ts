export interface Denomination {
  readonly value: number;
  readonly clay: string;
  /** The inserts around the rim, which tell chips apart in a stack. */
  readonly spots: string;
}

const DOLLAR: Denomination = { value: 1, clay: "#ece6d6", spots: "#2f62b5" };

/** The colours that casinos share, lowest first. */
export const DENOMINATIONS: readonly Denomination[] = [
  DOLLAR,
  { value: 5, clay: "#c2262e", spots: "#f8efdc" },
  { value: 25, clay: "#1f9a55", spots: "#f8efdc" },
  { value: 100, clay: "#222226", spots: "#f8efdc" },
  { value: 500, clay: "#6c3aa6", spots: "#f3d18b" },
];

/** The fewest chips that make an amount, largest at the bottom, cut off at `most`. */
export function chipsFor(amount: number, most: number): Denomination[] {
  const chips: Denomination[] = [];
  let left = amount;
  for (const chip of DENOMINATIONS.toReversed()) {
    for (; left >= chip.value && chips.length < most; left -= chip.value) chips.push(chip);
  }
  return chips;
}

/** An amount short enough for the middle of a chip. It never overstates. */
export function chipLabel(amount: number): string {
  const [size, letter] = amount >= 1e9 ? [1e9, "B"] : amount >= 1e6 ? [1e6, "M"] : [1e3, "K"];
  return amount < 10_000 ? String(amount) : `${Math.floor(amount / size)}${letter}`;
}
