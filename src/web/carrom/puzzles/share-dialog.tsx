import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { CalendarDay, DailyStreak, Puzzle } from "../../../carrom/index.ts";
import { phrase, type Words } from "../../../words/index.ts";
import { intlHasWords } from "../../../words/translator.ts";
import { locale, plainNumeral, say, t } from "../../language/words.ts";
import { CopyLink } from "../../shell/copy-link.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { dismissToast } from "../../shell/messages.tsx";
import { sharedAddress } from "../../shell/session.ts";

interface ShareDialogProps {
  readonly puzzle: Puzzle;
  readonly daily: { readonly day: CalendarDay; readonly streak: DailyStreak } | undefined;
  readonly isWithAnswer: boolean;
  readonly onClose: () => void;
}

function lineFor({ puzzle, daily, isWithAnswer }: ShareDialogProps): Words {
  if (!daily?.streak.isTodaySolved)
    return phrase("puzzle-share-ask", { number: plainNumeral(Number(puzzle.id)) });
  const noon = new Date(`${daily.day}T12:00`);
  const date = intlHasWords(locale())
    ? noon.toLocaleDateString(locale(), { day: "numeric", month: "long" })
    : daily.day;
  return [
    phrase(isWithAnswer ? "puzzle-share-with-answer" : "puzzle-share-solved", { date }),
    phrase("puzzle-streak", { count: daily.streak.days }),
  ];
}

/** A daily's link is to its number, so that it opens the same puzzle on any later day. */
export function ShareDialog(props: ShareDialogProps): JSX.Element {
  const line = say(lineFor(props));
  const text = `${line} ${sharedAddress(`/carrom/puzzles/${props.puzzle.id}`)}`;
  // Outside the dialog, word of the copying would cover the puzzle's goal.
  useEffect(() => dismissToast, []);
  // It fails when the player changes their mind, and copying is still there.
  const send = (): void => void navigator.share({ text }).catch(() => undefined);
  return (
    <Dialog title={t("puzzle-share")} onClose={props.onClose}>
      <p class="puzzle-shared-line">{line}</p>
      <CopyLink label={t("puzzle-share-text")} link={text} />
      {"share" in navigator && (
        <button type="button" class="button primary" onClick={send}>
          <Icon name="upload" /> {t("puzzle-share")}
        </button>
      )}
    </Dialog>
  );
}
