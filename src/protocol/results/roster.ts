// The players of a results file, however each is spelt.
import { ok, type Result } from "../../core/index.ts";
import type { EntrantId } from "../../tournament/index.ts";
import { refuseWith } from "../../words/index.ts";
import { nameKey } from "../../words/names.ts";
import { partnersIn } from "./cells.ts";
import { MAX_RESULTS_PLAYERS } from "./limits.ts";

export interface Roster {
  readonly names: readonly string[];
  readonly idOf: (name: string) => EntrantId | undefined;
}

/** A team is the same whichever partner is named first. */
export function entrantKey(name: string): string {
  return (partnersIn(name) ?? [name]).map(nameKey).toSorted().join("&");
}

/** In small letters, with no accents or punctuation. */
export function wordsIn(name: string): string[] {
  const bare = entrantKey(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
  return bare.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

const isMixedCase = (name: string): boolean => /\p{Lu}/u.test(name) && /\p{Ll}/u.test(name);

/** Of a name's spellings, the first that is neither all capitals nor all small letters is shown. */
export function rosterOf(mentions: readonly string[]): Result<Roster> {
  const byKey = new Map<string, EntrantId>();
  const bySpelling = new Map<string, EntrantId>();
  const names: string[] = [];
  for (const name of new Set(mentions)) {
    const key = entrantKey(name);
    const id = byKey.get(key) ?? names.push(name) - 1;
    if (id >= MAX_RESULTS_PLAYERS) {
      return refuseWith("too-large", "results-many-players", { most: MAX_RESULTS_PLAYERS });
    }
    if (isMixedCase(name) && !isMixedCase(names[id]!)) names[id] = name;
    byKey.set(key, id);
    bySpelling.set(name, id);
  }
  const idOf: Roster["idOf"] = (name) => bySpelling.get(name) ?? byKey.get(entrantKey(name));
  return ok({ names, idOf });
}
