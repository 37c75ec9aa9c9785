// The buttons under a moment's board, and the list of a board's moments.
import type { ComponentChildren, JSX } from "preact";
import { MOMENT_TITLES } from "../../../carrom/index.ts";
import { t } from "../../language/words.ts";
import { Icon, type IconName } from "../../shell/icon.tsx";
import { useFit } from "../frame/index.ts";
import { MOMENT_ICONS } from "./moment-parts.tsx";
import { momentQuery } from "./subjects.ts";
import type { ShownMoment } from "./use-study.ts";

interface ControlProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly look?: "square" | "square better" | "primary";
}

export function Control({ icon, label, onClick, look = "square" }: ControlProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

export function Controls({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div ref={useFit<HTMLDivElement>()} class="onward moment-controls">
      {children}
    </div>
  );
}

interface MomentListProps {
  readonly moments: readonly ShownMoment[];
  readonly shown: ShownMoment | undefined;
  readonly onChoose: (query: string) => void;
}

export function MomentList({ moments, shown, onChoose }: MomentListProps): JSX.Element {
  return (
    <ol class="review-strokes moment-list" aria-label={t("moment-list")}>
      {moments.map((each) => (
        <li key={each.stroke.number}>
          <button
            type="button"
            aria-current={each === shown}
            onClick={() => onChoose(momentQuery(each.stroke))}
          >
            <span class="review-mark">
              <Icon name={MOMENT_ICONS[each.moment.kind]} />
            </span>
            <span class="review-words">{t(MOMENT_TITLES[each.moment.kind])}</span>
            <span>{t("moment-stroke", { number: each.stroke.number })}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
