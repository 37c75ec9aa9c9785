import type { JSX } from "preact";
import { useDoubleTapGuard } from "../shell/double-taps.ts";
import { lazy } from "../shell/lazy.tsx";
import { NotFound } from "../shell/masthead.tsx";
import { route } from "../shell/router.ts";
import { Lobby } from "./screens/lobby.tsx";
import { SavedTable } from "./screens/saved-table.tsx";

const Lesson = lazy(() => import("./screens/lesson.tsx"));
const Drill = lazy(() => import("./screens/drill.tsx"));
const Watch = lazy(() => import("./screens/watch.tsx"));
const Practice = lazy(() => import("./screens/practice.tsx"));

/** A tap that closes a sheet, a mat or a screen must not go on to bet on what lay underneath. */
function watchLayer(tapped: Element): () => boolean {
  const layer = tapped.closest("dialog, .mat, main");
  return () => layer?.isConnected === false;
}

export default function CrapsPage(): JSX.Element {
  const [, screen, tableId] = route.value.path;
  useDoubleTapGuard(watchLayer);
  switch (screen) {
    case undefined:
      return <Lobby />;
    case "t":
      return tableId ? <SavedTable tableId={tableId} /> : <NotFound />;
    case "practice":
      return <Practice tableId={tableId} />;
    case "lesson":
      return <Lesson />;
    case "drill":
      return <Drill />;
    case "watch":
      return <Watch key={route.value.hash} />;
    default:
      return <NotFound />;
  }
}
