// The choices that most evenings leave alone.
import type { JSX } from "preact";
import { RULE_SET_NAMES, setupName } from "../../../carrom/index.ts";
import { DEFAULT_ROUND_CLOCK, defaultRounds } from "../../../tournament/index.ts";
import { GamePicture } from "../../carrom/menu/art/games.tsx";
import { RULE_SET_KEYS } from "../../carrom/menu/house-rules.ts";
import { moreAddress } from "../../carrom/menu/more/address.ts";
import { numeral, say, t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { Choice } from "../choice.tsx";
import {
  changeDraft,
  chosenHouseRules,
  clockOfDraft,
  draft,
  gameOfDraft,
  offeredHouseRules,
} from "./draft.ts";

interface FieldProps {
  name: "title" | "rounds" | "minutes" | "warningMinutes";
  label: string;
  /** The number that an empty field stands for. */
  usual?: number;
}

function Field({ name, label, usual }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={draft.value[name]}
        onInput={({ currentTarget }) => changeDraft({ [name]: currentTarget.value })}
        autocomplete="off"
        {...(usual === undefined
          ? { dir: "auto" }
          : { inputMode: "numeric", placeholder: numeral(usual) })}
      />
    </label>
  );
}

function Tick({
  name,
  label,
}: {
  name: "final" | "isDrawn" | "isTimed";
  label: string;
}): JSX.Element {
  const isOn = draft.value[name];
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={() => changeDraft({ [name]: !isOn })} />
      {label}
    </label>
  );
}

function MatchRules(): JSX.Element {
  const house = chosenHouseRules(draft.value);
  return (
    <div class="club-rules" role="radiogroup" aria-label={t("menu-which")}>
      {RULE_SET_KEYS.map((ruleSet) => (
        <Choice
          key={ruleSet}
          group="rules"
          isChosen={!house && ruleSet === draft.value.ruleSet}
          choose={() => changeDraft({ ruleSet, houseName: null })}
        >
          <GamePicture game={ruleSet} />
          {say(RULE_SET_NAMES[ruleSet])}
        </Choice>
      ))}
      {offeredHouseRules().map(({ name, ruleSet }) => (
        <Choice
          key={`house ${name}`}
          group="rules"
          isChosen={name === house?.name}
          choose={() => changeDraft({ ruleSet, houseName: name })}
        >
          <GamePicture game="house" />
          <bdi>{name}</bdi>
        </Choice>
      ))}
    </div>
  );
}

/** What is behind "More", so that last week's choices are no surprise. */
export function choicesSummary(): string {
  const { isTimed, final, format, isDrawn } = draft.value;
  const { minutes } = clockOfDraft(draft.value);
  return [
    say(setupName(gameOfDraft(draft.value))),
    isTimed && minutes > 0 && t("menu-minutes", { count: minutes }),
    final && format !== "knockout" && t("club-final"),
    !isDrawn && t("club-as-listed"),
  ]
    .filter((part) => part !== false)
    .reduce((first, second) => t("home-pair", { first, second }));
}

export function MoreChoices({ entrants }: { entrants: number }): JSX.Element {
  const { format, isTimed, isDrawn } = draft.value;
  const usualWarning = clockOfDraft({ ...draft.value, warningMinutes: "" }).warningMinutes;
  return (
    <details class="club-more">
      <summary>
        <Icon name="settings" /> {t("more")}
        <Icon name="more" />
      </summary>
      <div class="stack">
        <Field name="title" label={t("club-title")} />
        {format === "swiss" && (
          <Field name="rounds" label={t("club-rounds")} usual={defaultRounds(entrants)} />
        )}
        <div>
          {format !== "knockout" && <Tick name="final" label={t("club-with-final")} />}
          <Tick name="isDrawn" label={t("club-draw")} />
          {!isDrawn && <p class="soft small">{t("club-listed-line")}</p>}
          <Tick name="isTimed" label={t("club-timed")} />
        </div>
        {isTimed && (
          <div class="club-times">
            <Field name="minutes" label={t("club-minutes")} usual={DEFAULT_ROUND_CLOCK.minutes} />
            <Field name="warningMinutes" label={t("club-warning")} usual={usualWarning} />
          </div>
        )}
        <h2>{t("menu-which")}</h2>
        <MatchRules />
        <a class="button quiet" href={moreAddress("rules")}>
          <Icon name="pencil" /> {t("menu-our-rules")}
        </a>
      </div>
    </details>
  );
}
