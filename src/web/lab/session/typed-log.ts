// The log in the box: the one that a link brought, or else this browser's own.
import { rememberedPerTab } from "../../shell/remembered.ts";
import { type LabDraft, withSettings } from "../draft.ts";

/** In characters. Escaped, that is about as much as a chat or a mail program keeps of a link. */
export const MOST_IN_A_LINK = 4000;

const typed = rememberedPerTab("lab.rolls", "");

export function logOf({ settings }: LabDraft): string {
  return settings.rolls || typed.value;
}

/** Changes to a link's log stay in the link, so that they never replace the user's own. */
export function withLog(draft: LabDraft, text: string): LabDraft {
  if (draft.settings.rolls && text.length <= MOST_IN_A_LINK) {
    return withSettings(draft, { rolls: text || " " });
  }
  typed.value = text;
  return draft.settings.rolls ? withSettings(draft, { rolls: "" }) : draft;
}
