// A plain textarea with see-through letters, over a copy of its text that has the colours and marks.
import type { JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import {
  type Conditions,
  EXAMPLES,
  type Mistake,
  readBack,
  STRATEGY_LIMITS,
  type StrategyReading,
} from "../../../lab/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { highlight } from "./highlight.ts";
import "./editor.css";

interface EditorProps {
  text: string;
  /** The table, bankroll and unit that its dollars are read back for. */
  conditions: Conditions;
  onChange: (text: string) => void;
}

/** Lines of a strategy in their colours, with any mistakes underlined. */
function Lines({
  text,
  mistakes = [],
  title,
}: {
  text: string;
  /** The line that is the title, if one is. */
  title?: number | undefined;
  mistakes?: readonly Mistake[];
}): JSX.Element {
  const lines = text.split("\n");
  return (
    <>
      {lines.map((line, index) => {
        const own = mistakes.filter((mistake) => mistake.line === index + 1);
        return (
          <span key={index} class={own.length > 0 ? "lab-line lab-line-wrong" : "lab-line"}>
            {highlight(line, own).map(({ text: words, role, isWrong }, at) => (
              <span
                key={at}
                class={`lab-${index + 1 === title ? "remark" : role}${isWrong ? " lab-wrong" : ""}`}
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

/** What each line will do, with any warning under the line that it is about. */
function Reading({ lines, warnings }: StrategyReading): JSX.Element {
  return (
    <section class="lab-reading" aria-label="How it is read">
      <h3>How it is read</h3>
      <ol>
        {lines.map(({ line, reading }) => (
          <li key={line} value={line}>
            {reading}
            {warnings
              .filter((warning) => warning.line === line)
              .map(({ message }) => (
                <p key={message} class="lab-warning">
                  <b>Check this:</b> {message}
                </p>
              ))}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Editor({ text, conditions, onChange }: EditorProps): JSX.Element {
  const input = useRef<HTMLTextAreaElement>(null);
  const listId = useId();
  const { rules, bankroll, unit } = conditions;
  const reading = useMemo(
    () => readBack(text, { rules, bankroll, unit }),
    [text, rules, bankroll, unit],
  );
  const { mistakes } = reading;
  const title = reading.lines.find(({ isTitle }) => isTitle)?.line;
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
          {!isHuge && <Lines text={text} mistakes={mistakes} title={title} />}
        </div>
        <textarea
          ref={input}
          aria-label="Strategy"
          aria-invalid={mistakes.length > 0}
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
      {mistakes.length === 0 && <Reading {...reading} />}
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
