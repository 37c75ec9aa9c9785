import { signal } from "@preact/signals";

export interface Route {
  /** ["carrom", "t", "abc"] for /carrom/t/abc. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** Without its "#". */
  readonly hash: string;
}

function currentRoute(): Route {
  return {
    path: location.pathname.split("/").filter(Boolean),
    query: new URLSearchParams(location.search),
    hash: location.hash.slice(1),
  };
}

export const route = signal(currentRoute());

export function navigate(address: string, { replace = false } = {}): void {
  if (replace) {
    history.replaceState(null, "", address);
  } else {
    history.pushState(null, "", address);
    scrollTo(0, 0);
  }
  route.value = currentRoute();
}

/** Makes every plain link within the app change the page without loading it again. */
export function followLinks(): void {
  addEventListener("popstate", () => (route.value = currentRoute()));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || wantsNewTab || event.defaultPrevented || link.target || link.download) return;
    if (link.origin !== location.origin || link.protocol === "blob:") return;
    event.preventDefault();
    navigate(link.href);
  });
}

/** The key that a link carries after its "#". */
export function secretIn(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** Takes a secret out of the address bar, and out of the history with it. */
export function dropSecret(name: string): void {
  if (secretIn(name) !== null) navigate(location.pathname + location.search, { replace: true });
}
