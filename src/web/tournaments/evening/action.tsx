import type { ComponentChildren, JSX } from "preact";

/** One line of a `.club-actions` list: a link, or a button. */
export function Action({
  to,
  children,
}: {
  to: string | (() => unknown);
  children: ComponentChildren;
}): JSX.Element {
  return typeof to === "string" ? (
    <a class="button quiet" href={to}>
      {children}
    </a>
  ) : (
    <button type="button" class="button quiet" onClick={to}>
      {children}
    </button>
  );
}
