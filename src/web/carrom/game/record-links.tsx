import type { JSX } from "preact";
import { succeeded } from "../../shell/messages.tsx";
import { useView } from "../../shell/use-table.ts";
import { recordNames } from "./names.ts";
import type { CarromTable } from "./types.ts";

async function save(table: CarromTable): Promise<void> {
  const { view } = table;
  const history = await table.history();
  if (!succeeded(history)) return;
  const { saveRecord } = await import("./save-record.ts");
  saveRecord({ record: { setup: view.setup, entries: history.value }, ...recordNames(view) });
}

export function RecordLinks({ table }: { table: CarromTable }): JSX.Element {
  const { id, setup, finished } = useView(table);
  // A review is advice, so a game without hints offers it only at the end.
  return (
    <>
      {(finished || setup.hints) && (
        <a class="button" href={`/carrom/review/${id}`}>
          Review
        </a>
      )}
      <button type="button" class="button" onClick={() => save(table)}>
        Save record
      </button>
    </>
  );
}
