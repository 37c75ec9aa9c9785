// Back up and Restore: one file with the household's players, money and games.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal, Result } from "../../core/index.ts";
import {
  backupTooLarge,
  MAX_BACKUP_BYTES,
  type RestoreChoice,
  type RestoreReport,
} from "../../host/api/index.ts";
import { refuseWith } from "../../words/index.ts";
import { when } from "../home/table-words.ts";
import { say, t } from "../language/words.ts";
import { BackLink } from "../shell/back-link.tsx";
import { download } from "../shell/download.ts";
import { backups } from "../shell/host.ts";
import { Icon } from "../shell/icon.tsx";
import { Masthead } from "../shell/masthead.tsx";
import { remembered } from "../shell/remembered.ts";
import { useTitle } from "../shell/title.ts";
import { Changes, hasChanges, RestoreQuestion } from "./report.tsx";
import "./backup.css";

const lastBackup = remembered("backup.made-at", 0);

function BackUp(): JSX.Element {
  const [state, setState] = useState<"working" | Result<string>>();

  async function backUp(): Promise<void> {
    setState("working");
    const text = await backups.backUp();
    if (!text.ok) return setState(text);
    setState({ ok: true, value: download("parlour-backup", text.value) });
    lastBackup.value = Date.now();
  }

  const done = state === "working" ? undefined : state;
  return (
    <section class="panel stack" aria-labelledby="backup-save">
      <h2 id="backup-save">{t("backup-keep")}</h2>
      <p class="soft">{t("backup-keep-why")}</p>
      <button
        type="button"
        class="button primary"
        disabled={state === "working"}
        onClick={({ detail }) => detail < 2 && backUp()}
      >
        <Icon name="download" /> {state === "working" ? t("backup-writing") : t("backup-make")}
      </button>
      <p class="soft" role="status">
        {done?.ok
          ? t("backup-saved", { file: done.value })
          : lastBackup.value > 0 && t("backup-last", { when: when(lastBackup.value) })}
      </p>
      {done?.ok === false && (
        <p class="bad" role="alert">
          {say(done.error)}
        </p>
      )}
    </section>
  );
}

async function bytesOf(file: File): Promise<Result<Uint8Array>> {
  if (file.size > MAX_BACKUP_BYTES) return backupTooLarge(MAX_BACKUP_BYTES);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer
    ? { ok: true, value: new Uint8Array(buffer) }
    : refuseWith("unreadable", "file-unreadable");
}

type RestoreStep =
  | { readonly is: "working" }
  | { readonly is: "asking"; readonly file: Uint8Array; readonly report: RestoreReport }
  | { readonly is: "done"; readonly report: RestoreReport; readonly choice?: RestoreChoice }
  | { readonly is: "refused"; readonly error: Refusal };

function Restore(): JSX.Element {
  const [step, setStep] = useState<RestoreStep>();

  async function restore(file: Uint8Array, choice?: RestoreChoice): Promise<void> {
    setStep({ is: "working" });
    const answer = await backups.restore(file, choice);
    if (!answer.ok) return setStep({ is: "refused", error: answer.error });
    const report = answer.value;
    const mustAsk = !choice && (hasChanges(report) || report.conflicts.length > 0);
    setStep(mustAsk ? { is: "asking", file, report } : { is: "done", report, choice });
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const bytes = await bytesOf(file);
    input.value = "";
    if (bytes.ok) await restore(bytes.value);
    else setStep({ is: "refused", error: bytes.error });
  }

  return (
    <section class="panel stack" aria-labelledby="backup-restore">
      <h2 id="backup-restore">{t("backup-bring")}</h2>
      <p class="soft">{t("backup-bring-why")}</p>
      <label class="button file-button">
        <Icon name="upload" /> {t("backup-restore")}
        <input
          type="file"
          class="visually-hidden"
          disabled={step?.is === "working"}
          onChange={(event) => open(event.currentTarget)}
        />
      </label>
      <div class="stack" role="status">
        {step?.is === "working" && <p class="soft">{t("backup-checking")}</p>}
        {step?.is === "done" && (
          <>
            <p class="good">
              <Icon name="check" />{" "}
              {hasChanges(step.report) || step.choice === "replace"
                ? t("backup-restored")
                : t("backup-unchanged")}
            </p>
            <Changes report={step.report} choice={step.choice} />
            <a class="button" href="/">
              <Icon name="home" /> {t("backup-play")}
            </a>
          </>
        )}
      </div>
      {step?.is === "refused" && (
        <p class="bad" role="alert">
          {say(step.error)}
        </p>
      )}
      {step?.is === "asking" && (
        <RestoreQuestion
          report={step.report}
          onChoose={(choice) => restore(step.file, choice)}
          onClose={() => setStep(undefined)}
        />
      )}
    </section>
  );
}

export default function BackupPage(): JSX.Element {
  useTitle(t("backup-title"));
  return (
    <>
      <Masthead />
      <main class="page backup">
        <BackLink fallback="/" class="button quiet page-back" />
        <h1>{t("backup-title")}</h1>
        <BackUp />
        <Restore />
      </main>
    </>
  );
}
