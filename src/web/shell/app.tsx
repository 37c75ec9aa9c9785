import type { FunctionComponent, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { awaitsEnglish } from "../language/choice.ts";
import { openDialogs } from "./dialog.tsx";
import { useDoubleTapGuard } from "./double-taps.ts";
import { hasServer } from "./has-server.ts";
import { HouseholdQuestion } from "./join-household.tsx";
import { lazy, noticeOfError } from "./lazy.tsx";
import { NotFound } from "./masthead.tsx";
import { Commentary, Messages, pageShowsMessages } from "./messages.tsx";
import { useNotice, Waiting } from "./notices.tsx";
import { route } from "./router.ts";

// Each folder with a page.tsx is a section of the site, whose code is fetched when it is opened.
const PAGES = new Map(
  Object.entries(import.meta.glob<{ default: FunctionComponent }>("../*/page.tsx")).map(
    ([file, load]) => [file.split("/")[1], lazy(load)],
  ),
);

/** A page that throws as it is drawn gives way to a notice, until the address changes. */
function CurrentPage(): JSX.Element | null {
  const [error, reset] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => (error ? reset() : undefined), [route.value]);
  useNotice(error && noticeOfError(error));
  const Page = PAGES.get(route.value.path[0] ?? "home") ?? NotFound;
  return error || awaitsEnglish.value ? null : <Page />;
}

function MessagesOverPage(): JSX.Element | null {
  return openDialogs.value.length === 0 && !pageShowsMessages.value ? <Messages /> : null;
}

/** A tap that opens or closes a dialog. A mouse counts its clicks, but not every browser counts taps. */
function watchDialogs(): (next: PointerEvent) => boolean {
  const before = openDialogs.peek();
  return ({ detail, pointerType }) =>
    openDialogs.peek() !== before && (detail > 1 || pointerType !== "mouse");
}

export function App(): JSX.Element {
  useDoubleTapGuard(watchDialogs);
  return (
    <>
      <CurrentPage />
      <Waiting />
      <MessagesOverPage />
      <Commentary />
      {hasServer && <HouseholdQuestion />}
    </>
  );
}
