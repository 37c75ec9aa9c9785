// Opening a phone link or the owner's link, which moves this browser into another household.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { listed, type Refusal, type Result } from "../../core/index.ts";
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
  const own = listed([...players, ...(hasGames ? ["some games"] : [])]);
  return canBring
    ? `This device already has ${own}. They can join the link's players, with their money and seats. Nothing is lost.`
    : `This is the owner's browser, with ${own}. If you switch, they stay on the computer that runs Parlour. The owner's link brings them back.`;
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
    ? (["The link did not open", "Try again", "ask"] as const)
    : refusal.canBring
      ? (["Bring your players along?", "Bring them", "bring"] as const)
      : (["Switch to the link's players?", "Switch", undefined] as const);
  return (
    <Dialog title={title} onClose={settle}>
      <p>{hasOwn(refusal) ? questionOf(refusal) : refusal.message}</p>
      <div class="row end">
        <button type="button" class="button" onClick={settle} autofocus>
          Cancel
        </button>
        <button type="button" class="button primary" onClick={() => join(own)}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
