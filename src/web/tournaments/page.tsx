import type { JSX } from "preact";
import { useDoubleTapGuard } from "../shell/double-taps.ts";
import { lazy } from "../shell/lazy.tsx";
import { NotFound } from "../shell/masthead.tsx";
import { route } from "../shell/router.ts";

const TournamentList = lazy(() => import("./list/list.tsx"));
const NewTournament = lazy(() => import("./new/new.tsx"));
const ImportResults = lazy(() => import("./import/import.tsx"));
const FollowTournament = lazy(() => import("./follow.tsx"));

/**
 * A button that goes away leaves another under the finger, as Undo comes after a score sheet's
 * Save. The dock's buttons stay and mean something else, and a saved score can bring up a new one.
 */
function watchControls(tapped: Element): (next: PointerEvent) => boolean {
  const control = tapped.closest("a, button");
  return ({ target }) =>
    control?.isConnected === false ||
    [tapped, target as Element].some((each) => each.closest(".club-dock > .button"));
}

export default function TournamentsPage(): JSX.Element {
  useDoubleTapGuard(watchControls);
  const [, screen, tableId] = route.value.path;
  if (screen === undefined) return <TournamentList />;
  if (screen === "new") return <NewTournament />;
  if (screen === "t" && tableId) return <FollowTournament key={tableId} tableId={tableId} />;
  return screen === "import" ? <ImportResults /> : <NotFound />;
}
