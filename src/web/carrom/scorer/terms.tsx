// The names and rules of the score sheet that stands alone, and the dialog that changes them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Rules, rulesFor, SWITCH_WORDS } from "../../../carrom/index.ts";
import { checkName, MAX_TYPED_NAME } from "../../../host/api/index.ts";
import { z } from "../../../protocol/zod.ts";
import { numeral, say, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { keepsBoards, type Tally } from "./tally.ts";

const CHOICES = { points: [15, 25, 29], boards: [4, 8], games: [1, 3] } as const;
const LABELS = { points: "menu-points", boards: "menu-boards", games: "scorer-games" } as const;

/** Stored, so only add optional fields. A name that is empty has not been given. */
export const termsSchema = z.object({
  names: z.array(z.string()),
  points: z.literal(CHOICES.points),
  boards: z.literal(CHOICES.boards),
  games: z.literal(CHOICES.games),
});

export type ScorerTerms = z.infer<typeof termsSchema>;

export const USUAL_TERMS: ScorerTerms = { names: ["", ""], points: 25, boards: 8, games: 1 };

export function rulesOfTerms({ points, boards, games }: ScorerTerms): Rules {
  return { ...rulesFor("tournament", { points, boards }), games };
}

interface TermsProps {
  terms: ScorerTerms;
  tally: Tally;
  onChange: (terms: ScorerTerms) => void;
}

function NameField({ terms, side, onChange }: TermsProps & { side: 0 | 1 }): JSX.Element {
  const [typed, setTyped] = useState(terms.names[side] ?? "");
  const judged = (text: string): ReturnType<typeof checkName> =>
    text.trim() === "" ? { ok: true, value: "" } : checkName(text);
  function type(text: string): void {
    setTyped(text);
    const name = judged(text);
    const names = [0, 1].map((each) => terms.names[each] ?? "");
    if (name.ok) onChange({ ...terms, names: names.with(side, name.value) });
  }
  const name = judged(typed);
  const label = t("rule-player", { number: side + 1 });
  return (
    <div class="terms-name">
      <span class="scorer-badge" data-side={side} />
      <input
        value={typed}
        dir="auto"
        maxLength={MAX_TYPED_NAME}
        autocomplete="off"
        placeholder={label}
        aria-label={label}
        aria-invalid={!name.ok}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {!name.ok && (
        <p class="bad small" role="alert">
          {say(name.error)}
        </p>
      )}
    </div>
  );
}

export function TermsDialog(props: TermsProps & { onClose: () => void }): JSX.Element {
  const { terms, tally, onChange, onClose } = props;
  const rows = (["points", "boards", "games"] as const).map((rule) => ({
    rule,
    options: CHOICES[rule].map((value) => {
      const changed: ScorerTerms = { ...terms, [rule]: value };
      const fits = keepsBoards(tally, rulesOfTerms(terms), rulesOfTerms(changed));
      return { value, changed, fits };
    }),
  }));
  return (
    <Dialog title={t("scorer-terms")} onClose={onClose}>
      <NameField {...props} side={0} />
      <NameField {...props} side={1} />
      {rows.map(({ rule, options }) => (
        <div key={rule} class="terms-rule" role="group" aria-label={t(LABELS[rule])}>
          <span>{t(LABELS[rule])}</span>
          {options.map(({ value, changed, fits }) => (
            <button
              key={value}
              type="button"
              class="button square"
              aria-pressed={terms[rule] === value}
              disabled={!fits}
              onClick={() => onChange(changed)}
            >
              {numeral(value)}
            </button>
          ))}
        </div>
      ))}
      <p class="soft small">
        {say(SWITCH_WORDS[`points${terms.points}`].line)}{" "}
        {rows.some(({ options }) => options.some(({ fits }) => !fits)) && t("scorer-too-late")}
      </p>
      <button type="button" class="button primary" onClick={onClose}>
        {t("done")}
      </button>
    </Dialog>
  );
}
