import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../shell/icon.tsx";
import "./dialog-foot.css";

/** A long dialog's buttons. They stay in view, under an arrow for as long as there is more below. */
export function DialogFoot({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <div class="menu-below">
        <Icon name="more" />
      </div>
      <div class="menu-below-cover" />
      <div class="menu-foot">{children}</div>
    </>
  );
}
