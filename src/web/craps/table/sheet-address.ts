// A sheet over the table has an address, ?show=NAME, so Back closes it and a reload keeps it.
import { currentAddress, navigate, route } from "../../shell/router.ts";

export type SheetName =
  | "menu"
  | "money"
  | "tables"
  | "own-table"
  | "coach"
  | "results"
  | "dice"
  | "fresh"
  | "leave";

let hasOwnHistoryEntry = false;

function addressWith(sheet: SheetName | undefined, table?: string): string {
  const address = currentAddress();
  if (sheet) address.searchParams.set("show", sheet);
  else address.searchParams.delete("show");
  if (table === undefined) address.searchParams.delete("table");
  else address.searchParams.set("table", table);
  return address.href;
}

export function shownSheet(): string | null {
  return route.value.query.get("show");
}

/** The name of the saved table that the own-table sheet is to change. */
export function editedTable(): string | null {
  return route.value.query.get("table");
}

export function showSheet(sheet: SheetName, table?: string): void {
  const replace = shownSheet() !== null;
  hasOwnHistoryEntry ||= !replace;
  navigate(addressWith(sheet, table), { replace });
}

export function closeSheet(): void {
  if (hasOwnHistoryEntry) history.back();
  else navigate(addressWith(undefined), { replace: true });
  hasOwnHistoryEntry = false;
}

/** Goes on from a sheet to another page, which takes the sheet's place in the history. */
export function leaveSheetFor(address: string): void {
  hasOwnHistoryEntry = false;
  navigate(address, { replace: true });
}
