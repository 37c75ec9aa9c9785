import type { JSX } from "preact";
import { RULE_SET_NAMES, type CoinColour, type RuleSet } from "../../../carrom/index.ts";
import { CoinPicture } from "../board/index.ts";
import { chooseRuleSet, ruleSet } from "./choices.ts";
import { Radios } from "./radios.tsx";

const CARDS: readonly (readonly [RuleSet, readonly CoinColour[], string])[] = [
  ["family", ["white", "queen", "black"], "One board, as it is played at home."],
  ["tournament", ["queen"], "To 25, following the ICF Laws."],
  ["freestyle", ["black", "white", "queen"], "Any coin counts. Most points wins."],
  ["disc-pool", ["white", "black"], "No queen. Clear your colour first."],
];

export function RuleSetCards(): JSX.Element {
  const options = CARDS.map(([name, coins, blurb]) => {
    const card = (
      <>
        <strong>{RULE_SET_NAMES[name]}</strong>
        <span class="menu-coins">
          {coins.map((colour) => (
            <CoinPicture key={colour} colour={colour} />
          ))}
        </span>
        <span class="soft small">{blurb}</span>
      </>
    );
    return [name, card] as const;
  });
  return (
    <Radios
      legend="Rules"
      class="menu-cards"
      options={options}
      value={ruleSet.value}
      onChange={chooseRuleSet}
    />
  );
}
