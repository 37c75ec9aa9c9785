// The table for a file of results, which may be chosen, dropped on the page, or pasted.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ok, type Refusal, type Result } from "../../../core/index.ts";
import { decodeText } from "../../../protocol/decode-text.ts";
import {
  MAX_RESULTS_BYTES,
  readResults,
  RESULTS_HEADER,
  type ResultsFile,
  resultsTooLarge,
  tableOfResults,
} from "../../../protocol/results/index.ts";
import { type Phrase, refuseWith } from "../../../words/index.ts";
import { numeral, say, t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { Icon } from "../../shell/icon.tsx";
import { Masthead } from "../../shell/masthead.tsx";
import { useTitle } from "../../shell/title.ts";
import { StandingsKey, StandingsTable } from "../standings/standings-table.tsx";
import { CarryOn } from "./carry-on.tsx";
import "./import.css";

interface Source {
  readonly text: string;
  /** Pasted text has none. */
  readonly fileName?: string;
  /** Why the file gave no text. */
  readonly problem?: Refusal;
}

const KEPT_AS = "parlour.results-import";

/** A reload keeps what this tab had read, where the browser allows it. */
function keptSource(): Source {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEPT_AS) ?? "") as Source;
    return typeof kept.text === "string" ? kept : { text: "" };
  } catch {
    return { text: "" };
  }
}

function keep(source: Source): void {
  try {
    sessionStorage.removeItem(KEPT_AS);
    sessionStorage.setItem(KEPT_AS, JSON.stringify(source));
  } catch {
    // The file itself is still where it was.
  }
}

async function textOf(file: File): Promise<Result<string>> {
  if (file.size > MAX_RESULTS_BYTES) return resultsTooLarge();
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuseWith("unreadable", "file-unreadable");
  return ok(decodeText(new Uint8Array(buffer)));
}

/** Takes a file that is dropped anywhere on the page, and says whether one is held over it. */
function useFileDrop(open: (file: File | undefined) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") open(event.dataTransfer.files[0]);
    }
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, onDrag);
    return () => types.forEach((type) => removeEventListener(type, onDrag));
  }, []);
  return isOver;
}

const EXAMPLE = [
  [1, "Asha", "Bala", 25, 13],
  [1, "Chitra", "bye", "", ""],
];

/** A corner of a spreadsheet. It is in English in every language, as the file's headings are. */
function Example(): JSX.Element {
  return (
    <table class="import-example" lang="en" dir="ltr">
      <thead>
        <tr>
          {RESULTS_HEADER.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {EXAMPLE.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const NOTES_AT_FIRST = 3;
const MORE_NOTES = 100;

function Notes({ notes }: { notes: readonly Phrase[] }): JSX.Element {
  const [shown, setShown] = useState(NOTES_AT_FIRST);
  return (
    <div class="import-notes">
      <ul class="small">
        {notes.slice(0, shown).map((note, index) => (
          <li key={index}>{say(note)}</li>
        ))}
      </ul>
      {notes.length > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(shown + MORE_NOTES)}>
          <Icon name="more" /> {t("more")} ({numeral(notes.length - shown)})
        </button>
      )}
    </div>
  );
}

function Reading({ file, title }: { file: ResultsFile; title: string }): JSX.Element {
  const rows = useMemo(() => tableOfResults(file), [file]);
  return (
    <section class="stack">
      <h2>{t("standings-title")}</h2>
      {file.notes.length > 0 && <Notes notes={file.notes} />}
      <StandingsTable rows={rows} nameOf={(id) => file.names[id] ?? ""} />
      <StandingsKey />
      <CarryOn file={file} title={title} />
    </section>
  );
}

export default function ImportResults(): JSX.Element {
  useTitle(t("import-title"));
  const [source, setSource] = useState(keptSource);
  const { text, fileName, problem } = source;
  const read = useMemo(() => (text.trim() || fileName ? readResults(text) : undefined), [source]);
  const error = problem ?? (read?.ok === false ? read.error : undefined);
  const isDropping = useFileDrop(open);

  function take(next: Source): void {
    setSource(next);
    keep(next);
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const got = await textOf(file);
    take({
      fileName: file.name,
      ...(got.ok ? { text: got.value } : { text: "", problem: got.error }),
    });
  }

  async function choose(input: HTMLInputElement): Promise<void> {
    await open(input.files?.[0]);
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  }

  return (
    <>
      <Masthead />
      <main class="page import stack">
        <header>
          <BackLink fallback="/tournaments" iconOnly />
          <h1>{t("import-title")}</h1>
        </header>
        <div class={isDropping ? "import-source dropping" : "import-source"}>
          {!read?.ok && <Example />}
          <label class={read?.ok ? "button file-button" : "button primary file-button"}>
            <Icon name="folder" /> {t("import-choose")}
            <input
              type="file"
              class="visually-hidden"
              onChange={({ currentTarget }) => choose(currentTarget)}
            />
          </label>
          <textarea
            rows={2}
            wrap="off"
            dir={text && !fileName ? "ltr" : undefined}
            spellcheck={false}
            aria-label={t("import-paste")}
            placeholder={t("import-paste")}
            value={fileName ? "" : text}
            onInput={({ currentTarget }) => take({ text: currentTarget.value })}
          />
          <div role="status">
            {fileName && <bdi class="soft small">{fileName}</bdi>}
            {error && <p class="bad">{say(error)}</p>}
          </div>
        </div>
        {read?.ok && <Reading file={read.value} title={fileName?.replace(/\.\w+$/, "") ?? ""} />}
      </main>
    </>
  );
}
