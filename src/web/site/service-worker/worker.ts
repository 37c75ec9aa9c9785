// Keeps one whole version of the site, and serves it with or without a network. Each version has a
// cache of its own, so that a half-fetched one harms nothing. site/offline.ts is the page's half.
import type { CacheReport, SiteRelease, VersionLock, WorkerCommand } from "./messages.ts";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: SiteRelease;

/** Leaves the page some of the six connections that a browser opens to a host. */
const FETCHES_AT_ONCE = 4;

const folder = self.registration.scope;
/** Caches belong to the origin. The space keeps /games/ from matching a site in /games/new/. */
const cachePrefix = `parlour ${folder} `;
const cacheName = cachePrefix + RELEASE.version;

async function siteCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/** An asset's name holds its hash, so any version's copy is the right one. */
async function cachedAsset(url: string): Promise<Response | undefined> {
  if (!url.startsWith(`${folder}assets/`)) return undefined;
  for (const name of await siteCaches()) {
    const found = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (found) return found;
  }
  return undefined;
}

/** The hash refuses an error page, a cut-off file and another version's, whatever its status. */
async function download(url: string, integrity: string): Promise<Response> {
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/** Fetches what the cache lacks. The page goes in last, so a cache that has it is whole. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(RELEASE.files).filter(([file]) => !held.has(folder + file));
  async function fetchInTurn(): Promise<void> {
    for (let next = missing.pop(); next; next = missing.pop()) {
      const url = folder + next[0];
      await cache.put(url, (await cachedAsset(url)) ?? (await download(url, next[1])));
    }
  }
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, fetchInTurn));
  const headers = { "content-type": "text/html; charset=utf-8" };
  if (!held.has(folder)) await cache.put(folder, new Response(RELEASE.page, { headers }));
}

/** Deletes the caches made before this one, but for those of versions that a page still runs. */
async function deleteOldCaches(): Promise<void> {
  const names = await siteCaches();
  const { held = [] } = await navigator.locks.query();
  if (self.registration.installing || self.registration.waiting) return;
  for (const old of names.slice(0, Math.max(names.indexOf(cacheName), 0))) {
    const lock: VersionLock = `parlour-version ${old.slice(cachePrefix.length)}`;
    if (!held.some(({ name }) => name === lock)) await caches.delete(old);
  }
}

/** Another app on the origin may have emptied the cache, so each visit has it checked. */
async function check(): Promise<CacheReport> {
  try {
    await fillCache();
    await deleteOldCaches();
    return { version: RELEASE.version, isComplete: true };
  } catch {
    return { version: RELEASE.version, isComplete: false };
  }
}

async function answer(request: Request, url: string): Promise<Response> {
  const cached = await caches
    .match(url, { cacheName, ignoreVary: true })
    .then((own) => own ?? cachedAsset(url))
    .catch(() => undefined);
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));

// On a first visit this takes in the page that is already open, so that it too works offline.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const command: WorkerCommand = event.data;
  if (command === "take-over") event.waitUntil(self.skipWaiting());
  else event.waitUntil(check().then((report) => event.ports[0]?.postMessage(report)));
});

// Anything else under the folder, such as another site, is left to the browser.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url = ""] = request.url.split(/[?#]/);
  if (!url.startsWith(folder) || !["GET", "HEAD"].includes(request.method)) return;
  const file = url.slice(folder.length);
  if (file === "" || file === "index.html") event.respondWith(answer(request, folder));
  else if (file.startsWith("assets/") || file in RELEASE.files) {
    event.respondWith(answer(request, url));
  }
});
