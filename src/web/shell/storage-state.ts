import { signal } from "@preact/signals";
import { remembered } from "./remembered.ts";

/**
 * How safe the games are where the host runs in the page. A "private" window loses them when it
 * closes, and "unsaved" ones last only as long as the page.
 */
export const storageState = signal<"saved" | "private" | "unsaved">("saved");

/** A move or a player has been saved here, so there is something to lose. */
export const hasSaved = remembered("storage.has-saved", false);
