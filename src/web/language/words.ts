// What screens say things with. Each reads a signal, so a change of language draws them again.
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { Refusal } from "../../core/index.ts";
import {
  english,
  type Key,
  type ParamsOf,
  type Phrase,
  phrase,
  type Words,
} from "../../words/index.ts";
import { intlLocales, type Translator } from "../../words/translator.ts";

/** Unset until the first catalogue has come, and in unit tests, which speak English. */
export const translator = signal<Translator | undefined>(undefined);

/** For `Intl`. */
export function locale(): string {
  return translator.value?.locale ?? "en-GB";
}

function isRefusal(words: Words | Refusal): words is Refusal {
  return typeof words === "object" && "message" in words;
}

/** A refusal that has no key, or one from a newer server, is said in its English. */
export function say(words: Words | Refusal): string {
  const current = translator.value;
  if (!isRefusal(words)) return current ? current.say(words) : english(words);
  return words.key && current?.has(words.key) ? current.say(words as Phrase) : words.message;
}

export function t<K extends Key>(key: K, ...params: ParamsOf<K>): string {
  return say(phrase(key, ...params));
}

/** A number that stands alone, such as a score. One in a sentence is a parameter. */
export function numeral(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(intlLocales(locale()), options);
}

/** A rating, or a puzzle's number, is a label like a year, so it has no separator. */
export const plainNumeral = (value: number): string => numeral(value, { useGrouping: false });

/** Stands for an element while its sentence is formatted. No name can hold a control code. */
const ELEMENT = "\0";

/** A sentence with elements in it, such as a link. Each is a parameter of the message. */
export function tWithElements<K extends Key>(
  key: K,
  elements: Record<keyof NonNullable<ParamsOf<K>[0]>, ComponentChild>,
): ComponentChild[] {
  const byName = elements as Record<string, ComponentChild>;
  const params = Object.entries(byName).map(([name, value]) => {
    const isText = typeof value === "string" || typeof value === "number";
    return [name, isText ? value : ELEMENT + name + ELEMENT] as const;
  });
  const parts = say({ key, params: Object.fromEntries(params) }).split(ELEMENT);
  return parts.map((part, index) => (index % 2 === 0 ? part : byName[part]));
}
