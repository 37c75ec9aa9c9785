// The score sheet for one match of a tournament, whose names and rules are given.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { gamesWon, realMatch, type Rules } from "../../../carrom/index.ts";
import { numeral, t } from "../../language/words.ts";
import { Confirm } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { Scorer } from "./scorer.tsx";
import { newTally, type SideNames, tallySchema } from "./tally.ts";
import { useStored } from "./use-stored.ts";

export interface MatchScorerProps {
  names: SideNames;
  /** Any that `suitsRealBoard`. */
  rules: Rules;
  /** Where the browser keeps this match, and no other. */
  storageKey: string;
  /** The way back, at the start of the top bar. */
  back: ComponentChildren;
  /**
   * Given the points, or the games won in a best of three, as a played match's result has them. A
   * match that is stopped early may be level. The sheet stays stored, so it can be corrected.
   */
  onFinish: (scores: readonly [number, number]) => void;
}

function MatchSheet({ names, rules, storageKey, back, onFinish }: MatchScorerProps): JSX.Element {
  const stored = useStored(storageKey, tallySchema, newTally());
  const [isAsking, setAsking] = useState(false);
  const { opener, boards } = stored.value;
  const { match } = realMatch(rules, opener, boards);
  const [first, second] = rules.games > 1 ? gamesWon(match) : match.game.scores;
  function finish(): void {
    setAsking(false);
    onFinish([first, second]);
  }
  return (
    <Scorer {...{ names, rules, stored, back }}>
      {boards.length > 0 && (
        <button
          type="button"
          class={match.result ? "button primary" : "button"}
          onClick={match.result ? finish : () => setAsking(true)}
        >
          <Icon name={match.result ? "check" : "flag"} /> {t(match.result ? "save" : "game-stop")}
        </button>
      )}
      {isAsking && (
        <Confirm
          title={t("scorer-stop-ask")}
          action={t("game-stop")}
          onConfirm={finish}
          onClose={() => setAsking(false)}
        >
          {t(rules.games > 1 ? "ending-games" : "ending-points", {
            score: `${numeral(first)}–${numeral(second)}`,
          })}
        </Confirm>
      )}
    </Scorer>
  );
}

/** A whole screen, with its own `<main>`. */
export default function MatchScorer(props: MatchScorerProps): JSX.Element {
  return <MatchSheet key={props.storageKey} {...props} />;
}
