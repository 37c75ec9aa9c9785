// A screen's address, such as /carrom/review/abc#3, and the URL that stands for it. On a Parlour
// server they are the same. A file server has only the one page, in any folder, so the static site
// keeps the address in the fragment: /any/folder/#/carrom/review/abc!3.
import { hasServer } from "./has-server.ts";

/** A URL may hold only one "#", and chat programs cut or escape a link at a second. */
const SECOND_HASH = "!";

/** Only lets `URL` parse an address. Nothing is fetched from it. */
const NO_ORIGIN = "https://parlour.invalid";

export function isAddress(href: string): boolean {
  return href.startsWith("/") && !href.startsWith("//");
}

/** The `href` that opens an address. */
export function hrefOf(address: string): string {
  return hasServer ? address : `#${address.replace("#", SECOND_HASH)}`;
}

/** The address in one of the app's URLs, parsed. Its origin means nothing. */
export function addressIn({
  pathname,
  search,
  hash,
}: Pick<URL, "pathname" | "search" | "hash">): URL {
  const address = hasServer ? pathname + search + hash : hash.slice(1).replace(/[!#]/, "#");
  return new URL(`${NO_ORIGIN}/${address.replace(/^\/+/, "")}`);
}

/** The URL of the folder that the app is in, with its closing slash. */
export function appFolder(): string {
  return new URL(hasServer ? "/" : ".", location.href).href;
}

/** A whole link to an address, for someone else to open. */
export function linkOf(address: string): string {
  return new URL(hrefOf(address), location.origin + location.pathname).href;
}
