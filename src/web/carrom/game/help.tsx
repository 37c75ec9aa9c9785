// Instructions: on the line until they have been followed, and behind the help button for good.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type CarromState, departuresOf, setupName } from "../../../carrom/index.ts";
import { mySeats, type TableView } from "../../../host/api/index.ts";
import { namesOf } from "../../friends/sitters.ts";
import { say, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { remembered } from "../../shell/remembered.ts";
import { instructionFor, showHand, type Task, useInstructions } from "../board/index.ts";
import { frameLayout } from "../frame/index.ts";
import type { GameNews } from "./news.tsx";
import type { CarromPresenter } from "./presenter.ts";

/** Their keys are kept, so another device or style of aiming is explained afresh. */
const followed = remembered<readonly string[]>("carrom.instructions-followed", [], Array.isArray);

/** How to do the player's `task`, until they have done one like it. */
export function useFirstInstructions(
  presenter: CarromPresenter,
  task: Task | undefined,
): GameNews | undefined {
  const key = instructionFor(task);
  const brief = useInstructions(task, frameLayout.value !== "wide");
  const lastShown = useRef("");
  if (key) lastShown.current = key;
  useEffect(() => {
    if (presenter.ownMoves.value === 0 || followed.value.includes(lastShown.current)) return;
    followed.value = [...followed.value, lastShown.current];
  }, [presenter.ownMoves.value]);
  return key && !followed.value.includes(key) ? { tone: "advice", words: brief } : undefined;
}

/** How this game differs from its rule set, under the name that its players gave it. */
export function HouseRules({ view }: { view: TableView<"carrom"> }): JSX.Element | null {
  const lines = departuresOf(view.setup, namesOf(view.seats)).map(say);
  if (lines.length === 0) return null;
  return (
    <>
      <h3>
        <bdi>{say(setupName(view.setup))}</bdi>
      </h3>
      <ul class="rule-lines">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

const BUTTONS = [
  ["undo", "game-undo"],
  ["hint", "game-hint"],
  ["turn", "game-turn-to-me"],
  ["again", "game-watch-again"],
  ["slow", "game-slowly"],
  ["people", "game-friends"],
  ["settings", "game-settings"],
] as const;

interface HelpProps {
  view: TableView<"carrom">;
  state: CarromState;
  onClose: () => void;
}

export function Help({ view, state, onClose }: HelpProps): JSX.Element {
  const instructions = useInstructions({ kind: state.phase === "due" ? "due" : "strike" });
  function show(): void {
    showHand();
    onClose();
  }
  return (
    <Dialog title={t("game-help")} onClose={onClose}>
      {mySeats(view).length > 0 && !view.finished && (
        <button type="button" class="button primary" onClick={show}>
          <Icon name="hand" /> {t("game-show-me")}
        </button>
      )}
      <p>{instructions}</p>
      {state.board.flowerTurns && <p>{t("game-help-flower")}</p>}
      <a class="button" href="/carrom/how-to-play">
        {t("game-how-to-play")}
      </a>
      <HouseRules view={view} />
      {frameLayout.value !== "wide" && (
        <ul class="button-key" aria-label={t("game-buttons")}>
          {BUTTONS.filter(([icon]) => icon !== "turn" || mySeats(view).length > 1).map(
            ([icon, label]) => (
              <li key={icon}>
                <Icon name={icon} /> {t(label)}
              </li>
            ),
          )}
        </ul>
      )}
    </Dialog>
  );
}
