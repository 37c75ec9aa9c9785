import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Words } from "../../words/index.ts";
import { say, t } from "../language/words.ts";
import { muted } from "./audio.ts";
import { IconButton } from "./icon.tsx";
import { route } from "./router.ts";
import { useTitle } from "./title.ts";

const SECTIONS = { carrom: "carrom", craps: "craps", lab: "shell-lab" } as const;

export function MuteButton(): JSX.Element {
  return (
    <IconButton
      name={muted.value ? "muted" : "sound"}
      label={t(muted.value ? "shell-sound-on" : "shell-sound-off")}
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
      <nav aria-label={t("shell-rooms")}>
        {Object.entries(SECTIONS).map(([name, label]) => (
          <a key={name} href={`/${name}`} aria-current={section === name ? "page" : undefined}>
            {t(label)}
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
  title: Words;
  children: ComponentChildren;
}

/** A page for something that can't be shown, with the reason and the way home. */
export function DeadEnd({ title, children }: DeadEndProps): JSX.Element {
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="dead-end stack">
        <h1>{say(title)}</h1>
        <p class="soft">{children}</p>
        <a class="button primary" href="/">
          {t("shell-go-home")}
        </a>
        {retryDeadEnd.value && (
          <button type="button" class="button" onClick={retryDeadEnd.value}>
            {t("try-again")}
          </button>
        )}
      </main>
    </>
  );
}

export function NotFound(): JSX.Element {
  return <DeadEnd title={t("shell-no-room")}>{t("shell-no-room-why")}</DeadEnd>;
}
