import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const pageTitle = signal("");

/** Words that lead the tab's title, such as "Your turn". */
export const titleAlert = signal("");

computed(() =>
  [titleAlert.value, pageTitle.value, "Parlour"].filter(Boolean).join(" · "),
).subscribe((title) => void (document.title = title));

export function useTitle(title: string): void {
  useEffect(() => void (pageTitle.value = title), [title]);
}
