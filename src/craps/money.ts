/** What a new player is given, and a fresh start. All money is whole dollars. */
export const STARTING_MONEY = 100;

/** The most that one bet or top-up can be, which keeps every payout an exact integer. */
export const MAX_AMOUNT = 1_000_000_000;

/** "$1,250", "-$5". Not `toLocaleString`, which is slow to load. */
export function dollars(amount: number): string {
  const figures = String(Math.abs(amount)).replace(/\B(?=(\d{3})+$)/g, ",");
  return `${amount < 0 ? "-" : ""}$${figures}`;
}

/** "+$14", "-$10", "$0". */
export function signedDollars(amount: number): string {
  return `${amount > 0 ? "+" : ""}${dollars(amount)}`;
}

/** Adds up numbers. */
export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
