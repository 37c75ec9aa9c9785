// A sheet over the table has an address, ?show=NAME, so Back closes it and a reload keeps it.
import { navigate, route } from "../../shell/router.ts";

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

function addressWith(sheet: SheetName | undefined): string {
  const address = new URL(location.href);
  if (sheet) address.searchParams.set("show", sheet);
  else address.searchParams.delete("show");
  return address.href;
}

export function shownSheet(): string | null {
  return route.value.query.get("show");
}

export function showSheet(sheet: SheetName): void {
  const replace = shownSheet() !== null;
  hasOwnHistoryEntry ||= !replace;
  navigate(addressWith(sheet), { replace });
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
