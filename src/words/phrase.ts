// Something to say, as plain data, so that it can cross a socket and be said in any language.
import type { Params } from "./english.generated.ts";

export type Key = keyof Params;

/** The keys of messages that take no parameters. */
export type PlainKey = { [K in Key]: Params[K] extends undefined ? K : never }[Key];

/** A message's parameters, as the arguments that follow its key. */
export type ParamsOf<K extends Key> = Params[K] extends undefined ? [] : [params: Params[K]];

export interface Phrase {
  readonly key: Key;
  readonly params?: Readonly<Record<string, Words | number>>;
}

export interface List {
  readonly items: readonly Words[];
  readonly conjunction: "and" | "or";
}

/** A string is a name or other text that no language changes. An array is sentences in a row. */
export type Words = string | Phrase | List | readonly Words[];

// So that a bundle, such as a worker's, leaves out the tables of phrases that it never reads.
/* @__NO_SIDE_EFFECTS__ */
export function phrase<K extends Key>(key: K, ...[params]: ParamsOf<K>): Phrase {
  return params ? { key, params } : { key };
}

/** "Ann, Bo and Cy". */
export function listOf(items: readonly Words[], conjunction: List["conjunction"] = "and"): List {
  return { items, conjunction };
}
