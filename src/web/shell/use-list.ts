// Lists that the host keeps: they say when they fail, and follow changes made elsewhere.
import { useEffect, useRef, useState } from "preact/hooks";
import { ok, type Refusal, type Result } from "../../core/index.ts";
import { TABLES_PAGE } from "../../host/api/index.ts";
import { t } from "../language/words.ts";
import { onReconnect } from "./host.ts";
import { useNotice, withRetry } from "./notices.tsx";

const POLL_MS = 3000;

export interface ListLoader {
  /** The last load failed, and a notice says why. */
  readonly hasFailed: boolean;
  readonly reload: () => Promise<void>;
}

/** Runs `load` at once and after a reconnection. A live list also polls, while the tab shows. */
export function useLoader(load: () => Promise<Result<unknown>>, isLive: boolean): ListLoader {
  const [problem, setProblem] = useState<Refusal>();
  const underWay = useRef(0);
  async function reload(): Promise<void> {
    underWay.current += 1;
    const answer = await load();
    underWay.current -= 1;
    setProblem(answer.ok ? undefined : answer.error);
  }
  useEffect(() => {
    function poll(): void {
      if (isLive && !document.hidden && underWay.current === 0) void reload();
    }
    void reload();
    const stop = onReconnect(reload);
    const timer = isLive ? setInterval(poll, POLL_MS) : undefined;
    document.addEventListener("visibilitychange", poll);
    return () => {
      stop();
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, []);
  useNotice(problem && withRetry(problem, reload));
  return { hasFailed: problem !== undefined, reload };
}

/** The old value if the new one is the same, so that a poll with no news draws nothing. */
export function ifChanged<Value>(old: Value, now: Value): Value {
  return JSON.stringify(old) === JSON.stringify(now) ? old : now;
}

export interface TableList<Summary> extends ListLoader {
  readonly tables: Summary[] | undefined;
  /** Fetches another page, if there may be one. */
  readonly more: (() => Promise<void>) | undefined;
}

/** A live list of games that comes a page at a time. */
export function useTableList<Summary extends { readonly id: string }>(
  fetchPage: (offset: number) => Promise<Result<Summary[]>>,
): TableList<Summary> {
  const [pages, setPages] = useState<Summary[][]>();
  const pagesWanted = useRef(1);
  const loader = useLoader(async () => {
    const fetched: Summary[][] = [];
    do {
      const page = await fetchPage(fetched.length * TABLES_PAGE);
      if (!page.ok) return page;
      fetched.push(page.value);
    } while (fetched.length < pagesWanted.current && fetched.at(-1)?.length === TABLES_PAGE);
    setPages((old) => ifChanged(old, fetched));
    return ok(null);
  }, true);
  function more(): Promise<void> {
    pagesWanted.current = (pages?.length ?? 0) + 1;
    return loader.reload();
  }
  // A game that moves up between two fetches pushes another onto both pages.
  const tables = pages && [...new Map(pages.flat().map((table) => [table.id, table])).values()];
  return { ...loader, tables, more: pages?.at(-1)?.length === TABLES_PAGE ? more : undefined };
}

const SHOWN_AT_FIRST = 4;

/** The top of a list, with a `more` that shows the rest of it and then fetches further pages. */
export function useFirstFew<Summary>({ tables = [], more }: TableList<Summary>): {
  shown: Summary[];
  more: (() => unknown) | undefined;
} {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return { shown, more: shown.length < tables.length ? () => setShowsAll(true) : more };
}

/** What stands in the place of a list that has not come. */
export function pendingWords({ hasFailed }: Pick<ListLoader, "hasFailed">): string {
  return t(hasFailed ? "shell-list-failed" : "shell-loading");
}
