import { signal } from "@preact/signals";
import { options } from "preact";
import { addressIn, hrefOf, isAddress } from "./address.ts";
import { hasServer } from "./has-server.ts";

export interface Route {
  /** ["carrom", "t", "abc"] for /carrom/t/abc. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** Without its "#". */
  readonly hash: string;
}

/** This screen's address. Screens read it here, since `location` differs on the static site. */
export function currentAddress(): URL {
  return addressIn(location);
}

function currentRoute(): Route {
  const { pathname, searchParams, hash } = currentAddress();
  return {
    path: pathname.split("/").filter(Boolean),
    query: searchParams,
    hash: hash.slice(1),
  };
}

export const route = signal(currentRoute());

/** Browsers keep about this many entries of a tab's history. */
const MOST_ENTRIES = 50;

/**
 * The addresses that led to this entry of the history, oldest first. They are kept in the entry
 * itself, so they survive a reload, and a link that was opened directly has none.
 */
function trail(): readonly string[] {
  const stored = (history.state as { trail?: unknown } | null)?.trail;
  return Array.isArray(stored) ? (stored as string[]) : [];
}

/** `address` may be relative to this screen's. */
export function navigate(address: string, { replace = false } = {}): void {
  const from = currentAddress();
  const { pathname, search, hash } = new URL(address, from);
  const href = hrefOf(pathname + search + hash);
  if (replace) {
    history.replaceState(history.state, "", href);
  } else {
    const here = from.pathname + from.search;
    history.pushState({ trail: [...trail(), here].slice(-MOST_ENTRIES) }, "", href);
    scrollTo(0, 0);
  }
  route.value = currentRoute();
}

/** Paths that Back passes over, as well as the present one. */
export type SkippedPaths = (path: string) => boolean;

/** The screen that led here, if one of ours did. Entries with the same path are one screen. */
export function cameFrom(skip?: SkippedPaths): { address: string; steps: number } | null {
  const addresses = trail();
  const index = addresses.findLastIndex((address) => {
    const path = address.split("?")[0]!;
    return path !== currentAddress().pathname && !skip?.(path);
  });
  const steps = addresses.length - index;
  return index >= 0 && steps < history.length ? { address: addresses[index]!, steps } : null;
}

/** The browser goes back a moment after it is asked, and a second tap must not go further. */
let leaving: Route | null = null;

function goBackOnce(steps: number): void {
  if (leaving === route.peek()) return;
  leaving = route.peek();
  history.go(-steps);
}

/** Returns to the screen that led here. Where there is none, `fallback` takes this one's place. */
export function goBack(fallback: string, skip?: SkippedPaths): void {
  const origin = cameFrom(skip);
  if (origin) return goBackOnce(origin.steps);
  history.replaceState(null, "", hrefOf(fallback));
  scrollTo(0, 0);
  route.value = currentRoute();
}

/** Leaves a step within a screen, such as a dialog with an address, for the screen at `address`. */
export function closeStep(address: string): void {
  if (trail().at(-1) === address && history.length > 1) goBackOnce(1);
  else navigate(address, { replace: true });
}

export function wantsNewTab(event: MouseEvent): boolean {
  return event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
}

/** Screens write `<a href="/craps">`. This gives each such link the URL that opens its address. */
function translateLinks(): void {
  const earlier = options.vnode?.bind(options);
  options.vnode = (vnode) => {
    const props = vnode.props as { href?: unknown };
    if (vnode.type === "a" && typeof props.href === "string" && isAddress(props.href)) {
      props.href = hrefOf(props.href);
    }
    earlier?.(vnode);
  };
}

/** Makes every plain link within the app change the page without loading it again. */
export function followLinks(): void {
  if (!hasServer) translateLinks();
  addEventListener("popstate", () => (route.value = currentRoute()));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || wantsNewTab(event) || event.defaultPrevented || link.target || link.download)
      return;
    if (link.origin !== location.origin || link.protocol === "blob:") return;
    if (!hasServer && link.pathname !== location.pathname) return;
    event.preventDefault();
    navigate(addressIn(link).href);
  });
}

/** The key that a link carries after its "#". */
export function secretIn(name: string): string | null {
  return new URLSearchParams(currentAddress().hash.slice(1)).get(name);
}

/** Takes a secret out of the address bar, and out of the history with it. */
export function dropSecret(name: string): void {
  const { pathname, search } = currentAddress();
  if (secretIn(name) !== null) navigate(pathname + search, { replace: true });
}
