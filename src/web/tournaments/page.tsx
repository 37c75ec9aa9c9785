import type { JSX } from "preact";
import { useDoubleTapGuard } from "../shell/double-taps.ts";
import { lazy } from "../shell/lazy.tsx";
import { NotFound } from "../shell/masthead.tsx";
import { route } from "../shell/router.ts";

const TournamentList = lazy(() => import("./list/list.tsx"));
const NewTournament = lazy(() => import("./new/new.tsx"));
const ImportResults = lazy(() => import("./import/import.tsx"));
const FollowTournament = lazy(() => import("./follow.tsx"));

/** A tap in the dock puts another button under the finger, as Undo comes after Start. */
function watchDock(tapped: Element): () => boolean {
  const isStep = tapped.closest(".club-dock > .button") !== null;
  return () => isStep;
}

export default function TournamentsPage(): JSX.Element {
  useDoubleTapGuard(watchDock);
  const [, screen, tableId] = route.value.path;
  if (screen === undefined) return <TournamentList />;
  if (screen === "new") return <NewTournament />;
  if (screen === "t" && tableId) return <FollowTournament key={tableId} tableId={tableId} />;
  return screen === "import" ? <ImportResults /> : <NotFound />;
}
