// Which language the page is in, and the fetching of its catalogue.
import LANGUAGES, { type Language } from "virtual:languages";
import { createTranslator, type Translator } from "../../words/translator.ts";
import { setMessageTranslator } from "./without-english.ts";
import { translator } from "./words.ts";

/** The first of the browser's languages that we have: "ta-LK" is Tamil. */
function browserLanguage(): Language {
  const wanted = [...navigator.languages, "en"].map((tag) => tag.toLowerCase().split("-")[0]);
  return wanted.flatMap((tag) => LANGUAGES.filter((language) => language.tag === tag))[0]!;
}

async function fetchTranslator({ tag, direction, url }: Language): Promise<Translator> {
  const { body } = await fetch(url);
  const text = await new Response(body!.pipeThrough(new DecompressionStream("gzip"))).text();
  return createTranslator(tag, text, direction === "rtl" ? "all" : "right-to-left");
}

export async function startLanguage(): Promise<void> {
  const language = browserLanguage();
  translator.value = await fetchTranslator(language);
  setMessageTranslator(translator.value);
  document.documentElement.lang = language.tag;
  document.documentElement.dir = language.direction;
}
