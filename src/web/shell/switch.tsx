import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

interface SwitchProps {
  setting: Signal<boolean>;
  children: ComponentChildren;
}

export function Switch({ setting, children }: SwitchProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={setting.value}
        onChange={() => (setting.value = !setting.value)}
      />
      {children}
    </label>
  );
}
