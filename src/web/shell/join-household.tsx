// Opening a phone link or the owner's link, which moves this browser into another household.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Refusal, Result } from "../../core/index.ts";
import { listOf, phrase } from "../../words/index.ts";
import { say, t } from "../language/words.ts";
import { Dialog } from "./dialog.tsx";
import { showNotice } from "./notices.tsx";
import { dropSecret, secretIn } from "./router.ts";
import { joinHousehold, openSession, type BrowserSession } from "./session.ts";

/** What the server adds to the refusal "has-own". */
interface OwnBelongings extends Refusal {
  readonly players: readonly string[];
  readonly hasGames: boolean;
  readonly canBring: boolean;
}

function hasOwn(refusal: Refusal): refusal is OwnBelongings {
  return refusal.code === "has-own";
}

/** A join that has not been made. Its key stays in the address, so that a reload asks again. */
const unsettled = signal<{ key: string; refusal: Refusal } | null>(null);

function settle(): void {
  unsettled.value = null;
  dropSecret("join");
}

function refused(key: string, refusal: Refusal): void {
  if (refusal.code === "bad-key") {
    settle();
    showNotice(refusal);
  } else {
    unsettled.value = { key, refusal };
  }
}

/** Opens the session, in the household of the address's link if it has one. */
export async function openLinkedSession(): Promise<Result<BrowserSession>> {
  const key = secretIn("join");
  if (key === null || unsettled.peek()) return openSession();
  const joined = await joinHousehold(key, "ask");
  const opened = await openSession();
  // With no session, as when cookies are blocked, the next dial tries the key again.
  if (!opened.ok) return opened;
  if (joined.ok) settle();
  else refused(key, joined.error);
  return opened;
}

function questionOf({ players, hasGames, canBring }: OwnBelongings): string {
  const own = listOf([...players, ...(hasGames ? [phrase("shell-join-games")] : [])]);
  return t(canBring ? "shell-bring-why" : "shell-switch-why", { own });
}

export function HouseholdQuestion(): JSX.Element | null {
  if (!unsettled.value) return null;
  const { key, refusal } = unsettled.value;
  async function join(own?: "ask" | "bring"): Promise<void> {
    const joined = await joinHousehold(key, own);
    if (!joined.ok) return refused(key, joined.error);
    settle();
    location.reload();
  }
  const [title, action, own] = !hasOwn(refusal)
    ? (["shell-join-failed", "try-again", "ask"] as const)
    : refusal.canBring
      ? (["shell-bring-title", "shell-bring", "bring"] as const)
      : (["shell-switch-title", "shell-switch", undefined] as const);
  return (
    <Dialog title={t(title)} onClose={settle}>
      <p>{hasOwn(refusal) ? questionOf(refusal) : say(refusal)}</p>
      <div class="row end">
        <button type="button" class="button" onClick={settle} autofocus>
          {t("cancel")}
        </button>
        <button type="button" class="button primary" onClick={() => join(own)}>
          {t(action)}
        </button>
      </div>
    </Dialog>
  );
}
