// Which language the page is in.
import { batch, computed, signal } from "@preact/signals";
import type { Language } from "virtual:languages";
import { phrase } from "../../words/index.ts";
import { reloadIfReachable } from "../shell/lazy.tsx";
import { showNotice, withRetry } from "../shell/notices.tsx";
import { onRememberedElsewhere, recall, remember } from "../shell/remembered.ts";
import { route } from "../shell/router.ts";
import { browserLanguage, ENGLISH, fetchCatalogue, fetched, languageOf } from "./catalogues.ts";
import { showUnfetched } from "./unfetched.ts";
import { setMessageTranslator } from "./without-english.ts";
import { translator } from "./words.ts";

const STORED = "language";
const ENGLISH_SECTIONS = new Set(["craps", "lab"]);

function storedLanguage(): Language {
  return languageOf(recall(STORED)) ?? browserLanguage();
}

const chosen = signal(ENGLISH);
const isInEnglishSection = computed(() => ENGLISH_SECTIONS.has(route.value.path[0] ?? ""));
const wanted = computed(() => (isInEnglishSection.value ? ENGLISH : chosen.value));

/** The language that the page is in now. */
export const shownLanguage = signal(ENGLISH);

/** A language that was picked, while its catalogue is on its way. */
export const comingLanguage = signal<Language | null>(null);

/** Craps and the lab are not drawn until then, so that they are never seen mirrored. */
export const awaitsEnglish = computed(
  () => isInEnglishSection.value && shownLanguage.value !== ENGLISH,
);

function show(language: Language): void {
  const its = fetched.get(language)!;
  setMessageTranslator(its);
  document.documentElement.lang = language.tag;
  document.documentElement.dir = language.direction;
  batch(() => {
    translator.value = its;
    shownLanguage.value = language;
  });
}

let hideFailure: (() => void) | undefined;

/** A server that was upgraded no longer has the file that this page asks for. A reload mends that. */
function showFailure(language: Language, then: () => Promise<void>): void {
  async function retry(): Promise<void> {
    await then();
    if (!fetched.has(language)) await reloadIfReachable();
  }
  hideFailure?.();
  const message = phrase("language-failed", { name: language.name });
  hideFailure = showNotice(withRetry({ message }, retry));
}

async function showWanted(): Promise<void> {
  const language = wanted.peek();
  hideFailure?.();
  // With the catalogue at hand nothing is awaited, so the next screen is first drawn in it.
  const hasCome = fetched.has(language) || (await fetchCatalogue(language));
  if (language !== wanted.peek()) return;
  if (hasCome) show(language);
  else showFailure(language, showWanted);
}

/** The last choice wins. It is remembered only once its catalogue has come. */
export async function chooseLanguage(language: Language): Promise<void> {
  comingLanguage.value = language;
  hideFailure?.();
  const hasCome = await fetchCatalogue(language);
  if (comingLanguage.peek() !== language) return;
  comingLanguage.value = null;
  if (!hasCome) return showFailure(language, () => chooseLanguage(language));
  remember(STORED, language.tag);
  chosen.value = language;
  await showWanted();
}

/** Resolves once there are words to draw the page with. Until then, `root` may say why not. */
export function startLanguage(root: HTMLElement): Promise<void> {
  chosen.value = storedLanguage();
  onRememberedElsewhere(STORED, () => (chosen.value = storedLanguage()));
  addEventListener("online", () => fetched.has(wanted.peek()) || void showWanted());
  return new Promise((resolve) => {
    wanted.subscribe(async (language) => {
      await showWanted();
      if (translator.peek() || language !== wanted.peek()) return;
      for (const other of new Set([browserLanguage(), ENGLISH])) {
        if (other === language || !(await fetchCatalogue(other))) continue;
        if (!translator.peek()) show(other);
        return;
      }
      if (!translator.peek()) showUnfetched(root, language);
    });
    translator.subscribe((first) => first && resolve());
  });
}
