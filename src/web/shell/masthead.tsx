import type { ComponentChildren, JSX } from "preact";
import { muted } from "./audio.ts";
import { IconButton } from "./icon.tsx";
import { route } from "./router.ts";
import { useTitle } from "./title.ts";

const ROOMS = { carrom: "Carrom", craps: "Craps", lab: "Lab" };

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
  const [room] = route.value.path;
  return (
    <header class="masthead">
      <a class="wordmark" href="/">
        Parlour
      </a>
      <nav aria-label="Rooms">
        {Object.entries(ROOMS).map(([name, label]) => (
          <a key={name} href={`/${name}`} aria-current={room === name ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <MuteButton />
    </header>
  );
}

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
      </main>
    </>
  );
}

export function NotFound(): JSX.Element {
  return <DeadEnd title="No such room">Nothing is at this address. Check the link.</DeadEnd>;
}
