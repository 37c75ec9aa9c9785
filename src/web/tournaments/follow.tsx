// Follows one tournament, and shows the screen of it that the address names.
import type { FunctionComponent, JSX } from "preact";
import type { Table, TableView } from "../../host/api/index.ts";
import { tournament } from "../../tournament/index.ts";
import { say, t } from "../language/words.ts";
import { host } from "../shell/host.ts";
import { lazy } from "../shell/lazy.tsx";
import { DeadEnd } from "../shell/masthead.tsx";
import { route } from "../shell/router.ts";
import { useTable, useView } from "../shell/use-table.ts";
import { noteClock } from "./clock/time-left.ts";

/** What each screen of a tournament is given. It is drawn again at every change. */
export interface TournamentProps {
  table: Table<"tournament">;
  view: TableView<"tournament">;
}

const SCREENS = new Map(
  Object.entries(
    import.meta.glob<{ default: FunctionComponent<TournamentProps> }>("./*/page.tsx"),
  ).map(([file, load]) => [file.split("/")[1], lazy(load)]),
);

const Evening = lazy(() => import("./evening/evening.tsx"));

function Followed({ table }: Pick<TournamentProps, "table">): JSX.Element {
  const view = useView(table);
  noteClock(view.clock);
  const Screen = SCREENS.get(route.value.path[3] ?? "") ?? Evening;
  return <Screen table={table} view={view} />;
}

export default function FollowTournament({ tableId }: { tableId: string }): JSX.Element | null {
  const table = useTable(host, "tournament", tournament, tableId);
  if (!table) return null;
  if (table.ok) return <Followed table={table.value} />;
  const isGone = table.error.code === "no-table";
  return (
    <DeadEnd title={t("club-cannot-open")}>{isGone ? t("club-gone") : say(table.error)}</DeadEnd>
  );
}
