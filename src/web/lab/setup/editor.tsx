// A plain textarea with see-through letters, over a copy of its text that has the colours and marks.
import type { JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import {
  EXAMPLES,
  findTitle,
  type Mistake,
  readStrategy,
  STRATEGY_LIMITS,
} from "../../../lab/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { highlight } from "./highlight.ts";
import "./editor.css";

interface EditorProps {
  text: string;
  onChange: (text: string) => void;
}

/** Lines of a strategy in their colours, with any mistakes underlined. */
function Lines({
  text,
  mistakes = [],
}: {
  text: string;
  mistakes?: readonly Mistake[];
}): JSX.Element {
  const lines = text.split("\n");
  const title = findTitle(lines);
  return (
    <>
      {lines.map((line, index) => {
        const own = mistakes.filter((mistake) => mistake.line === index + 1);
        return (
          <span key={index} class={own.length > 0 ? "lab-line lab-line-wrong" : "lab-line"}>
            {highlight(line, own).map(({ text: words, role, isWrong }, at) => (
              <span
                key={at}
                class={`lab-${index === title ? "remark" : role}${isWrong ? " lab-wrong" : ""}`}
              >
                {words}
              </span>
            ))}
          </span>
        );
      })}
    </>
  );
}

export function Editor({ text, onChange }: EditorProps): JSX.Element {
  const input = useRef<HTMLTextAreaElement>(null);
  const listId = useId();
  const reading = useMemo(() => readStrategy(text), [text]);
  const mistakes = reading.ok ? [] : reading.mistakes;
  const isHuge = text.length > STRATEGY_LIMITS.characters;

  function select({ line, column, length }: Mistake): void {
    const above = text.split("\n").slice(0, line - 1);
    const start = above.reduce((count, each) => count + each.length + 1, column - 1);
    input.current?.focus();
    input.current?.setSelectionRange(start, start + length);
  }

  return (
    <>
      <div class={isHuge ? "lab-editor lab-editor-plain" : "lab-editor"}>
        <div class="lab-editor-copy" aria-hidden="true">
          {!isHuge && <Lines text={text} mistakes={mistakes} />}
        </div>
        <textarea
          ref={input}
          aria-label="Strategy"
          aria-invalid={!reading.ok}
          aria-describedby={listId}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
      <div id={listId} class="lab-mistakes" aria-live="polite">
        {mistakes.map((mistake, index) => (
          <button key={index} type="button" onClick={() => select(mistake)}>
            <b class="bad">
              Line {mistake.line}, column {mistake.column}:
            </b>{" "}
            {mistake.message} <span class="soft">{mistake.suggestion}</span>
          </button>
        ))}
      </div>
    </>
  );
}

interface PhrasebookProps {
  onChoose: (line: string) => void;
  onClose: () => void;
}

export function Phrasebook({ onChoose, onClose }: PhrasebookProps): JSX.Element {
  return (
    <Dialog title="Phrases" class="lab-wide-dialog" onClose={onClose}>
      <p>
        Write what you would tell the dealer, one thing to a line. The lines are read from the top
        before every roll, and a bet that you can’t afford is skipped. Choose a phrase to add it.
      </p>
      <div class="lab-phrases">
        {EXAMPLES.map(({ line, meaning }) => (
          <button key={line} type="button" onClick={() => onChoose(line)}>
            <Lines text={line} /> <span class="lab-remark small">{meaning}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
