// The page's half of the service worker: when it starts, whether the site is ready for no network,
// and when a new version takes over.
import { signal } from "@preact/signals";
import { appFolder } from "../shell/address.ts";
import { announceWhenBusy, ifEveryTabIsQuiet, isQuiet, unlessTakingOver } from "./quiet.ts";
import type { CacheReport, VersionLock, WorkerCommand } from "./service-worker/messages.ts";
import { settled } from "./settled.ts";

/** "insecure" is plain HTTP, and "unsupported" a browser or a window that refuses workers. */
export type OfflineState =
  | "checking"
  | "fetching"
  | "ready"
  | "stalled"
  | "insecure"
  | "unsupported";

export const offlineState = signal<OfflineState>("checking");

const WORKER = "sw.js";
const QUIET_POLL_MS = 500;
const TAKE_OVER_WAIT_MS = 60_000;
const RETRY_MS = 30_000;
const UPDATE_CHECK_MS = 60 * 60 * 1000;

let registration: ServiceWorkerRegistration | undefined;
/** The worker that serves this page holds another version than the page runs. */
let isOutdated = false;
let quietPoll: number | undefined;

function pageVersion(): string {
  return document.querySelector<HTMLMetaElement>("meta[name=parlour-version]")!.content;
}

function tell(worker: ServiceWorker, command: WorkerCommand, ...ports: MessagePort[]): void {
  worker.postMessage(command, ports);
}

/** Ends when the waiting worker has taken over or been replaced, or seems to have stalled. */
async function takeOver(): Promise<void> {
  const waiting = registration?.waiting;
  if (waiting?.state !== "installed") return;
  tell(waiting, "take-over");
  await new Promise((resolve) => {
    waiting.addEventListener("statechange", resolve, { once: true });
    setTimeout(resolve, TAKE_OVER_WAIT_MS);
  });
}

function updateIfQuiet(): void {
  if (!isQuiet.peek()) return;
  if (isOutdated) {
    clearInterval(quietPoll);
    location.reload();
  } else if (registration?.waiting) void ifEveryTabIsQuiet(takeOver);
}

function awaitQuietMoment(): void {
  quietPoll ??= window.setInterval(updateIfQuiet, QUIET_POLL_MS);
}

function checkCache(): void {
  const worker = registration?.active;
  if (!worker) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<CacheReport>) => {
    offlineState.value = data.isComplete ? "ready" : "stalled";
    // After a forced reload the page is not the worker's, and may be the newer of the two.
    isOutdated = data.version !== pageVersion() && navigator.serviceWorker.controller === worker;
    if (isOutdated) awaitQuietMoment();
  };
  tell(worker, "check", port2);
}

function followInstalling(): void {
  const worker = registration?.installing;
  if (!worker) return;
  if (!registration?.active) offlineState.value = "fetching";
  worker.onstatechange = () => {
    if (worker.state === "installed" && registration?.active) awaitQuietMoment();
    if (worker.state === "redundant" && !registration?.active) offlineState.value = "stalled";
  };
}

function follow(found: ServiceWorkerRegistration): void {
  registration = found;
  found.onupdatefound = followInstalling;
  followInstalling();
  if (found.waiting) awaitQuietMoment();
  checkCache();
}

async function installOrUpdate(): Promise<void> {
  // The browser also looks for a new worker as each visit begins. `updateViaCache` lets the HTTP
  // cache answer that, which leaves the network alone until this fetch renews it.
  if (offlineState.peek() !== "fetching")
    await fetch(WORKER, { cache: "no-cache" })
      .then((response) => response.blob())
      .catch(() => {});
  follow(await navigator.serviceWorker.register(WORKER, { updateViaCache: "all" }));
  if (registration?.active) await registration.update().catch(() => {});
}

/** Installs the worker, or looks for a newer one. */
async function refresh(): Promise<void> {
  try {
    await unlessTakingOver(installOrUpdate);
  } catch (error) {
    // A failed fetch is a TypeError. Anything else is the browser's refusal.
    if (!registration?.active) {
      offlineState.value = error instanceof TypeError ? "stalled" : "unsupported";
    }
  }
}

async function followEarlierWorker(): Promise<void> {
  const earlier = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  // The nearest registration may be that of another site, in a folder above this one.
  if (earlier?.scope === appFolder()) follow(earlier);
  else offlineState.value = "fetching";
}

function refreshFromNowOn(): void {
  void refresh();
  addEventListener("online", () => void refresh());
  document.addEventListener("visibilitychange", () => document.hidden || void refresh());
  setInterval(() => void refresh(), UPDATE_CHECK_MS);
  setInterval(() => offlineState.peek() === "stalled" && void refresh(), RETRY_MS);
}

export async function keepForOffline(): Promise<void> {
  if (!navigator.serviceWorker || !navigator.locks) {
    offlineState.value = isSecureContext ? "unsupported" : "insecure";
    return;
  }
  const lock: VersionLock = `parlour-version ${pageVersion()}`;
  navigator.locks.request(lock, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  announceWhenBusy();
  navigator.serviceWorker.addEventListener("controllerchange", checkCache);
  await followEarlierWorker();
  await settled();
  refreshFromNowOn();
}
