// The zod for schemas that a browser runs. A bundler keeps only what is used of zod/mini, which is
// under half of the classic build. A classic schema, such as a call's, can hold these.
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";

// Without a language, every message is "Invalid input". The setting is global, so a program that
// imports the library keeps one that it has chosen.
if (!z.config().localeError) z.config(english());

export { z };

export function wholeNumber(least: number, most?: number): z.ZodMiniInt {
  const atLeast = z.int().check(z.gte(least));
  return most === undefined ? atLeast : atLeast.check(z.lte(most));
}
