// Instructions: on the line until they have been followed, and behind the help button for good.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type CarromState, departuresOf, setupName } from "../../../carrom/index.ts";
import { mySeats, type TableView } from "../../../host/api/index.ts";
import { namesOf } from "../../friends/sitters.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { remembered } from "../../shell/remembered.ts";
import { showHand, type Task, useInstructions } from "../board/index.ts";
import { frameLayout } from "../frame/index.ts";
import type { GameNews } from "./news.tsx";
import type { CarromPresenter } from "./presenter.ts";
import { say } from "../../language/words.ts";

/** The words are kept, so another device or style of aiming is explained afresh. */
const followed = remembered<readonly string[]>("carrom.instructions-followed", [], Array.isArray);

/** How to do the player's `task`, until they have done one like it. */
export function useFirstInstructions(
  presenter: CarromPresenter,
  task: Task | undefined,
): GameNews | undefined {
  const words = useInstructions(task);
  const brief = useInstructions(task, frameLayout.value !== "wide");
  const lastShown = useRef("");
  if (words) lastShown.current = words;
  useEffect(() => {
    if (presenter.ownMoves.value === 0 || followed.value.includes(lastShown.current)) return;
    followed.value = [...followed.value, lastShown.current];
  }, [presenter.ownMoves.value]);
  return words && !followed.value.includes(words) ? { tone: "advice", words: brief } : undefined;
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
  ["undo", "Undo"],
  ["hint", "Hint"],
  ["turn", "Turn to me"],
  ["again", "Watch again"],
  ["slow", "Slowly"],
  ["people", "Friends"],
  ["settings", "Settings"],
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
    <Dialog title="Help" onClose={onClose}>
      {mySeats(view).length > 0 && !view.finished && (
        <button type="button" class="button primary" onClick={show}>
          <Icon name="hand" /> Show me
        </button>
      )}
      <p>{instructions}</p>
      {state.board.flowerTurns && <p>Before the break, the round arrows turn the flower.</p>}
      <a class="button" href="/carrom/how-to-play">
        How to play
      </a>
      <HouseRules view={view} />
      {frameLayout.value !== "wide" && (
        <ul class="button-key" aria-label="The buttons">
          {BUTTONS.filter(([icon]) => icon !== "turn" || mySeats(view).length > 1).map(
            ([icon, label]) => (
              <li key={icon}>
                <Icon name={icon} /> {label}
              </li>
            ),
          )}
        </ul>
      )}
    </Dialog>
  );
}
