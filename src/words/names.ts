// Players' names: which are allowed, and which are the same.
import { graphemes, ok, plainDigits, printable, type Result } from "../core/index.ts";
import { refuseWith } from "./refusal.ts";

/** In letters as a reader counts them. */
const MAX_NAME_LETTERS = 40;
/** In UTF-16 units, since one letter can carry any number of marks. */
const MAX_NAME_UNITS = 400;
/** What a field or a call takes, in UTF-16 units, before it is tidied and judged. */
export const MAX_TYPED_NAME = 1000;

/** They come with text copied from a right-to-left page. The two overrides are refused instead. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]/g;

/** What one keyboard types, and what another types for the same look. */
const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/\u09a4\u09cd\u200d/g, "\u09ce"], // Bengali khanda ta
  [/[\u00ad\u0640\u200b-\u200d\u2060]/g, ""], // Joiners, soft breaks and the Arabic stretch
  [/\u0bb6(?=\u0bcd\u0bb0\u0bc0)/g, "\u0bb8"], // Tamil shri
  [/[\u0649\u064a]/g, "\u06cc"], // Arabic and Urdu yeh
  [/\u0643/g, "\u06a9"], // kaf
  [/[\u0647\u06d5]/g, "\u06c1"], // heh
  [/\u0629/g, "\u06c3"], // teh marbuta
];

function spaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Databases hold this, and it is unique within a household, so it must never change. */
export function storedKey(name: string): string {
  return spaced(name).normalize("NFKC").replaceAll("’", "'").toLowerCase();
}

/** Equal for two spellings that a person would call the same name. */
export function nameKey(name: string): string {
  let key = storedKey(name).replace(DIRECTION_MARKS, "").normalize("NFD");
  for (const [spelling, usual] of LOOK_ALIKES) key = key.replace(spelling, usual);
  return spaced(plainDigits(key)).normalize("NFC");
}

/** The nearest spelling wins, since an older Parlour may have saved two that look the same. */
export function findByName<Named extends { readonly name: string }>(
  all: readonly Named[],
  typed: string,
): Named | undefined {
  const by = (keyOf: (name: string) => string): Named | undefined =>
    all.find(({ name }) => keyOf(name) === keyOf(typed));
  return by(storedKey) ?? by((name) => storedKey(name.replace(DIRECTION_MARKS, ""))) ?? by(nameKey);
}

export function isNameTooLong(name: string): boolean {
  if (name.length <= MAX_NAME_LETTERS) return false;
  // A key can be far longer than its name, and must fit in a database's index.
  if (name.length > MAX_NAME_UNITS || storedKey(name).length > MAX_NAME_UNITS) return true;
  return graphemes(name).length > MAX_NAME_LETTERS;
}

export function checkName(typed: string): Result<string> {
  const name = spaced(typed.replace(DIRECTION_MARKS, "")).normalize("NFC");
  if (isNameTooLong(name))
    return refuseWith("bad-name", "name-too-long", { most: MAX_NAME_LETTERS });
  if (printable(name) !== name) return refuseWith("bad-name", "name-control");
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name))
    return refuseWith("bad-name", "name-empty");
  return ok(name);
}
