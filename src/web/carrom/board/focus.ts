// Hands the keyboard back to the board, so that its keys work after Undo and the like.
import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Coin } from "../../../carrom/index.ts";
import type { Task } from "./types.ts";

const requests = signal(0);

/** Puts the focus on the board, once the page has been drawn. */
export function focusBoard(): void {
  requests.value++;
}

/** Takes the focus when asked, and from a button whose use has given the user a new task. */
export function useFocusAfterButtons(
  board: RefObject<HTMLElement | null>,
  kind: Task["kind"] | undefined,
  pieces: readonly Coin[],
): void {
  const used = useRef<Element | null>(null);
  const answered = useRef(requests.peek());
  const focus = (): void => board.current?.focus({ preventScroll: true });

  useEffect(() => {
    const note = ({ target }: MouseEvent): void => {
      const button = target instanceof Element ? target.closest("button") : null;
      used.current = button?.closest("dialog, .board-controls") ? null : button;
    };
    addEventListener("click", note, true);
    return () => removeEventListener("click", note, true);
  }, []);
  useEffect(() => {
    if (kind === undefined || kind === "watch") return;
    if (used.current && used.current === document.activeElement) focus();
    used.current = null;
  }, [kind, pieces]);
  useEffect(() => {
    if (answered.current !== requests.peek()) focus();
    answered.current = requests.peek();
  }, [requests.value]);
}
