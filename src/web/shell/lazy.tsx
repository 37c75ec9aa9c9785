// Code that is fetched when it is needed, and what the player is told when any code fails.
import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { SLOW_ANSWER_MS } from "../../host/api/index.ts";
import { phrase } from "../../words/index.ts";
import { appFolder } from "./address.ts";
import { onReconnect } from "./host.ts";
import { showNotice, useNotice, withRetry, type StandingNotice } from "./notices.tsx";

/** Only its words tell a failed fetch from an exception: Chromium's, Firefox's, WebKit's, Vite's. */
const FETCH_FAILED = /dynamically imported module|module script failed|Unable to preload CSS/;

const SLOW = { message: phrase("shell-slow") };

function isFetchFailure(error: unknown): boolean {
  return FETCH_FAILED.test(String(error));
}

/** With no network, a reload would swap the game for the browser's own error page. */
export async function reloadIfReachable(): Promise<void> {
  const answer = await fetch(appFolder(), { method: "HEAD", cache: "no-store" }).catch(
    () => undefined,
  );
  if (answer?.ok) location.reload();
}

export function noticeOfError(error: unknown, retry = reloadIfReachable): StandingNotice {
  if (isFetchFailure(error)) {
    return withRetry({ message: phrase("shell-unfetched") }, retry);
  }
  const cause = (error instanceof Error ? error.message : String(error)).slice(0, 100);
  const action = { label: phrase("shell-reload"), run: reloadIfReachable };
  return { message: phrase("shell-bug", { cause }), action };
}

export function showUncaughtErrors(): void {
  let hide: (() => void) | undefined;
  function show(error: unknown): void {
    hide?.();
    hide = showNotice(noticeOfError(error));
  }
  // An event with no error is a browser's warning, such as that of a ResizeObserver.
  addEventListener("error", ({ error }) => error && show(error));
  addEventListener("unhandledrejection", ({ reason }) => show(reason));
}

/**
 * A component whose code is fetched when it is first shown, and again when the network is back.
 * Chromium remembers a failed import until the page reloads, so the last resort is a reload. To
 * keep the player's place, use this only for a part that the address leads back to.
 */
export function lazy<PartProps extends object = object>(
  load: () => Promise<{ default: ComponentType<PartProps> }>,
): FunctionComponent<PartProps> {
  const loaded = signal<{ default: ComponentType<PartProps> } | undefined>(undefined);
  const failure = signal<{ error: unknown } | undefined>(undefined);
  const isSlow = signal(false);

  async function attempt(): Promise<void> {
    const timer = setTimeout(() => (isSlow.value = true), SLOW_ANSWER_MS);
    try {
      loaded.value = await load();
      failure.value = undefined;
    } catch (error) {
      if (!isFetchFailure(error)) console.error(error);
      failure.value = { error };
    }
    clearTimeout(timer);
    isSlow.value = false;
  }

  async function retry(): Promise<void> {
    await attempt();
    if (isFetchFailure(failure.peek()?.error)) await reloadIfReachable();
  }

  return (props) => {
    const [module, failed] = [loaded.value, failure.value];
    useEffect(() => {
      if (module) return undefined;
      void (failure.peek() ? retry() : attempt());
      return onReconnect(() => failure.peek() && void retry());
    }, [module]);
    useNotice(failed ? noticeOfError(failed.error, retry) : isSlow.value && SLOW);
    return module ? <module.default {...props} /> : null;
  };
}
