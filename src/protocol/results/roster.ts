// The players of a results file, however each is spelt.
import { ok, type Result } from "../../core/index.ts";
import type { EntrantId } from "../../tournament/index.ts";
import { refuseWith } from "../../words/index.ts";
import { nameKey } from "../../words/names.ts";
import { MAX_RESULTS_PLAYERS } from "./limits.ts";

export interface Roster {
  readonly names: readonly string[];
  readonly idOf: (name: string) => EntrantId | undefined;
  /** For a name that may be a slip, the earlier one that it looks like. */
  readonly lookAlikes: ReadonlyMap<EntrantId, string>;
}

/** Names that differ only in accents, punctuation, spaces or the order of words share one of these. */
function looseKeys(name: string): string[] {
  const bare = nameKey(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
  const words = bare.match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? [words.join(""), words.toSorted().join(" ")] : [];
}

function lookAlikesIn(names: readonly string[]): Map<EntrantId, string> {
  const earlier = new Map<string, string>();
  const lookAlikes = new Map<EntrantId, string>();
  for (const [id, name] of names.entries()) {
    const keys = looseKeys(name);
    const twin = keys.map((key) => earlier.get(key)).find(Boolean);
    if (twin) lookAlikes.set(id, twin);
    for (const key of keys) earlier.set(key, name);
  }
  return lookAlikes;
}

const isMixedCase = (name: string): boolean => /\p{Lu}/u.test(name) && /\p{Ll}/u.test(name);

/** Of a name's spellings, the first that is neither all capitals nor all small letters is shown. */
export function rosterOf(mentions: readonly string[]): Result<Roster> {
  const byKey = new Map<string, EntrantId>();
  const bySpelling = new Map<string, EntrantId>();
  const names: string[] = [];
  for (const name of new Set(mentions)) {
    const key = nameKey(name);
    const id = byKey.get(key) ?? names.push(name) - 1;
    if (id >= MAX_RESULTS_PLAYERS) {
      return refuseWith("too-large", "results-many-players", { most: MAX_RESULTS_PLAYERS });
    }
    if (isMixedCase(name) && !isMixedCase(names[id]!)) names[id] = name;
    byKey.set(key, id);
    bySpelling.set(name, id);
  }
  const idOf: Roster["idOf"] = (name) => bySpelling.get(name) ?? byKey.get(nameKey(name));
  return ok({ names, idOf, lookAlikes: lookAlikesIn(names) });
}
