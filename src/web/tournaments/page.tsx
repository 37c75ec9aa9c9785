import type { JSX } from "preact";
import { useDoubleTapGuard } from "../shell/double-taps.ts";
import { lazy } from "../shell/lazy.tsx";
import { NotFound } from "../shell/masthead.tsx";
import { route } from "../shell/router.ts";

const TournamentList = lazy(() => import("./list/list.tsx"));
const NewTournament = lazy(() => import("./new/new.tsx"));
const ImportResults = lazy(() => import("./import/import.tsx"));
const FollowTournament = lazy(() => import("./follow.tsx"));

const CONTROL = "a, button, label, summary";

/**
 * A tap may put something else under the finger, as Undo comes after a score sheet's Save. The
 * dock's buttons stay where they are, and mean something else.
 */
function watchControls(tapped: Element): (next: PointerEvent) => boolean {
  const control = tapped.closest(CONTROL);
  if (control?.matches(".club-dock > .button")) return () => true;
  return ({ target }) => control !== null && !control.contains(target as Node);
}

export default function TournamentsPage(): JSX.Element {
  useDoubleTapGuard(watchControls);
  const [, screen, tableId] = route.value.path;
  if (screen === undefined) return <TournamentList />;
  if (screen === "new") return <NewTournament />;
  if (screen === "t" && tableId) return <FollowTournament key={tableId} tableId={tableId} />;
  return screen === "import" ? <ImportResults /> : <NotFound />;
}
