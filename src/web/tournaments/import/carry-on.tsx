import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { startTournament } from "../../../host/api/index.ts";
import { type ResultsFile, setupFromResults } from "../../../protocol/results/index.ts";
import { say, t } from "../../language/words.ts";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";

/** Saves a file's rounds as a tournament, and opens it, or says why they can't be one. */
export function CarryOn({ file, title }: { file: ResultsFile; title: string }): JSX.Element {
  const [isSaving, setSaving] = useState(false);
  const setup = useMemo(() => setupFromResults(file, title), [file, title]);
  if (!setup.ok) return <p class="soft small">{say(setup.error)}</p>;
  const plan = setup.value;

  async function save(): Promise<void> {
    if (isSaving) return;
    setSaving(true);
    const started = await startTournament(host, plan);
    // In this screen's place, so that Back doesn't offer to save it a second time.
    if (succeeded(started)) navigate(`/tournaments/t/${started.value.tableId}`, { replace: true });
    else setSaving(false);
  }

  return (
    <>
      <button type="button" class="button primary" aria-disabled={isSaving} onClick={save}>
        <Icon name="play" /> {t("import-carry-on")}
      </button>
      <p class="soft small">
        {plan.title && (
          <>
            <strong>
              <bdi>{plan.title}</bdi>
            </strong>
            <br />
          </>
        )}
        {t("import-plan", {
          filed: plan.imported?.length ?? 0,
          rounds: plan.rounds,
        })}
      </p>
    </>
  );
}
