// The languages that there are, and the fetching of their catalogues.
import LANGUAGES, { type Language } from "virtual:languages";
import { createTranslator, type Translator } from "../../words/translator.ts";

/** Long enough for the slowest network, but one that never answers must not leave a blank page. */
const FETCH_TIMEOUT_MS = 30_000;

export function languageOf(tag: unknown): Language | undefined {
  return LANGUAGES.find((language) => language.tag === tag);
}

export const ENGLISH = languageOf("en")!;

/** The first of the browser's languages that we have: "ta-LK" is Tamil. */
export function browserLanguage(): Language {
  const tags = navigator.languages.flatMap((tag) => [tag, tag.toLowerCase().split("-")[0]]);
  return tags.map(languageOf).find(Boolean) ?? ENGLISH;
}

/** The catalogues that have come. */
export const fetched = new Map<Language, Translator>();

/** Whether it came whole. Gzip's checksum refuses an error page, or a file that is cut short. */
export async function fetchCatalogue(language: Language): Promise<boolean> {
  if (fetched.has(language)) return true;
  const { tag, direction, url } = language;
  let text: string;
  try {
    const { body } = await fetch(url, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    text = await new Response(body!.pipeThrough(new DecompressionStream("gzip"))).text();
  } catch {
    return false;
  }
  fetched.set(language, createTranslator(tag, text, direction === "rtl" ? "all" : "right-to-left"));
  return true;
}
