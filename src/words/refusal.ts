import type { Refusal, Refused } from "../core/index.ts";
import { english } from "./in-english.ts";
import { type Key, type ParamsOf, type Phrase, phrase } from "./phrase.ts";

/** A refusal that a screen can say in its own language. */
export function refusalOf(code: string, reason: Phrase): Refusal {
  return { code, message: english(reason), ...reason };
}

export function refuseWith<K extends Key>(code: string, key: K, ...params: ParamsOf<K>): Refused {
  return { ok: false, error: refusalOf(code, phrase(key, ...params)) };
}
