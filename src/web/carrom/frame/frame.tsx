// The layout that play, practice and review share: the board first, and words in what is left.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BackLink } from "../../shell/back-link.tsx";
import { Dialog, openDialogs } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { Messages, pageShowsMessages } from "../../shell/messages.tsx";
import { returnFocus } from "./buttons.tsx";
import { useFit } from "./fit.ts";
import { frameLayout } from "./layout.ts";
import "./frame.css";

interface FrameProps {
  /** Names the bar for a screen reader. */
  readonly name: string;
  /** Where Back leads when the player came from nowhere. */
  readonly back: string;
  /** The paths that Back passes over. */
  readonly backSkips?: (path: string) => boolean;
  /** `IconButton`s at the end of the bar. With the `actions`, a phone has room for six. */
  readonly buttons?: ComponentChildren;
  /** `ActionButton`s: icons in a phone's bar, and a labelled row at the foot of the panel. */
  readonly actions?: ComponentChildren;
  /** How things stand, with the page's `h1`. An upright phone may give it only 36 px. */
  readonly strip: ComponentChildren;
  /** The latest news, as inline content. A phone cuts it short, and a tap on it shows the `rest`. */
  readonly line: ComponentChildren;
  /** Buttons that belong to the line, beside it. */
  readonly lineButtons?: ComponentChildren;
  /** The body of the panel. On a phone it is a dialog, so it should hold the `line` in full. */
  readonly rest: ComponentChildren;
  /** The title of that dialog, and the name of the panel. */
  readonly restTitle: string;
  /** The `Board`, and anything that lies on it with the class `frame-overlay`. */
  readonly children: ComponentChildren;
}

/** The board's keys work again as soon as the last dialog has closed. */
function useFocusAfterDialogs(): void {
  useLayoutEffect(() => {
    let wasOpen = false;
    return openDialogs.subscribe(({ length }) => {
      if (wasOpen && length === 0) returnFocus();
      wasOpen = length > 0;
    });
  }, []);
}

/**
 * The browser's Back closes the top dialog, and stays at the board. Chrome on Android does that
 * itself from version 126. This is for others that have the Navigation API.
 */
function useBackClosesDialog(): void {
  useLayoutEffect(() => {
    const { navigation } = window as { navigation?: Navigation };
    function closeInstead(event: NavigateEvent): void {
      const isBack = event.destination.index < (navigation?.currentEntry?.index ?? 0);
      if (event.navigationType !== "traverse" || !isBack) return;
      const title = document.getElementById(openDialogs.peek().at(-1) ?? "");
      if (!title || !event.userInitiated || !event.cancelable) return;
      event.preventDefault();
      title.closest("dialog")?.dispatchEvent(new Event("cancel"));
    }
    navigation?.addEventListener("navigate", closeInstead);
    return () => navigation?.removeEventListener("navigate", closeInstead);
  }, []);
}

/** A double click's first half may put something else under the pointer, which the second spares. */
function useDoubleClickGuard(): void {
  useLayoutEffect(() => {
    let first: Element | null | undefined;
    function guard(event: MouseEvent): void {
      const control = (event.target as Element).closest("a, button, label, dialog");
      if (event.detail === 1) first = control;
      if (event.detail !== 2 || control === first) return;
      event.preventDefault();
      event.stopPropagation();
    }
    addEventListener("click", guard, true);
    return () => removeEventListener("click", guard, true);
  }, []);
}

export function Frame(props: FrameProps): JSX.Element {
  const { name, back, backSkips, buttons, actions, strip } = props;
  const { line, lineButtons, rest, restTitle } = props;
  const [isRestOpen, setRestOpen] = useState(false);
  const layout = frameLayout.value;
  const isWide = layout === "wide";
  const lineBox = useFit<HTMLDivElement>();
  useFocusAfterDialogs();
  useBackClosesDialog();
  useDoubleClickGuard();
  useLayoutEffect(() => {
    pageShowsMessages.value = true;
    return () => void (pageShowsMessages.value = false);
  }, []);

  return (
    <main class="frame" data-layout={layout}>
      <nav class="frame-bar" aria-label={name}>
        <BackLink
          fallback={back}
          skip={backSkips}
          iconOnly={!isWide}
          class="button quiet frame-back"
        />
        {!isWide && actions}
        {buttons}
      </nav>
      {props.children}
      <section class="frame-panel" aria-label={restTitle}>
        <div class="frame-strip">{strip}</div>
        <div ref={lineBox} class="frame-line">
          {isWide ? (
            <p class="frame-words">{line}</p>
          ) : (
            <button type="button" aria-haspopup="dialog" onClick={() => setRestOpen(true)}>
              <span class="frame-words">{line}</span>
              <span class="visually-hidden">{restTitle}</span>
              <Icon name="more" />
            </button>
          )}
          {lineButtons}
        </div>
        {openDialogs.value.length === 0 && <Messages />}
        {isWide && <div class="frame-rest">{rest}</div>}
        {isWide && <div class="frame-actions">{actions}</div>}
      </section>
      {isRestOpen && !isWide && (
        <Dialog title={restTitle} onClose={() => setRestOpen(false)}>
          {rest}
        </Dialog>
      )}
    </main>
  );
}
