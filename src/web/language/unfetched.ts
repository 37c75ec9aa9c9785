import type { Language } from "virtual:languages";

/** The whole page, when no catalogue at all can be had. Its one line is the button that reloads. */
export function showUnfetched(root: HTMLElement, { tag, direction, unfetched }: Language): void {
  const button = Object.assign(document.createElement("button"), {
    className: "button primary unfetched",
    lang: tag,
    dir: direction,
    textContent: unfetched,
    onclick: () => location.reload(),
  });
  root.replaceChildren(button);
}
