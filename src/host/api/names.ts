import { ok, printable, refuse, type Result, type Seat } from "../../core/index.ts";

export const MAX_NAME_LENGTH = 40;

/** What a person who has given no name is called. */
export function unnamed(seat: Seat): string {
  return `Player ${seat + 1}`;
}

function tidyName(typed: string): string {
  return typed.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Equal for two spellings that a person would call the same name. */
export function nameKey(name: string): string {
  return tidyName(name).normalize("NFKC").replaceAll("’", "'").toLowerCase();
}

export function checkName(typed: string): Result<string> {
  const name = tidyName(typed);
  if (name.length > MAX_NAME_LENGTH) {
    return refuse("bad-name", `A name has at most ${MAX_NAME_LENGTH} characters.`);
  }
  if (printable(name) !== name) return refuse("bad-name", "A name can't hold control codes.");
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) {
    return refuse("bad-name", "A name needs at least one character.");
  }
  return ok(name);
}
