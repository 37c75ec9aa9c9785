// Puts words into one language, from that language's Fluent catalogue.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { List, Phrase, Words } from "./phrase.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Parlour's English is British: its lists have no comma before "and". */
const ENGLISH_LOCALE = "en-GB";

/** What to give `Intl`, which takes the browser's own language in place of one that it lacks. */
export function intlLocales(locale: string): string[] {
  return [locale, ENGLISH_LOCALE];
}

/** Chromium has no words for lists or times in some languages, Sinhala among them. */
export function intlHasWords(locale: string): boolean {
  return Intl.ListFormat.supportedLocalesOf(locale).length > 0;
}

export interface Translator {
  /** For `Intl`. */
  readonly locale: string;
  has(key: string): boolean;
  say(words: Words): string;
}

/**
 * Which parameters stand between Unicode's isolates, so that they can't reorder their sentence.
 * A left-to-right page needs them only around right-to-left text, and a program wants none.
 */
export type Isolation = "all" | "right-to-left" | "none";

function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

export function createTranslator(tag: string, catalogue: string, isolation: Isolation): Translator {
  const locale = tag === "en" ? ENGLISH_LOCALE : tag;
  const bundle = new FluentBundle(intlLocales(locale), { useIsolating: isolation === "all" });
  bundle.addResource(new FluentResource(catalogue));

  function inSentence(words: Words): string {
    const text = say(words);
    const isName = typeof words === "string";
    return isolation === "right-to-left" && isName && RIGHT_TO_LEFT.test(text)
      ? isolated(text)
      : text;
  }

  function sayPhrase({ key, params = {} }: Phrase): string {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) return key;
    const values = Object.entries(params).map(
      ([name, value]) => [name, typeof value === "number" ? value : inSentence(value)] as const,
    );
    // Given a list for its errors, Fluent doesn't throw: a flawed sentence must not stop a game.
    return bundle.formatPattern(pattern, Object.fromEntries(values), []);
  }

  function sayList({ items, conjunction }: List): string {
    const type = conjunction === "and" ? "conjunction" : "disjunction";
    const said = items.map((item) =>
      isolation === "all" ? isolated(say(item)) : inSentence(item),
    );
    if (intlHasWords(locale)) return new Intl.ListFormat(locale, { type }).format(said);
    if (said.length < 2) return said.join("");
    const params = { others: [said.slice(0, -1).join(", ")], last: said.slice(-1) };
    return sayPhrase({ key: conjunction === "and" ? "list-and" : "list-or", params });
  }

  function say(words: Words): string {
    if (typeof words === "string") return words;
    if ("key" in words) return sayPhrase(words);
    return "items" in words ? sayList(words) : words.map(say).join(" ");
  }

  return { locale, has: (key) => bundle.hasMessage(key), say };
}
