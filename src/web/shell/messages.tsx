import { signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import type { Refusal, Result } from "../../core/index.ts";
import type { Words } from "../../words/index.ts";
import { say, t } from "../language/words.ts";
import { Notices } from "./notices.tsx";

const SPOKEN_LINES_KEPT = 6;
const TOAST_MS = 6000;
/** A long line stays for longer, for a slow reader. */
const TOAST_MS_A_LETTER = 90;

const spoken = signal<{ id: number; text: string }[]>([]);
const toasted = signal<{ words: Words | Refusal } | null>(null);

/** Set by a page that has a place of its own for `Messages`. */
export const pageShowsMessages = signal(false);

/** An effect that speaks must not run again when the language changes. */
function sayOnce(words: Words | Refusal): string {
  return untracked(() => say(words));
}

/** Tells a screen reader. Lines queue, so one doesn't cut off the last. */
export function announce(words: Words | Refusal): void {
  const text = sayOnce(words);
  const lines = spoken.peek();
  const id = (lines.at(-1)?.id ?? 0) + 1;
  spoken.value = [...lines, { id, text }].slice(-SPOKEN_LINES_KEPT);
}

/** Shows and speaks a line that has no place of its own on the screen. */
export function toast(words: Words | Refusal): void {
  const shown = (toasted.value = { words });
  setTimeout(
    () => {
      if (toasted.peek() === shown) toasted.value = null;
    },
    Math.max(TOAST_MS, sayOnce(words).length * TOAST_MS_A_LETTER),
  );
}

export function dismissToast(): void {
  toasted.value = null;
}

/** Whether a result is a success. If not, the reason is shown. */
export function succeeded<Value>(result: Result<Value>): result is { ok: true; value: Value } {
  if (!result.ok) toast(result.error);
  return result.ok;
}

export function Commentary(): JSX.Element {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={t("commentary")}>
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

/** A modal dims and disables all that is outside it, so the topmost one shows these itself. */
export function Messages(): JSX.Element {
  return (
    <div class="messages">
      <Notices />
      <div class="toasts" role="status">
        {toasted.value && <p class="toast">{say(toasted.value.words)}</p>}
      </div>
    </div>
  );
}
