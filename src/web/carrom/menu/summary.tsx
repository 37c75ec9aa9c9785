// The line above Play.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RULE_SET_NAMES, type RuleSet, seatsOf } from "../../../carrom/index.ts";
import { listOf, type PlainKey } from "../../../words/index.ts";
import { numeral, say, t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { helpedSides, houseOf, setChoices } from "./choices.ts";
import { ChangesDialog, type Chooser } from "./choosing.tsx";
import { asUsual, departures } from "./conflicts.ts";
import { withHeadStart } from "./handicaps.ts";
import { savedRules } from "./house-rules.ts";
import { moreAddress } from "./more/address.ts";
import { useFit } from "./use-fit.ts";

const BLURBS: Record<RuleSet, PlainKey> = {
  quick: "menu-about-quick",
  family: "menu-about-family",
  tournament: "menu-about-tournament",
  freestyle: "menu-about-freestyle",
  "disc-pool": "menu-about-disc-pool",
};

/** The first of these texts that fits whole, or else the last. */
function FirstThatFits({ texts }: { texts: readonly string[] }): JSX.Element {
  const element = useFit<HTMLSpanElement>((box) => {
    for (const text of texts) {
      box.textContent = text;
      if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
    }
  }, texts);
  return <span ref={element} class="menu-fitted" />;
}

/** Shorter words for the changes, where all of them are one side's handicaps. */
function headStartWords({ now, nameOf }: Pick<Chooser, "now" | "nameOf">): string[] {
  const [side, ...others] = helpedSides(now);
  const isAll = others.length === 0 && departures(withHeadStart(now, null), nameOf).length === 0;
  if (side === undefined || !isAll) return [];
  return [t("menu-head-start-for", { names: listOf(seatsOf(now, side).map(nameOf)) })];
}

/** A line on the chosen game or, where More has changed it, on what is changed. */
export function Summary({ now, nameOf }: Chooser): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const changes = departures(now, nameOf);
  const house = houseOf(now);
  if (changes.length === 0) {
    return (
      <div class="menu-summary">
        <p class="soft">
          {house
            ? t("menu-about-house", { game: RULE_SET_NAMES[house.ruleSet] })
            : t(BLURBS[now.ruleSet])}
        </p>
        {house && (
          <a class="button quiet" href={moreAddress("rules")}>
            {savedRules.value.length > 1 ? t("menu-see-all") : t("menu-see-them")}
          </a>
        )}
      </div>
    );
  }
  const texts = [
    ...headStartWords({ now, nameOf }),
    changes.map(say).join(" · "),
    t("menu-see-changes"),
  ];
  return (
    <div class="menu-summary changed">
      <button type="button" class="menu-changed" onClick={() => setAsking(true)}>
        <span
          class="menu-count"
          role="img"
          aria-label={t("menu-change-count", { count: changes.length })}
        >
          {numeral(changes.length)}
        </span>
        <FirstThatFits texts={texts} />
        <Icon name="next" />
      </button>
      {isAsking && (
        <ChangesDialog
          title={t("menu-changes")}
          lead={t("menu-changes-lead")}
          changes={changes}
          action={t("menu-reset")}
          cancel={t("menu-keep")}
          onConfirm={() => setChoices(asUsual(now))}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
