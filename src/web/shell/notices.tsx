// Lines that stay at the top of the screen until their cause has gone, each with a way on.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ConnectionProblem } from "../../host/api/index.ts";
import { connectionProblem } from "./host.ts";
import { IconButton } from "./icon.tsx";

export interface StandingNotice {
  readonly message: string;
  /** A refusal's code. While the connection is down, its own line speaks for a call to retry. */
  readonly code?: string;
  readonly action?: { readonly label: string; run(): void };
  readonly onDismiss?: () => void;
}

const notices = signal<readonly StandingNotice[]>([]);

/** Returns the function that takes it down. */
export function showNotice(notice: StandingNotice): () => void {
  notices.value = [...notices.peek(), notice];
  return () => void (notices.value = notices.peek().filter((other) => other !== notice));
}

/** Shows a notice while the component gives one. Once dismissed, it stays so until it changes. */
export function useNotice(notice: StandingNotice | null | undefined | false): void {
  const latest = useRef(notice);
  latest.current = notice;
  useEffect(() => {
    if (!notice) return undefined;
    const run = (): void => (latest.current || undefined)?.action?.run();
    return showNotice({ ...notice, action: notice.action && { ...notice.action, run } });
  }, [notice && notice.message]);
}

export function withRetry(problem: StandingNotice, run: () => void): StandingNotice {
  return { ...problem, action: { label: "Try again", run } };
}

function connectionWords({ code, message, isRetrying, hasMove }: ConnectionProblem): string {
  if (!isRetrying) return message;
  const doing = code === "offline" ? "Reconnecting…" : "Still trying…";
  return `${message} ${doing}${hasMove ? " Your move is waiting." : ""}`;
}

function NoticeLine({ message, action, onDismiss }: StandingNotice): JSX.Element {
  return (
    <div class="notice">
      <p>{message}</p>
      {action && (
        <button type="button" class="button" onClick={() => action.run()}>
          {action.label}
        </button>
      )}
      {onDismiss && <IconButton name="close" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}

/** The connection's problem, and the latest of the rest. Notices that say the same act as one. */
export function Notices(): JSX.Element {
  const problem = connectionProblem.value;
  const isDown = problem !== null && problem.code !== "slow";
  const latest = notices.value.findLast(({ code, action }) => !(isDown && code && action));
  const alike = notices.value.filter(({ message }) => message === latest?.message);
  const runAll = (): void => alike.forEach(({ action }) => action?.run());
  function dismiss(): void {
    notices.value = notices.value.filter((notice) => !alike.includes(notice));
    for (const { onDismiss } of alike) onDismiss?.();
  }
  const connection = problem && { message: connectionWords(problem) };
  return (
    <div class="notices" role="status">
      {connection && (
        <NoticeLine
          {...(problem.isRetrying ? connection : withRetry(connection, () => problem.retry()))}
        />
      )}
      {latest && (
        <NoticeLine
          message={latest.message}
          action={latest.action && { ...latest.action, run: runAll }}
          onDismiss={dismiss}
        />
      )}
    </div>
  );
}

/** Stands in for a page until it has a `main` to show: see base.css. */
export function Waiting(): JSX.Element {
  const isStuck =
    connectionProblem.value?.isRetrying === false || notices.value.some(({ action }) => action);
  return (
    <div class="waiting stack">
      <a class="wordmark" href="/">
        Parlour
      </a>
      <p class="soft">{isStuck ? "This page can't open yet." : "One moment…"}</p>
    </div>
  );
}
