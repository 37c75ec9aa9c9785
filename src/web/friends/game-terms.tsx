// What a guest agrees to by sitting down at carrom: the game, its house rules and its handicaps.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { departuresOf, ruleSetName, setupName } from "../../carrom/index.ts";
import type { Seat } from "../../core/index.ts";
import { isGame, type TableView } from "../../host/api/index.ts";
import { choices, setChoices } from "../carrom/menu/choices.ts";
import {
  isPlain,
  isSameVariant,
  type SavedRules,
  savedRules,
  variantOf,
} from "../carrom/menu/house-rules.ts";
import { RulesNameDialog } from "../carrom/menu/rules-name-dialog.tsx";
import { say, t } from "../language/words.ts";
import { Icon } from "../shell/icon.tsx";
import { sitterName } from "./sitters.ts";

type CarromView = TableView<"carrom">;

function termsOf({ setup, seats }: CarromView, you?: Seat): string[] {
  const nameOf = (seat: Seat): string =>
    seats[seat]?.kind === "open"
      ? t("seat-numbered", { number: seat + 1 })
      : sitterName(seats, seat);
  return departuresOf(setup, nameOf, you).map(say);
}

export function hasTerms(view: TableView): boolean {
  return isGame(view, "carrom") && termsOf(view).length > 0;
}

/** Gives them the place beside the rule sets, unless the rules there are the chosen game. */
function offerOnMenu(house: SavedRules): void {
  if (!choices.value.usesHouse) setChoices({ ...choices.value, house, houseEdits: null });
}

function KeepRules({ view: { setup } }: { view: CarromView }): JSX.Element | null {
  const [isNaming, setNaming] = useState(false);
  const variant = variantOf(setup);
  if (!variant || isPlain(variant)) return null;
  const kept = savedRules.value.find((rules) => isSameVariant(rules, variant));
  return (
    <>
      <p class="good small" role="status" hidden={!kept}>
        {kept && t("friends-kept", { name: kept.name })}
      </p>
      {!kept && (
        <button type="button" class="button quiet" onClick={() => setNaming(true)}>
          <Icon name="home" /> {t("friends-keep-rules")}
        </button>
      )}
      {isNaming && (
        <RulesNameDialog
          title={t("friends-keep-title")}
          variant={variant}
          initial={setup.houseName ?? ""}
          onSaved={offerOnMenu}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

/** `you` is the seat that the reader is about to take. */
export function GameTerms({ view, you }: { view: CarromView; you?: Seat }): JSX.Element {
  const { setup } = view;
  const terms = termsOf(view, you);
  return (
    <section class="friends-terms" aria-label={t("friends-rules")}>
      <h3>
        <bdi>{say(setupName(setup))}</bdi>{" "}
        {setup.houseName !== undefined && <span class="soft small">{say(ruleSetName(setup))}</span>}
      </h3>
      <ul>
        {terms.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        <li>{t(setup.hints ? "friends-hints" : "friends-no-hints")}</li>
      </ul>
      <KeepRules view={view} />
    </section>
  );
}
