import { createRequire } from "node:module";
import type * as Kysely from "kysely";

/** Kysely's CommonJS build loads in little over half the time of its ES modules. */
export const kysely: typeof Kysely = createRequire(import.meta.url)("kysely");
