// The practice board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  carrom,
  type CarromEvent,
  type Coin,
  colourOf,
  describeEvent,
  edgeOf,
  foulWarning,
  headline,
  sideOf,
  type Strike,
} from "../../../carrom/index.ts";
import { play } from "../../../core/index.ts";
import { t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { useWakeLock } from "../../shell/wake-lock.ts";
import { announce, succeeded } from "../../shell/messages.tsx";
import { currentAddress, navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { Board, type Playback, type Task, useInstructions } from "../board/index.ts";
import { type GameNews, NewsLine } from "../game/news.tsx";
import { coverPocketsOf, hasColours } from "../game/wording.ts";
import { ActionButton, Frame, FrameHeading, frameLayout } from "../frame/index.ts";
import { sayRuling } from "../say-ruling.ts";
import { useHint } from "../thinking/index.ts";
import { freshRandom } from "../fresh-random.ts";
import { decodeExercise } from "./position-code.ts";
import { canUndo, current, following, lastStrike, popPosition, pushPosition } from "./positions.ts";
import { arrange, guide, Layouts, PracticeButtons } from "./toolbar.tsx";

/** A position in the address is added to the history, so Undo goes back to the one before. */
function useLinkedPosition(): void {
  const { hash } = route.value;
  useLayoutEffect(() => {
    if (!hash) return;
    const linked = decodeExercise(hash);
    if (succeeded(linked)) pushPosition(linked.value);
    navigate(currentAddress().pathname, { replace: true });
  }, [hash]);
}

/** The stroke that led to a position: first in motion, and then its ruling. */
interface LatestStroke {
  readonly position: unknown;
  readonly from?: readonly Coin[];
  readonly playback?: Playback;
  readonly ruling?: CarromEvent | undefined;
}

export default function PracticePage(): JSX.Element {
  const exercise = current.value;
  const { setup } = exercise;
  const state = useMemo(() => carrom.start(setup), [setup]);
  const [isArranging, setIsArranging] = useState(false);
  const [latest, setLatest] = useState<LatestStroke>();
  const { from, playback, ruling }: Partial<LatestStroke> =
    latest?.position === exercise ? latest : {};
  const [hint, askForHint, dropHint] = useHint(state);
  const { pieces, seat } = state.board;
  const edge = edgeOf(setup, seat);
  const colour = hasColours(state) ? colourOf(state.board, sideOf(setup, seat)) : undefined;
  const inWords = (words: typeof describeEvent, event: CarromEvent): string =>
    sayRuling(words(event, () => t("you"), seat));

  function playStroke(strike: Strike): void {
    const played = play(carrom, state, seat, { type: "strike", strike }, freshRandom());
    if (!succeeded(played)) return;
    const { entry, events, state: after } = played.value;
    const { outcome } = entry;
    if (outcome.type !== "stroke") throw new Error("A stroke has no outcome.");
    pushPosition({ setup: following(setup, after) }, strike);
    const position = current.value;
    const onEnd = (): void => {
      setLatest({ position, ruling: events[0] });
      if (events[0]) announce(inWords(describeEvent, events[0]));
    };
    setLatest({ position, from: pieces, playback: { strike, rested: outcome, onEnd } });
  }

  const task: Task = isArranging
    ? { kind: "arrange", onArrange: arrange }
    : {
        kind: "strike",
        edge,
        colour,
        guide: guide.value,
        hint: hint?.strike,
        onHintLeft: dropHint,
        preset: exercise.strike,
        foul: (strike) => foulWarning(state, strike),
        onStrike: playStroke,
      };
  const instructions = useInstructions(task);
  const isWide = frameLayout.value === "wide";
  useLinkedPosition();
  useTitle(t("practice-tab"));
  useWakeLock(true);

  function newsIn(words: typeof describeEvent): GameNews | undefined {
    if (isArranging) return isWide ? undefined : { tone: "advice", words: instructions };
    if (hint && !playback) return { icon: "hint", tone: "advice", words: hint.words };
    return ruling && { words: inWords(words, ruling) };
  }
  const [short, full] = [newsIn(isWide ? describeEvent : headline), newsIn(describeEvent)];

  const actions = (
    <>
      <ActionButton
        icon="undo"
        label={t("game-undo")}
        disabled={!canUndo.value}
        onClick={() => popPosition({ keepStroke: false })}
      />
      {isArranging ? (
        <Layouts hasColours={colour !== undefined} />
      ) : (
        <>
          <ActionButton
            icon="repeat"
            label={t("practice-again")}
            disabled={!lastStrike.value}
            onClick={() => popPosition({ keepStroke: true })}
          />
          <ActionButton
            icon="hint"
            label={t("game-hint")}
            disabled={!!playback}
            onClick={askForHint}
          />
        </>
      )}
    </>
  );

  return (
    <Frame
      name={t("practice-title")}
      back="/carrom"
      actions={actions}
      buttons={(isWide || !isArranging) && <PracticeButtons />}
      strip={
        <FrameHeading colour={colour} title={t("practice-title")}>
          {t("practice-colour", { colour: colour ?? "any" })}
        </FrameHeading>
      }
      line={short && <NewsLine news={short} />}
      lineButtons={
        <button
          type="button"
          class={`button ${isArranging ? "primary" : ""}`}
          onClick={() => setIsArranging(!isArranging)}
        >
          <Icon name={isArranging ? "check" : "move"} />{" "}
          {t(isArranging ? "done" : "practice-arrange")}
        </button>
      }
      rest={
        <>
          {!isWide && !isArranging && full && (
            <p>
              <NewsLine news={full} />
            </p>
          )}
          <p class="soft">{instructions}</p>
        </>
      }
      restTitle={t("practice-board")}
    >
      <Board
        pieces={from ?? pieces}
        bottom={edge}
        task={task}
        playback={playback}
        coverPockets={playback ? undefined : coverPocketsOf(state)}
      />
    </Frame>
  );
}
