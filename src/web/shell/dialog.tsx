import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Words } from "../../words/index.ts";
import { shownLanguage } from "../language/choice.ts";
import { say, t } from "../language/words.ts";
import { IconButton } from "./icon.tsx";
import { Messages } from "./messages.tsx";

/** The ids of the open dialogs, with the topmost last. */
export const openDialogs = signal<readonly string[]>([]);

interface DialogProps {
  title: Words;
  onClose: () => void;
  children: ComponentChildren;
  class?: string;
}

/** A modal that is open for as long as it is rendered. Escape and the backdrop close it. */
export function Dialog({ title, onClose, children, class: extra = "" }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A drag that selects text and ends outside is a click on the backdrop too.
  const pressed = useRef<EventTarget>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    openDialogs.value = [...openDialogs.peek(), titleId];
    return () => {
      dialog?.close();
      openDialogs.value = openDialogs.peek().filter((id) => id !== titleId);
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog ${extra}`}
      // It may be drawn inside a part that never mirrors.
      dir={shownLanguage.value.direction}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === element.current && onClose()}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ target }) =>
        target === element.current && target === pressed.current && onClose()
      }
    >
      <div class="dialog-top">
        <div class="dialog-head">
          <h2 id={titleId}>{say(title)}</h2>
          <IconButton name="close" label={t("close")} onClick={onClose} />
        </div>
        {openDialogs.value.at(-1) === titleId && <Messages />}
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The verb on the button that goes ahead. */
  action: Words;
  onConfirm: () => void;
}

export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps): JSX.Element {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="row end">
        <button type="button" class="button" onClick={dialog.onClose} autofocus>
          {t("cancel")}
        </button>
        <button type="button" class="button danger" onClick={onConfirm}>
          {say(action)}
        </button>
      </div>
    </Dialog>
  );
}
