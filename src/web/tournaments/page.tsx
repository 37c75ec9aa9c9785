import type { JSX } from "preact";
import { lazy } from "../shell/lazy.tsx";
import { NotFound } from "../shell/masthead.tsx";
import { route } from "../shell/router.ts";

const ImportResults = lazy(() => import("./import/import.tsx"));

export default function TournamentsPage(): JSX.Element {
  const [, screen] = route.value.path;
  return screen === "import" ? <ImportResults /> : <NotFound />;
}
