import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BUILT_INS, type Conditions, readStrategy, type StrategyText } from "../../../lab/index.ts";
import { Confirm, Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { freeName, isBuiltIn, MOST_STRATEGIES, nameAfterEdit, OWN_NAME } from "../draft.ts";
import { StrategyLabel } from "../parts.tsx";
import { Editor, Phrasebook } from "./editor.tsx";
import "./setup.css";

const LONGEST_NAME = 40;
const OWN = {
  name: OWN_NAME,
  summary: "Start from one line, and write your own.",
  text: "pass 1 unit\n",
};

interface StrategiesProps {
  strategies: readonly StrategyText[];
  conditions: Conditions;
  shown: number;
  onShow: (index: number) => void;
  onChange: (strategies: readonly StrategyText[]) => void;
}

/** The strategies being compared, with an editor for the one that is shown. */
export function Strategies({
  strategies,
  conditions,
  shown,
  onShow,
  onChange,
}: StrategiesProps): JSX.Element {
  const [dialog, setDialog] = useState<"add" | "remove" | "phrases">();
  const close = (): void => setDialog(undefined);
  const strategy = strategies[shown] ?? OWN;
  const change = (changes: Partial<StrategyText>): void =>
    onChange(strategies.with(shown, { ...strategy, ...changes }));

  function rewrite(text: string): void {
    const name = nameAfterEdit(strategy, text);
    change({ text, name: name === strategy.name ? name : freeName(name, strategies) });
  }

  function append(line: string): void {
    rewrite(`${strategy.text.trimEnd()}\n${line}\n`.trimStart());
    close();
  }

  function add({ name, text }: StrategyText): void {
    onChange([...strategies, { name: freeName(name, strategies), text }]);
    onShow(strategies.length);
    close();
  }

  function remove(): void {
    onChange(strategies.toSpliced(shown, 1));
    close();
  }

  return (
    <section class="panel stack">
      <div class="lab-panel-head">
        <h2>Strategies</h2>
        {strategies.length < MOST_STRATEGIES && (
          <button
            type="button"
            class="button quiet lab-chip"
            aria-label="Add a strategy"
            onClick={() => setDialog("add")}
          >
            <Icon name="plus" /> Add
          </button>
        )}
      </div>
      <div class="row" role="group" aria-label="Strategy to edit">
        {strategies.map(({ name, text }, index) => (
          <button
            key={index}
            type="button"
            class="button lab-chip"
            aria-pressed={index === shown}
            onClick={() => onShow(index)}
          >
            <StrategyLabel index={index} name={name.trim() || OWN_NAME} />
            {!readStrategy(text, conditions).ok && (
              <span class="lab-flag" role="img" aria-label="has a mistake">
                !
              </span>
            )}
          </button>
        ))}
      </div>
      <Editor key={shown} text={strategy.text} conditions={conditions} onChange={rewrite} />
      <div class="lab-tools">
        <input
          aria-label="Name"
          placeholder="Name"
          maxLength={LONGEST_NAME}
          value={strategy.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <button type="button" class="button quiet" onClick={() => setDialog("phrases")}>
          Phrases
        </button>
        <button
          type="button"
          class="button quiet"
          disabled={strategies.length === 1}
          onClick={() => (isBuiltIn(strategy) ? remove() : setDialog("remove"))}
        >
          Remove
        </button>
      </div>
      {dialog === "add" && <StrategyPicker onChoose={add} onClose={close} />}
      {dialog === "phrases" && <Phrasebook onChoose={append} onClose={close} />}
      {dialog === "remove" && (
        <Confirm
          title={`Remove ${strategy.name}?`}
          action="Remove"
          onConfirm={remove}
          onClose={close}
        >
          What you wrote in it will be gone.
        </Confirm>
      )}
    </section>
  );
}

interface StrategyPickerProps {
  onChoose: (strategy: StrategyText) => void;
  onClose: () => void;
}

function StrategyPicker({ onChoose, onClose }: StrategyPickerProps): JSX.Element {
  return (
    <Dialog title="Add a strategy" class="lab-wide-dialog" onClose={onClose}>
      <div class="lab-shelf">
        {[OWN, ...BUILT_INS].map((strategy) => (
          <button
            key={strategy.name}
            type="button"
            class="button"
            onClick={() => onChoose(strategy)}
          >
            {strategy.name} <span class="soft small">{strategy.summary}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
