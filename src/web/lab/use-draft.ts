// Keeps the question that is being written: in the address, and in the browser's storage.
import { useEffect, useRef, useState } from "preact/hooks";
import { toast } from "../shell/messages.tsx";
import { recall, remember, rememberedPerTab } from "../shell/remembered.ts";
import { currentAddress, navigate, route } from "../shell/router.ts";
import { draftOf, hashOf, type LabDraft } from "./draft.ts";

/** Safari refuses a page that rewrites its address at every keystroke. */
const ADDRESS_DELAY_MS = 350;

const MOST_EARLIER = 8;

/** Storage is read afresh each time, since another tab may have written it. */
function lastEdited(): string {
  const stored = recall("lab.draft");
  return typeof stored === "string" ? stored : "";
}

/** The questions that were written in this browser, latest first. */
export function savedDrafts(): string[] {
  const earlier = recall("lab.earlier-drafts");
  const all: unknown[] = [lastEdited(), ...(Array.isArray(earlier) ? (earlier as unknown[]) : [])];
  return all.filter((hash): hash is string => typeof hash === "string" && hash !== "");
}

let hasWarned = false;

/** An edit replaces the saved draft only if it was made to it. Any other is kept as an earlier one. */
function save(before: LabDraft, after: LabDraft): void {
  const replaced = [before, after].map(hashOf);
  const others = savedDrafts().filter((hash) => !replaced.includes(hashOf(draftOf(hash))));
  remember("lab.earlier-drafts", others.slice(0, MOST_EARLIER));
  if (remember("lab.draft", hashOf(after)) || hasWarned) return;
  hasWarned = true;
  toast("This browser isn't saving your question. Use Share to keep it.");
}

/** The question whose run was cancelled. It waits to be asked again, even after a reload. */
export const cancelled = rememberedPerTab("lab.cancelled", "");

interface DraftState {
  readonly draft: LabDraft;
  /** What the latest link or visit began with. */
  readonly opened: LabDraft;
  readonly edit: (draft: LabDraft) => void;
  readonly goTo: (view: string) => void;
}

/** The draft, kept in the address. An address without one opens whatever was last edited here. */
export function useDraft(): DraftState {
  const { hash } = route.value;
  const [opened, setOpened] = useState(() => draftOf(hash || lastEdited()));
  const [draft, setDraft] = useState(opened);
  const written = useRef(hash);
  const pending = useRef(0);
  useEffect(() => () => clearTimeout(pending.current), []);

  useEffect(() => {
    if (hash === written.current) return;
    written.current = hash;
    clearTimeout(pending.current);
    const linked = draftOf(hash || lastEdited());
    setOpened(linked);
    setDraft(linked);
  }, [hash]);

  function write(path: string, latest: LabDraft): void {
    clearTimeout(pending.current);
    written.current = hashOf(latest);
    navigate(`${path}#${written.current}`, { replace: true });
  }

  function edit(next: LabDraft): void {
    setDraft(next);
    save(draft, next);
    clearTimeout(pending.current);
    pending.current = window.setTimeout(
      () => write(currentAddress().pathname, next),
      ADDRESS_DELAY_MS,
    );
  }

  return { draft, opened, edit, goTo: (view) => write(view ? `/lab/${view}` : "/lab", draft) };
}
