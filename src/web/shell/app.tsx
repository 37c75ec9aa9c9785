import type { FunctionComponent, JSX } from "preact";
import { connectionProblem } from "./host.ts";
import { lazy } from "./lazy.tsx";
import { NotFound } from "./masthead.tsx";
import { Messages } from "./messages.tsx";
import { route } from "./router.ts";

// Each folder with a page.tsx is a section of the site, whose code is fetched when it is opened.
const PAGES = new Map(
  Object.entries(import.meta.glob<{ default: FunctionComponent }>("../*/page.tsx")).map(
    ([file, load]) => [file.split("/")[1], lazy(load)],
  ),
);

export function App(): JSX.Element {
  const Page = PAGES.get(route.value.path[0] ?? "home") ?? NotFound;
  return (
    <>
      <Page />
      <Messages />
      <div role="status">
        {connectionProblem.value && (
          <p class="offline">{connectionProblem.value.message} Reconnecting… Nothing is lost.</p>
        )}
      </div>
    </>
  );
}
