// What a restore will do or has done, and the question where two copies have both been played on.
import type { JSX } from "preact";
import { counted } from "../../core/index.ts";
import { dollars } from "../../craps/index.ts";
import type { ConflictSide, RestoreChoice, RestoreReport } from "../../host/api/index.ts";
import { when } from "../home/table-words.ts";
import { Dialog } from "../shell/dialog.tsx";

export function hasChanges({
  newPlayers,
  updatedPlayers,
  newGames,
  updatedGames,
}: RestoreReport): boolean {
  return newPlayers.length + updatedPlayers.length + newGames + updatedGames > 0;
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
          New player: <bdi>{as}</bdi>
          {as !== name && (
            <span class="soft">
              {" "}
              (another player here is called <bdi>{name}</bdi>)
            </span>
          )}
        </li>
      ))}
      {updatedPlayers.map((name) => (
        <li key={name}>
          Brought up to date: <bdi>{name}</bdi>
        </li>
      ))}
      {newGames > 0 && <li>New games: {newGames}</li>}
      {updatedGames > 0 && <li>Games brought up to date: {updatedGames}</li>}
      {choice === "replace" && <li>Replaced by the backup's: {conflicts.length}</li>}
      {choice === "keep" && conflicts.length > 0 && (
        <li>Kept as they were here: {conflicts.length}</li>
      )}
      {newerHere > 0 && <li>Some play here is newer than the backup. It stays as it is.</li>}
      {isAllHere && <li>Everything in this backup is here already.</li>}
    </ul>
  );
}

function Side({ side: { dollars: money, table } }: { side: ConflictSide }): JSX.Element {
  return (
    <td>
      {money !== undefined && <span>{dollars(money)}</span>}
      {table && <span>{counted(table.moves, "move")}</span>}
      {table && <span class="soft small">{when(table.at)}</span>}
    </td>
  );
}

function Conflicts({ conflicts }: Pick<RestoreReport, "conflicts">): JSX.Element {
  return (
    <>
      <p>Both copies have been played on. You can keep only one.</p>
      <table class="backup-conflicts">
        <thead>
          <tr>
            <td />
            <th>Here</th>
            <th>In the backup</th>
          </tr>
        </thead>
        <tbody>
          {conflicts.map(({ kind, names, here, inBackup }, index) => (
            <tr key={index}>
              <th scope="row">
                <span class="soft small">{kind === "game" ? "Carrom" : "Craps"}</span>
                <bdi>{names.join(", ")}</bdi>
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
    <Dialog title="Restore this backup?" onClose={onClose}>
      <p class="soft">Made: {when(report.madeAt)}</p>
      <Changes report={report} />
      {hasConflicts && <Conflicts conflicts={report.conflicts} />}
      <div class="row end">
        {hasConflicts ? (
          <button type="button" class="button danger" onClick={() => onChoose("replace")}>
            Use the backup's
          </button>
        ) : (
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
        )}
        <button type="button" class="button primary" onClick={() => onChoose("keep")}>
          {hasConflicts ? "Keep what is here" : "Restore"}
        </button>
      </div>
    </Dialog>
  );
}
