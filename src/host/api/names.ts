import type { Seat } from "../../core/index.ts";

export * from "../../words/names.ts";

/** What records and programs call a person who has given no name. Screens translate it. */
export function unnamed(seat: Seat): string {
  return `Player ${seat + 1}`;
}
