import type { JSX } from "preact";
import type { Seat } from "../../../core/index.ts";
import type { TableView } from "../../../host/api/index.ts";
import { Icon } from "../../shell/icon.tsx";

interface HelpMarksProps {
  view: TableView<"carrom">;
  seats: readonly Seat[];
}

/** The hints, undos and handicap that some seats have had, each as its button's picture. */
export function HelpMarks({ view, seats }: HelpMarksProps): JSX.Element | null {
  const had = seats.flatMap((seat) => view.notes.help[seat] ?? []);
  const hints = had.reduce((sum, help) => sum + help.hints, 0);
  const undos = had.reduce((sum, help) => sum + help.undos, 0);
  const hasHandicap = had.some(({ handicap }) => handicap);
  if (hints + undos === 0 && !hasHandicap) return null;
  return (
    <ul class="help-marks" aria-label="Help had">
      {hints > 0 && (
        <li>
          <Icon name="hint" /> Hints: {hints}
        </li>
      )}
      {undos > 0 && (
        <li>
          <Icon name="undo" /> Undos: {undos}
        </li>
      )}
      {hasHandicap && (
        <li>
          <Icon name="scales" /> Handicap
        </li>
      )}
    </ul>
  );
}
