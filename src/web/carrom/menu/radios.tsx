import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./radios.css";

interface RadiosProps<Value> {
  legend: string;
  class: "menu-cards" | "menu-segments";
  options: readonly (readonly [Value, ComponentChildren])[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Real radio buttons, dressed as cards or as the segments of one control. */
export function Radios<Value>(props: RadiosProps<Value>): JSX.Element {
  const { legend, options, value, onChange } = props;
  const name = useId();
  return (
    <fieldset class="menu-group">
      <legend>{legend}</legend>
      <div class={props.class}>
        {options.map(([option, label]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
