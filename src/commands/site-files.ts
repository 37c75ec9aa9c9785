// The names and hashes that the site's build and `parlour site` agree on.
import { createHash } from "node:crypto";

export const PAGE = "index.html";
export const WORKER = "sw.js";
/** Holds `{ files: { path: hash } }` for every other file of a site. */
export const FILE_LIST = "parlour-site.json";

/** A hash in the form that `fetch` and content policies take. */
export function integrityOf(content: string | Uint8Array): string {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
