// Someone who finds controls by their catalogue keys, and so can use Parlour in any language.
import { gzipSync } from "node:zlib";
import { serialize, type TextElement, Transformer } from "@fluent/syntax";
import type { Page } from "@playwright/test";
import { readCatalogue } from "../../scripts/words/catalogues.js";
import type { Key, Phrase } from "../../src/words/index.ts";
import { createTranslator } from "../../src/words/translator.ts";

/** The pseudo-language stands in for Bengali, for which `Intl` writes no Latin letter or digit. */
export const PSEUDO = "bn";

/** English in Cyrillic look-alikes, a script that nothing else in Parlour has. */
class Disguise extends Transformer {
  visitTextElement(element: TextElement) {
    element.value = element.value
      .replace(/[a-z]/gi, (it) => "аъсдеғбніјклмпорԛгѕтцѵшхуз"[parseInt(it, 36) - 10]!)
      .replace(/\d/g, (digit) => Number(digit).toLocaleString(PSEUDO));
    return element;
  }
}

const disguised = readCatalogue("en");
new Disguise().visit(disguised);
const CATALOGUE = serialize(disguised, {});
const translator = createTranslator(PSEUDO, CATALOGUE, "right-to-left");

/** A message in the pseudo-language. */
export const words = (key: Key, params?: Phrase["params"]) => translator.say({ key, params });

/** Call it before the page opens. */
export async function readPseudoLanguage(page: Page) {
  await page.route(`**/words-${PSEUDO}-*.bin`, (route) =>
    route.fulfill({ body: gzipSync(CATALOGUE) }),
  );
}

/** Changes the language under whatever is open, as another tab does, and waits until it is drawn. */
export async function switchLanguage(page: Page, tag: string) {
  await page.evaluate(async (chosen) => {
    localStorage.setItem("parlour.language", JSON.stringify(chosen));
    dispatchEvent(new StorageEvent("storage", { key: "parlour.language" }));
    while (document.documentElement.lang !== chosen) await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }, tag);
}

/** Presses the button or link of that name, in the topmost dialog if one is open. */
export async function press(page: Page, key: Key, params?: Phrase["params"]) {
  const named = { name: words(key, params), exact: true };
  const dialogs = page.getByRole("dialog");
  const scope = (await dialogs.count()) > 0 ? dialogs.last() : page;
  await scope.getByRole("button", named).or(scope.getByRole("link", named)).first().click();
}
