import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import {
  judgeFairness,
  LOG_FORMS,
  LOG_LIMITS,
  type LogForm,
  type LoggedRoll,
  readRollLog,
  type RollLog,
} from "../../../lab/logs/index.ts";
import { decodeText } from "../../../protocol/decode-text.ts";
import { rememberedPerTab } from "../../shell/remembered.ts";
import type { FilledRequest } from "../draft.ts";
import { Problem } from "../parts.tsx";
import { type Tracer, Traces } from "./traces.tsx";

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

const typed = rememberedPerTab("lab.rolls", "");

export function RealDice({ request }: { request: FilledRequest }): JSX.Element {
  const [text, setText] = useState(typed.peek());
  const [form, setForm] = useState<LogForm>();
  const log = useMemo(
    () =>
      text.trim() === ""
        ? undefined
        : readRollLog(text, {
            form,
            nameChoice: (each) => `“${FORM_LABELS[each]}” under “Written as”`,
          }),
    [text, form],
  );

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    typed.value = decodeText(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    setText(typed.value);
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
            value={typed.value}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
        </label>
        <div class="lab-log-tools">
          <label class="field">
            <span>Written as</span>
            <select
              onInput={(event) =>
                setForm(LOG_FORMS.find((each) => each === event.currentTarget.value))
              }
            >
              <option>Work it out for me</option>
              {LOG_FORMS.map((each) => (
                <option key={each} value={each}>
                  {FORM_LABELS[each]}
                </option>
              ))}
            </select>
          </label>
          <label class="button lab-file">
            Open a file
            <input
              type="file"
              class="visually-hidden"
              onChange={(event) => void open(event.currentTarget.files?.[0])}
            />
          </label>
          <button type="button" class="button primary" onClick={() => setText(typed.value)}>
            Replay
          </button>
        </div>
        <p class="soft small" role="status">
          {log?.ok && log.value.description}
        </p>
      </section>
      {log?.ok === false && <Problem>{log.error.message}</Problem>}
      {log?.ok && <Replay request={request} log={log.value} />}
    </>
  );
}

function Replay({
  request,
  log: { rolls },
}: {
  request: FilledRequest;
  log: RollLog;
}): JSX.Element {
  const tracer = useCallback<Tracer>(
    (lab, strategy) => lab.replayStrategy(strategy, request, rolls),
    [request, rolls],
  );
  return (
    <>
      <FairnessPanel rolls={rolls} />
      <Traces strategies={request.strategies} tracer={tracer} />
    </>
  );
}
