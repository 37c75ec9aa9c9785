import { useEffect, useRef, useState } from "preact/hooks";
import { remembered } from "../shell/remembered.ts";
import { navigate, route } from "../shell/router.ts";
import { type LabDraft, draftOf, hashOf } from "./draft.ts";

/** Safari refuses a page that rewrites its address at every keystroke. */
const ADDRESS_DELAY_MS = 350;

const lastEdited = remembered("lab.draft", "");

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
  const [opened, setOpened] = useState(() => draftOf(hash || lastEdited.peek()));
  const [draft, setDraft] = useState(opened);
  const written = useRef(hash);
  const pending = useRef(0);
  useEffect(() => () => clearTimeout(pending.current), []);

  useEffect(() => {
    if (hash === written.current) return;
    written.current = hash;
    clearTimeout(pending.current);
    const linked = draftOf(hash || lastEdited.peek());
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
    lastEdited.value = hashOf(next);
    clearTimeout(pending.current);
    pending.current = window.setTimeout(() => write(location.pathname, next), ADDRESS_DELAY_MS);
  }

  return { draft, opened, edit, goTo: (view) => write(view ? `/lab/${view}` : "/lab", draft) };
}
