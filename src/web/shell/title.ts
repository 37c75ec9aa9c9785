import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Words } from "../../words/index.ts";
import { say } from "../language/words.ts";

const pageTitle = signal("");

/** Words that lead the tab's title, such as "Your turn". */
export const titleAlert = signal<Words>("");

computed(() =>
  [titleAlert.value && say(titleAlert.value), pageTitle.value, "Parlour"]
    .filter(Boolean)
    .join(" · "),
).subscribe((title) => void (document.title = title));

export function useTitle(words: Words): void {
  const title = say(words);
  useEffect(() => void (pageTitle.value = title), [title]);
}
