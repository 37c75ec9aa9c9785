import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { quoted } from "../../../core/index.ts";
import {
  judgeFairness,
  LOG_FORMS,
  LOG_LIMITS,
  type LogForm,
  type LoggedRoll,
  readRollLog,
  type RollLog,
  rollText,
} from "../../../lab/logs/index.ts";
import { decodeText } from "../../../protocol/decode-text.ts";
import { type FilledRequest, withSettings } from "../draft.ts";
import { type LabViewProps, Problem } from "../parts.tsx";
import { type Tracer, Traces } from "./traces.tsx";
import { logOf, withLog } from "./typed-log.ts";

/** How often each total came, against how often fair dice would bring it. */
function FairnessPanel({ rolls }: { rolls: readonly LoggedRoll[] }): JSX.Element {
  const { totals, description } = useMemo(() => judgeFairness(rolls), [rolls]);
  const most = Math.max(...totals.flatMap(({ seen, expected }) => [seen, expected]));
  const height = (count: number): { height: string } => ({ height: `${(100 * count) / most}%` });
  const summary = totals.map(
    ({ total, seen, expected }) => `${total}: ${seen} seen, ${expected.toFixed(1)} expected`,
  );
  return (
    <section class="panel stack">
      <h2>Do the dice look fair?</h2>
      <p>{description}</p>
      <div class="lab-totals" role="img" aria-label={summary.join("; ")}>
        {totals.map(({ total, seen, expected }) => (
          <div key={total}>
            <span class="soft small">{seen}</span>
            <div>
              <i class="lab-seen" style={height(seen)} />
              <i class="lab-expected" style={height(expected)} />
            </div>
            <b>{total}</b>
          </div>
        ))}
      </div>
      <p class="soft small">
        The bars count each total. The lines show what fair dice give on average.
      </p>
    </section>
  );
}

const FORM_LABELS: Record<LogForm, string> = {
  totals: "Totals, such as 6 8 11",
  faces: "Both faces, such as 3-4",
  characters: "One character a roll",
};

/** No encoding takes more than four bytes a character, so a file cut here is still too long. */
const MOST_BYTES = 4 * (LOG_LIMITS.characters + 2);

const READING_DELAY_MS = 250;
const SHOWN_ROLLS = 400;
const SHOWN_LINES = 200;

/** The rolls as they were understood, a seven ending each row, and every line that gave none. */
function Reading({ log }: { log: RollLog }): JSX.Element {
  const { rolls, form, skipped, isInOrder } = log;
  const shown = rolls
    .slice(0, SHOWN_ROLLS)
    .map((roll) => rollText(roll, form) + (roll.total === 7 ? "\n" : "  "));
  return (
    <details class="lab-more" open={rolls.length <= SHOWN_ROLLS / 4}>
      <summary>How it was read</summary>
      {isInOrder && (
        <p class="lab-reading">
          {shown.join("").trimEnd()}
          {rolls.length > SHOWN_ROLLS && " …"}
        </p>
      )}
      {skipped.slice(0, SHOWN_LINES).map(({ number, text }) => (
        <p key={number} class="soft small">
          Line {number} was skipped: {quoted(text)}
        </p>
      ))}
      {skipped.length > SHOWN_LINES && <p class="soft small">…</p>}
    </details>
  );
}

/** The text once typing has paused, or at once when the question is asked. */
function useSettled(text: string, request: FilledRequest): string {
  const [paused, setPaused] = useState({ text, request });
  useEffect(() => {
    const timer = setTimeout(
      () => setPaused({ text, request }),
      paused.request === request ? READING_DELAY_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [text, request]);
  return paused.request === request ? paused.text : text;
}

export function RealDice({ request, draft, edit, ask }: LabViewProps): JSX.Element {
  const text = logOf(draft);
  const form = LOG_FORMS.find((each) => each === draft.settings["written-as"]);
  const settled = useSettled(text, request);
  const log = useMemo(
    () =>
      settled.trim() === ""
        ? undefined
        : readRollLog(settled, {
            form,
            nameChoice: (each) => `“${FORM_LABELS[each]}” under “Written as”`,
          }),
    [settled, form],
  );
  // An answer is shown only for the very log that was in the box when it was asked for.
  const asked = useMemo(() => ({ text, form }), [request]);
  const isAnswered = asked.text === text && settled === text && asked.form === form;

  function type(next: string): void {
    const changed = withLog(draft, next);
    if (changed !== draft) edit(changed);
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    // So that the same file can be opened again, once it is mended.
    input.value = "";
    ask(withLog(draft, decodeText(bytes)));
  }

  return (
    <>
      <section class="panel stack">
        <h2>Rolls that you wrote down</h2>
        <label class="field">
          <span>Type or paste them, in any usual way, or open a file.</span>
          <textarea
            aria-label="Rolls"
            rows={4}
            spellcheck={false}
            placeholder={"Ann: 6 8 5 8h yo 6 4 7 out\nBo: 9 4 10 7 out"}
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <div class="lab-log-tools">
          <label class="field">
            <span>Written as</span>
            <select
              value={form ?? ""}
              onInput={(event) =>
                ask(withSettings(draft, { "written-as": event.currentTarget.value }))
              }
            >
              <option value="">Work it out for me</option>
              {LOG_FORMS.map((each) => (
                <option key={each} value={each}>
                  {FORM_LABELS[each]}
                </option>
              ))}
            </select>
          </label>
          <label class="button file-button">
            Open a file
            <input
              type="file"
              class="visually-hidden"
              onChange={(event) => void open(event.currentTarget)}
            />
          </label>
          <button type="button" class="button primary" onClick={() => ask(draft)}>
            Replay
          </button>
        </div>
        <p class="soft small" role="status">
          {log?.ok && log.value.description}
        </p>
        {log?.ok && <Reading log={log.value} />}
      </section>
      {log?.ok === false && <Problem>{log.error.message}</Problem>}
      {log?.ok && isAnswered && <Replay request={request} log={log.value} />}
    </>
  );
}

function Replay({
  request,
  log: { rolls, isInOrder },
}: {
  request: FilledRequest;
  log: RollLog;
}): JSX.Element {
  const tracer = useCallback<Tracer>(
    (lab, strategy) => lab.replayParsed(strategy, request, rolls),
    [request, rolls],
  );
  return (
    <>
      <FairnessPanel rolls={rolls} />
      {isInOrder && <Traces request={request} tracer={tracer} />}
    </>
  );
}
