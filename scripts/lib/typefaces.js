// Cuts the two typefaces down to what Parlour draws with them, which halves their size.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
// @ts-expect-error: it has no types of its own, and the published ones lack `keepFeatures`.
import subsetFont from "subset-font";
import { ROOT } from "./run.js";

/** tokens.css reads them from here. */
const FOLDER = path.join(ROOT, "build/typefaces");

/** Headings have one weight. */
const WEIGHTS = { inter: { min: 400, max: 800 }, fraunces: 600 };

/** Latin-1 and common punctuation. The system's fonts draw the rest. */
const CHARACTERS = `${String.fromCodePoint(...Array(256).keys())}‘’“”–—…•−€↑↓`;

export async function writeTypefaces() {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, wght] of Object.entries(WEIGHTS)) {
    const whole = `node_modules/@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`;
    const subset = await subsetFont(readFileSync(path.join(ROOT, whole)), CHARACTERS, {
      targetFormat: "woff2",
      keepFeatures: ["kern", "liga", "rvrn", "tnum"],
      variationAxes: { wght },
    });
    writeFileSync(path.join(FOLDER, `${name}.woff2`), subset);
  }
}
