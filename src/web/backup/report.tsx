// What a restore will do or has done, and the question where two copies have both been played on.
import type { JSX } from "preact";
import type { ConflictSide, RestoreChoice, RestoreReport } from "../../host/api/index.ts";
import { listOf } from "../../words/index.ts";
import { playMoney, when } from "../home/table-words.ts";
import { say, t } from "../language/words.ts";
import { Dialog } from "../shell/dialog.tsx";

const CONFLICT_KINDS = {
  game: "carrom",
  player: "craps",
  tournament: "backup-tournament",
} as const;

export function hasChanges({
  newPlayers,
  updatedPlayers,
  newGames,
  updatedGames,
  newAttempts,
  newTournaments,
  updatedTournaments,
}: RestoreReport): boolean {
  const named = [newPlayers, updatedPlayers, newTournaments, updatedTournaments].flat();
  return named.length + newGames + updatedGames + newAttempts > 0;
}

/** `choice` is given once it has been made. */
export function Changes({
  report,
  choice,
}: {
  report: RestoreReport;
  choice?: RestoreChoice | undefined;
}): JSX.Element {
  const { newPlayers, updatedPlayers, newGames, updatedGames, newerHere, conflicts } = report;
  const isAllHere = !hasChanges(report) && newerHere + conflicts.length === 0;
  return (
    <ul class="backup-changes">
      {newPlayers.map(({ name, as }) => (
        <li key={as}>
          {t("backup-new-player", { name: as })}
          {as !== name && <span class="soft"> {t("backup-renamed", { name })}</span>}
        </li>
      ))}
      {updatedPlayers.map((name) => (
        <li key={name}>{t("backup-updated-player", { name })}</li>
      ))}
      {report.newTournaments.map((title, at) => (
        <li key={at}>{t("backup-new-tournament", { title: title || t("carrom") })}</li>
      ))}
      {report.updatedTournaments.map((title, at) => (
        <li key={at}>{t("backup-updated-tournament", { title: title || t("carrom") })}</li>
      ))}
      {newGames > 0 && <li>{t("backup-new-games", { count: newGames })}</li>}
      {updatedGames > 0 && <li>{t("backup-updated-games", { count: updatedGames })}</li>}
      {report.newAttempts > 0 && <li>{t("backup-new-attempts", { count: report.newAttempts })}</li>}
      {choice === "replace" && <li>{t("backup-replaced", { count: conflicts.length })}</li>}
      {choice === "keep" && conflicts.length > 0 && (
        <li>{t("backup-kept", { count: conflicts.length })}</li>
      )}
      {newerHere > 0 && <li>{t("backup-newer")}</li>}
      {isAllHere && <li>{t("backup-all-here")}</li>}
    </ul>
  );
}

function Side({ side: { dollars: money, table } }: { side: ConflictSide }): JSX.Element {
  return (
    <td>
      {money !== undefined && <span>{playMoney(money)}</span>}
      {table && <span>{t("backup-moves", { count: table.moves })}</span>}
      {table && <span class="soft small">{when(table.at)}</span>}
    </td>
  );
}

function Conflicts({ conflicts }: Pick<RestoreReport, "conflicts">): JSX.Element {
  return (
    <>
      <p>{t("backup-conflict")}</p>
      <table class="backup-conflicts">
        <thead>
          <tr>
            <td />
            <th>{t("backup-here")}</th>
            <th>{t("backup-there")}</th>
          </tr>
        </thead>
        <tbody>
          {conflicts.map(({ kind, names, here, inBackup }, index) => (
            <tr key={index}>
              <th scope="row">
                <span class="soft small">{t(CONFLICT_KINDS[kind])}</span>
                {say(listOf(names))}
              </th>
              <Side side={here} />
              <Side side={inBackup} />
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

interface RestoreQuestionProps {
  readonly report: RestoreReport;
  readonly onChoose: (choice: RestoreChoice) => void;
  readonly onClose: () => void;
}

export function RestoreQuestion({ report, onChoose, onClose }: RestoreQuestionProps): JSX.Element {
  const hasConflicts = report.conflicts.length > 0;
  return (
    <Dialog title={t("backup-ask")} onClose={onClose}>
      <p class="soft">{t("backup-made", { when: when(report.madeAt) })}</p>
      <Changes report={report} />
      {hasConflicts && <Conflicts conflicts={report.conflicts} />}
      <div class="row end">
        {hasConflicts ? (
          <button type="button" class="button danger" onClick={() => onChoose("replace")}>
            {t("backup-use-theirs")}
          </button>
        ) : (
          <button type="button" class="button" onClick={onClose}>
            {t("cancel")}
          </button>
        )}
        <button type="button" class="button primary" onClick={() => onChoose("keep")}>
          {hasConflicts ? t("backup-keep-ours") : t("backup-restore")}
        </button>
      </div>
    </Dialog>
  );
}
