// The lines of a pasted list that were not taken for players. A tap takes one in.
import type { JSX } from "preact";
import { type LeftOutLine, withLine } from "../../../tournament/index.ts";
import { t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { changeDraft, draft } from "./draft.ts";

export function LeftOut({ lines }: { lines: readonly LeftOutLine[] }): JSX.Element {
  return (
    <div class="club-left-out" role="group" aria-labelledby="club-left-out">
      <b id="club-left-out">{t("club-left-out")}</b>
      {lines.map(({ line, text, asEntry }) =>
        asEntry === undefined ? (
          <bdi key={line}>{text}</bdi>
        ) : (
          <button
            key={line}
            type="button"
            class="button"
            aria-label={t("club-take-in", { name: text })}
            onClick={() => changeDraft({ names: withLine(draft.peek().names, line, asEntry) })}
          >
            <bdi>{text}</bdi> <Icon name="plus" />
          </button>
        ),
      )}
    </div>
  );
}
