import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { say } from "../../../language/words.ts";
import type { Chooser } from "../choosing.tsx";
import type { MenuSetting, SettingValue } from "../settings.ts";

interface SettingRowsProps {
  settings: readonly MenuSetting[];
  choose: Chooser["choose"];
}

function SettingRow(props: { setting: MenuSetting; choose: Chooser["choose"] }): JSX.Element {
  const { id: settingId, label, line, options, value, usual } = props.setting;
  const id = useId();
  const pick = (picked: SettingValue): boolean =>
    props.choose({ settingId, apply: (from) => props.setting.set(from, picked) });
  const chosen = options?.findIndex(([each]) => each === value) ?? 0;
  return (
    <div class={value === usual ? "more-setting" : "more-setting changed"}>
      <label for={id}>{say(label)}</label>
      {options ? (
        <select
          id={id}
          aria-describedby={`${id}-line`}
          value={chosen}
          disabled={options.length === 1}
          onChange={({ currentTarget: select }) => {
            if (!pick(options[select.selectedIndex]![0])) select.selectedIndex = chosen;
          }}
        >
          {options.map(([, words], index) => (
            <option key={index} value={index}>
              {say(words)}
            </option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          type="checkbox"
          role="switch"
          aria-describedby={`${id}-line`}
          checked={value === true}
          onChange={({ currentTarget: box }) => {
            if (!pick(box.checked)) box.checked = value === true;
          }}
        />
      )}
      <p id={`${id}-line`} class="soft small">
        {say(line)}
      </p>
    </div>
  );
}

/** Each setting with its control and its line. A control that is refused springs back. */
export function SettingRows({ settings, choose }: SettingRowsProps): JSX.Element {
  return (
    <div>
      {settings.map((setting) => (
        <SettingRow key={setting.id} setting={setting} choose={choose} />
      ))}
    </div>
  );
}
