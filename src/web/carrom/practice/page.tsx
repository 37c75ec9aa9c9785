// The practice board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  carrom,
  type CarromState,
  type Coin,
  colourOf,
  describe,
  edgeOf,
  flower,
  foulWarning,
  sideOf,
  type Strike,
} from "../../../carrom/index.ts";
import { capitalised, play } from "../../../core/index.ts";
import { CopyLink } from "../../shell/copy-link.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { announce, succeeded } from "../../shell/messages.tsx";
import { remembered } from "../../shell/remembered.ts";
import { navigate, route } from "../../shell/router.ts";
import { sharedAddress } from "../../shell/session.ts";
import { Switch } from "../../shell/switch.tsx";
import { useTitle } from "../../shell/title.ts";
import {
  Board,
  BoardSettings,
  CoinPicture,
  type Playback,
  type Task,
  useInstructions,
} from "../board/index.ts";
import { hasColours } from "../game/wording.ts";
import { useHint } from "../thinking/index.ts";
import { decodeExercise, linkTo } from "./position-code.ts";
import {
  canUndo,
  current,
  following,
  freshRandom,
  lastStrike,
  popPosition,
  pushPosition,
  rearranged,
  scattered,
  setUp,
  withColoursSwapped,
} from "./positions.ts";
import "../game/game.css";
import "../game/panel.css";
import "./practice.css";

export const guide = remembered("carrom.practice-guide", true);

export function Toolbar(): JSX.Element {
  const [sheet, setSheet] = useState<"share" | "settings">();
  const close = (): void => setSheet(undefined);
  return (
    <nav class="game-toolbar" aria-label="Practice">
      <a class="button quiet game-back" href="/carrom">
        <Icon name="back" /> Back
      </a>
      <MuteButton />
      <IconButton name="link" label="Share this position" onClick={() => setSheet("share")} />
      <IconButton name="settings" label="Settings" onClick={() => setSheet("settings")} />
      {sheet === "share" && (
        <Dialog title="Share this position" onClose={close}>
          <p class="soft">The whole position is in the link.</p>
          <CopyLink label="Link to this position" link={sharedAddress(linkTo(current.value))} />
        </Dialog>
      )}
      {sheet === "settings" && (
        <Dialog title="Settings" onClose={close}>
          <Switch setting={guide}>Aim guide</Switch>
          <BoardSettings />
        </Dialog>
      )}
    </nav>
  );
}

function arrange(pieces: readonly Coin[]): void {
  setUp(rearranged(current.value.setup, pieces));
}

/** A position in the address is added to the history, so Undo goes back to the one before. */
function useLinkedPosition(): void {
  const { hash } = route.value;
  useLayoutEffect(() => {
    if (!hash) return;
    const linked = decodeExercise(hash);
    if (succeeded(linked)) pushPosition(linked.value);
    navigate(location.pathname, { replace: true });
  }, [hash]);
}

function Layouts({ state }: { state: CarromState }): JSX.Element {
  return (
    <div class="game-actions">
      <button type="button" class="button" onClick={() => arrange(flower(0, freshRandom()))}>
        Flower
      </button>
      <button type="button" class="button" onClick={() => arrange(scattered(freshRandom()))}>
        Scatter
      </button>
      <button type="button" class="button" onClick={() => arrange([])}>
        Clear
      </button>
      {hasColours(state) && (
        <button
          type="button"
          class="button"
          aria-label="Swap colours"
          onClick={() => setUp(withColoursSwapped(current.value.setup))}
        >
          Swap
        </button>
      )}
    </div>
  );
}

export default function PracticePage(): JSX.Element {
  const exercise = current.value;
  const { setup } = exercise;
  const state = useMemo(() => carrom.start(setup), [setup]);
  const [isArranging, setIsArranging] = useState(false);
  const [shown, show] = useState<{
    of: unknown;
    from?: readonly Coin[];
    playback?: Playback;
    ruling?: string;
  }>();
  const { from, playback, ruling } = shown?.of === exercise ? shown : {};
  const [hint, askForHint] = useHint(state);
  const { pieces, seat } = state.board;
  const edge = edgeOf(setup, seat);
  const colour = colourOf(state.board, sideOf(state.setup, seat));

  function playStroke(strike: Strike): void {
    const played = play(carrom, state, seat, { type: "strike", strike }, freshRandom());
    if (!succeeded(played)) return;
    const { entry, events, state: after } = played.value;
    const { outcome } = entry;
    if (outcome.type !== "stroke") throw new Error("A stroke has no outcome.");
    pushPosition({ setup: following(setup, after) }, strike);
    const of = current.value;
    const onEnd = (): void => {
      const line =
        events[0] &&
        describe(events[0], () => (hasColours(state) ? capitalised(colour) : "The player"));
      show({ of, ruling: line });
      if (line) announce(line);
    };
    show({ of, from: pieces, playback: { strike, rested: outcome, onEnd } });
  }

  const task: Task = isArranging
    ? { kind: "arrange", onArrange: arrange }
    : {
        kind: "strike",
        edge,
        guide: guide.value,
        hint: hint?.strike,
        preset: exercise.strike,
        foul: (strike) => foulWarning(state, strike),
        onStrike: playStroke,
      };
  const instructions = useInstructions(task);
  useLinkedPosition();
  useTitle("Carrom practice");

  return (
    <main class="game">
      <Toolbar />
      <div class="game-board">
        <Board pieces={from ?? pieces} bottom={edge} task={task} playback={playback} />
      </div>
      <section class="game-panel practice-panel" aria-label="Practice board">
        <div class="game-turn">
          <CoinPicture colour={hasColours(state) ? colour : "queen"} />
          <div>
            <h1>Practice</h1>
            <p class="soft">{hasColours(state) ? `You play ${colour}` : "Any colour counts"}</p>
          </div>
          <button
            type="button"
            class={`button ${isArranging ? "primary" : ""}`}
            onClick={() => setIsArranging(!isArranging)}
          >
            {isArranging ? "Done" : "Arrange"}
          </button>
        </div>
        <p class="practice-ruling">{ruling}</p>
        <p class={`game-instructions ${hint ? "hinted" : ""}`}>
          {hint?.words ??
            (exercise.strike && !isArranging
              ? "The stroke is lined up. Nudge it, and strike."
              : instructions)}
        </p>
        <div class="game-actions">
          <button
            type="button"
            class="button"
            disabled={!canUndo.value}
            onClick={() => popPosition({ keepStroke: false })}
          >
            <Icon name="undo" /> Undo
          </button>
          <button
            type="button"
            class="button"
            disabled={isArranging || !lastStrike.value}
            onClick={() => popPosition({ keepStroke: true })}
          >
            <Icon name="repeat" /> Same again
          </button>
          <button
            type="button"
            class="button"
            disabled={isArranging || !!playback}
            onClick={askForHint}
          >
            <Icon name="hint" /> Hint
          </button>
        </div>
        <Layouts state={state} />
      </section>
    </main>
  );
}
