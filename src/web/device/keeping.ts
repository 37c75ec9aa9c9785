// What the player is told about this browser's keeping of their games, and asking it to keep them.
import type { CallName, StorageError } from "../../host/index.ts";
import { phrase } from "../../words/index.ts";
import { showNotice, type StandingNotice } from "../shell/notices.tsx";
import { navigate } from "../shell/router.ts";
import { hasSaved, storageState } from "../shell/storage-state.ts";
import { storageProblem } from "./database.ts";

const PLAY_UNSAVED = phrase("storage-play-unsaved");

let hideLast: (() => void) | undefined;

/** Each replaces the one before. */
function tell(notice: StandingNotice): void {
  hideLast?.();
  hideLast = showNotice(notice);
}

/** Returns the function that takes it down. */
export function tellSlow(giveUp: () => void): () => void {
  const message = phrase("storage-slow");
  return showNotice({ message, action: { label: PLAY_UNSAVED, run: giveUp } });
}

export function tellFailure({ cause }: StorageError, playUnsaved: () => unknown): void {
  const message = phrase(storageProblem(cause));
  // After the screen's own word of the refusal, so that this one, with its way on, is on top.
  setTimeout(() => tell({ message, action: { label: PLAY_UNSAVED, run: playUnsaved } }), 100);
}

/** A call has been saved, so the failure that was told of has passed. */
export function tellSaved(): void {
  if (storageState.peek() !== "unsaved") hideLast?.();
}

export function tellUnsaved(error?: StorageError): void {
  storageState.value = "unsaved";
  const problem = storageProblem(error?.cause);
  tell({ message: phrase(problem === "storage-newer" ? problem : "storage-unsaved") });
}

export function tellCleared(): void {
  const action = { label: phrase("storage-restore"), run: () => navigate("/backup") };
  showNotice({ message: phrase("storage-cleared"), action });
}

/** Safari and Firefox keep this file system from a private window. Chrome's can't be told. */
export async function noticePrivateWindow(): Promise<void> {
  const isRefused = await navigator.storage?.getDirectory?.().then(
    () => false,
    () => true,
  );
  if (isRefused && storageState.peek() === "saved") storageState.value = "private";
}

/** Firefox puts the question to the user, so there it waits until it can't interrupt a game. */
const WORTH_KEEPING: readonly CallName[] = navigator.userAgent.includes("Firefox")
  ? ["addPlayer", "rematch"]
  : ["addPlayer", "move"];

let hasAsked = false;

/** Asks the browser not to clear the games when it is short of room, once there is something to lose. */
export function askToKeep(madeCall: CallName): void {
  if (madeCall === "move" || madeCall === "addPlayer") hasSaved.value = true;
  if (hasAsked || !WORTH_KEEPING.includes(madeCall)) return;
  hasAsked = true;
  // Plain HTTP has no `navigator.storage`.
  navigator.storage?.persist?.().catch(() => {});
}
