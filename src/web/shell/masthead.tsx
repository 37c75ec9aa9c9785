import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { muted } from "./audio.ts";
import { IconButton } from "./icon.tsx";
import { route } from "./router.ts";
import { useTitle } from "./title.ts";

const SECTIONS = { carrom: "Carrom", craps: "Craps", lab: "Lab" };

export function MuteButton(): JSX.Element {
  return (
    <IconButton
      name={muted.value ? "muted" : "sound"}
      label={muted.value ? "Turn sound on" : "Turn sound off"}
      onClick={() => (muted.value = !muted.value)}
    />
  );
}

/** The bar on top of pages that scroll. A board or a table has the whole screen instead. */
export function Masthead(): JSX.Element {
  const [section] = route.value.path;
  return (
    <header class="masthead">
      <a class="wordmark" href="/">
        Parlour
      </a>
      <nav aria-label="Rooms">
        {Object.entries(SECTIONS).map(([name, label]) => (
          <a key={name} href={`/${name}`} aria-current={section === name ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <MuteButton />
    </header>
  );
}

/** Set while the cause of a dead end may yet pass, as with a table that a restart brings back. */
export const retryDeadEnd = signal<(() => void) | null>(null);

interface DeadEndProps {
  title: string;
  children: ComponentChildren;
}

/** A page for something that can't be shown, with the reason and the way home. */
export function DeadEnd({ title, children }: DeadEndProps): JSX.Element {
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="dead-end stack">
        <h1>{title}</h1>
        <p class="soft">{children}</p>
        <a class="button primary" href="/">
          Back to the parlour
        </a>
        {retryDeadEnd.value && (
          <button type="button" class="button" onClick={retryDeadEnd.value}>
            Try again
          </button>
        )}
      </main>
    </>
  );
}

export function NotFound(): JSX.Element {
  return <DeadEnd title="No such room">Nothing is at this address. Check the link.</DeadEnd>;
}
