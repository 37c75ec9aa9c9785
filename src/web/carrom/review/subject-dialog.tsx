// Chooses whose strokes are reviewed, and on which board.
import type { JSX } from "preact";
import { t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import type { ReviewSubject } from "./subjects.ts";

interface SubjectDialogProps {
  readonly subjects: readonly ReviewSubject[];
  readonly current: ReviewSubject;
  readonly onChoose: (subject: ReviewSubject) => void;
  readonly onClose: () => void;
}

export const subjectName = ({ seat, strokes: [first] }: ReviewSubject): string =>
  first.nameOf(seat);

export function SubjectDialog(props: SubjectDialogProps): JSX.Element {
  const { subjects, current, onChoose, onClose } = props;
  const boards = [...new Set(subjects.map(({ board }) => board))];
  const choose = (subject: ReviewSubject): void => {
    onClose();
    onChoose(subject);
  };
  return (
    <Dialog title={t("moment-whose")} onClose={onClose}>
      {boards.map((board) => (
        <div
          key={board}
          class="review-subjects"
          role="group"
          aria-label={t("moment-board", { board })}
        >
          {boards.length > 1 && <b aria-hidden="true">{t("moment-board", { board })}</b>}
          {subjects
            .filter((subject) => subject.board === board)
            .map((subject) => (
              <button
                key={subject.player}
                type="button"
                class={subject === current ? "button primary" : "button"}
                aria-current={subject === current}
                onClick={() => choose(subject)}
              >
                <bdi>{subjectName(subject)}</bdi>
              </button>
            ))}
        </div>
      ))}
    </Dialog>
  );
}
