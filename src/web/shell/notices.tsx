// Lines that stay at the top of the screen until their cause has gone, each with a way on.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Refusal } from "../../core/index.ts";
import type { ConnectionProblem } from "../../host/api/index.ts";
import { phrase, type Words } from "../../words/index.ts";
import { say, t } from "../language/words.ts";
import { connectionProblem } from "./host.ts";
import { IconButton } from "./icon.tsx";

/** A refusal is one as it stands. */
export interface StandingNotice extends Pick<Refusal, "key" | "params"> {
  readonly message: Words | Refusal;
  /** A refusal's code. While the connection is down, its own line speaks for a call to retry. */
  readonly code?: string;
  readonly action?: { readonly label: Words; run(): void };
  readonly onDismiss?: () => void;
}

const notices = signal<readonly StandingNotice[]>([]);

function textOf(notice: StandingNotice): string {
  return say(notice.key ? (notice as Refusal) : notice.message);
}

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
  }, [notice && JSON.stringify(notice.key ? [notice.key, notice.params] : notice.message)]);
}

export function withRetry(problem: StandingNotice, run: () => void): StandingNotice {
  return { ...problem, action: { label: phrase("try-again"), run } };
}

function connectionWords(problem: ConnectionProblem): Words {
  if (!problem.isRetrying) return say(problem);
  const doing = t(problem.code === "offline" ? "shell-reconnecting" : "shell-still-trying");
  return [say(problem), doing, ...(problem.hasMove ? [t("shell-move-waiting")] : [])];
}

function NoticeLine({ message, action, onDismiss }: StandingNotice): JSX.Element {
  return (
    <div class="notice">
      <p>{say(message)}</p>
      {action && (
        <button type="button" class="button" onClick={() => action.run()}>
          {say(action.label)}
        </button>
      )}
      {onDismiss && <IconButton name="close" label={t("dismiss")} onClick={onDismiss} />}
    </div>
  );
}

/** The connection's problem, and the latest of the rest. Notices that say the same act as one. */
export function Notices(): JSX.Element {
  const problem = connectionProblem.value;
  const isDown = problem !== null && problem.code !== "slow";
  const latest = notices.value.findLast(({ code, action }) => !(isDown && code && action));
  const alike = notices.value.filter((notice) => latest && textOf(notice) === textOf(latest));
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
          message={textOf(latest)}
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
      <p class="soft">{t(isStuck ? "shell-stuck" : "shell-waiting")}</p>
    </div>
  );
}
