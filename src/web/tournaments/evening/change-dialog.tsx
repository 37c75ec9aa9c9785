// A dialog in which something is typed, to make one change.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../../core/index.ts";
import type { OrganiserMove } from "../../../tournament/index.ts";
import { numeral, say, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { typedNumber } from "../typed-number.ts";
import { sendChange, type TournamentTable } from "./changes.tsx";

interface ChangeDialogProps {
  table: TournamentTable;
  title: string;
  label: string;
  /** One for each field. */
  initial: readonly string[];
  isNumber?: boolean;
  moveFor: (typed: readonly string[]) => OrganiserMove;
  onClose: () => void;
  children?: ComponentChildren;
}

export function ChangeDialog(props: ChangeDialogProps): JSX.Element {
  const { table, title, label, initial, isNumber, moveFor, onClose, children } = props;
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<Refusal>();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const sent = await sendChange(table, moveFor(typed));
    if (sent?.ok) onClose();
    else setProblem(sent?.error);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {typed.map((text, at) => (
          <label key={at} class="field">
            <span>{typed.length > 1 ? t("seat-player", { number: at + 1 }) : label}</span>
            <input
              value={text}
              onInput={({ currentTarget }) => setTyped(typed.with(at, currentTarget.value))}
              onFocus={({ currentTarget }) => isNumber && currentTarget.select()}
              inputMode={isNumber ? "numeric" : "text"}
              dir="auto"
              autocapitalize="words"
              autocomplete="off"
              autofocus={at === 0}
            />
          </label>
        ))}
        {children}
        <p class="bad" role="alert" hidden={!problem}>
          {problem && say(problem)}
        </p>
        <div class="row end">
          <button class="button primary">{t("save")}</button>
        </div>
      </form>
    </Dialog>
  );
}

interface NumberDialogProps extends Pick<
  ChangeDialogProps,
  "table" | "title" | "label" | "onClose"
> {
  initial: number;
  moveFor: (number: number) => OrganiserMove;
}

export function NumberDialog({ initial, moveFor, ...dialog }: NumberDialogProps): JSX.Element {
  // NaN can't be sent. Nought is refused in words that give the range.
  const move = ([text = ""]: readonly string[]): OrganiserMove => moveFor(typedNumber(text) || 0);
  return <ChangeDialog {...dialog} isNumber initial={[numeral(initial)]} moveFor={move} />;
}
