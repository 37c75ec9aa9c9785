// The score sheet that stands alone, for any evening at a real board.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { otherSide, realMatch } from "../../../carrom/index.ts";
import { t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { Confirm } from "../../shell/dialog.tsx";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { closeStep, navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { Scorer } from "./scorer.tsx";
import { newTally, tallySchema } from "./tally.ts";
import { rulesOfTerms, TermsDialog, termsSchema, USUAL_TERMS } from "./terms.tsx";
import { useStored } from "./use-stored.ts";

export default function ScorerPage(): JSX.Element {
  useTitle(t("sheet-title"));
  const terms = useStored("scorer.terms", termsSchema, USUAL_TERMS);
  const stored = useStored("scorer.tally", tallySchema, newTally());
  const [isAsking, setAsking] = useState(false);
  const tally = stored.value;
  const rules = rulesOfTerms(terms.value);
  const isOver = realMatch(rules, tally.opener, tally.boards).match.result !== null;
  const nameOf = (side: number): string =>
    terms.value.names[side] || t("rule-player", { number: side + 1 });

  function startAgain(): void {
    setAsking(false);
    stored.set(newTally(isOver ? otherSide(tally.opener) : tally.opener));
  }

  function changeTerms(changed: typeof terms.value): void {
    // Under other rules, a board that was taken back might come after the end.
    if (changed.names === terms.value.names) stored.set({ ...tally, undone: [] });
    terms.set(changed);
  }

  return (
    <Scorer
      {...{ rules, stored }}
      names={[nameOf(0), nameOf(1)]}
      back={<BackLink fallback="/carrom" iconOnly />}
      settings={
        <IconButton name="pencil" label={t("scorer-terms")} onClick={() => navigate("?rules")} />
      }
    >
      {tally.boards.length > 0 && (
        <button
          type="button"
          class={isOver ? "button primary" : "button"}
          onClick={isOver ? startAgain : () => setAsking(true)}
        >
          <Icon name="repeat" /> {t("menu-new-game")}
        </button>
      )}
      {route.value.query.has("rules") && (
        <TermsDialog
          terms={terms.value}
          tally={tally}
          onChange={changeTerms}
          onClose={() => closeStep("/carrom/scorer")}
        />
      )}
      {isAsking && (
        <Confirm
          title={t("scorer-new-ask")}
          action={t("menu-new-game")}
          onConfirm={startAgain}
          onClose={() => setAsking(false)}
        >
          {t("scorer-new-text")}
        </Confirm>
      )}
    </Scorer>
  );
}
