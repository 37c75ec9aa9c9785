import type { ComponentChildren, JSX } from "preact";
import { t } from "../language/words.ts";
import { Icon } from "./icon.tsx";
import { cameFrom, goBack, type SkippedPaths, wantsNewTab } from "./router.ts";

interface BackLinkProps {
  /** Where it goes when this screen's link was opened directly. */
  fallback: string;
  skip?: SkippedPaths;
  class?: string;
  /** Shows the arrow without the word. */
  iconOnly?: boolean;
  children?: ComponentChildren;
}

/** A link to the screen that the player came from. */
export function BackLink({ fallback, skip, iconOnly, ...props }: BackLinkProps): JSX.Element {
  function onClick(event: MouseEvent): void {
    if (wantsNewTab(event)) return;
    event.preventDefault();
    goBack(fallback, skip);
  }
  return (
    <a
      class={props.class ?? (iconOnly ? "button quiet square" : "button quiet")}
      href={cameFrom(skip)?.address ?? fallback}
      aria-label={iconOnly ? t("back") : undefined}
      title={iconOnly ? t("back") : undefined}
      onClick={onClick}
    >
      <Icon name="back" />
      {!iconOnly && (props.children ?? t("back"))}
    </a>
  );
}
