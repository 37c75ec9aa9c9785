// The screen of a set position: the board in its frame, a line of words, and the ways on.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import {
  colourOf,
  describeEvent,
  distance,
  edgeOf,
  foulWarning,
  sideOf,
  type Strike,
} from "../../../carrom/index.ts";
import { say, t } from "../../language/words.ts";
import { Icon, type IconName } from "../../shell/icon.tsx";
import { announce } from "../../shell/messages.tsx";
import type { SkippedPaths } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { useWakeLock } from "../../shell/wake-lock.ts";
import {
  Board,
  BoardSettings,
  focusBoard,
  type Guide,
  type Task,
  useInstructions,
} from "../board/index.ts";
import { device } from "../board/settings.tsx";
import { type GameNews, NewsLine } from "../game/news.tsx";
import { coverPocketsOf, hasColours } from "../game/wording.ts";
import { Frame, FrameHeading, frameLayout, returnFocus, useFit } from "../frame/index.ts";
import { sayRuling } from "../say-ruling.ts";
import { describeMarks, type Marks, MarksPicture } from "./marks.tsx";
import type { SetPosition } from "./use-set-position.ts";
import "./set-position.css";

interface SetPositionFrameProps {
  readonly play: SetPosition;
  /** The heading, and the tab's title. */
  readonly title: string;
  /** A few words or a small picture beside the heading. */
  readonly status?: ComponentChildren;
  /** Where Back leads when the player came from nowhere, and the paths that it passes over. */
  readonly back: string;
  readonly backSkips?: SkippedPaths;
  readonly guide: Guide;
  readonly marks?: Marks;
  /** A stroke to point out, which the player may line up. */
  readonly hint?: Strike;
  /** As for the board's `StrikeTask`. */
  readonly example?: Strike;
  readonly onTurnFlower?: (step: number) => void;
  /** Something to lie on the board, with the class `frame-overlay`. */
  readonly overlay?: ComponentChildren;
  /** The one line: what to do, or how it went. It is spoken whenever it changes. */
  readonly verdict?: GameNews;
  /** No more strokes are taken. None are anyway once the turn has passed or the board has ended. */
  readonly isOver?: boolean;
  /** One to three `OnwardButton`s. While no stroke is taken or moving, they replace the controls. */
  readonly onward?: ComponentChildren;
  /** `ActionButton`s and `IconButton`s, as for `Frame`. */
  readonly actions?: ComponentChildren;
  readonly buttons?: ComponentChildren;
  /** More for the panel, which on a phone is a tap away. */
  readonly children?: ComponentChildren;
}

interface OnwardButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  /** The likeliest way on. It gets the focus, so Enter takes it. */
  readonly primary?: boolean;
}

export function OnwardButton({ icon, label, onClick, primary }: OnwardButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={() => {
        returnFocus();
        onClick();
      }}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

function Onward({ children }: { children: ComponentChildren }): JSX.Element {
  const row = useFit<HTMLDivElement>();
  useLayoutEffect(() => {
    // A finger has no use for the focus ring.
    if (device.peek() === "touch") return;
    row.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={row} class="onward">
      {children}
    </div>
  );
}

function useSpoken(text: string): void {
  const last = useRef("");
  useEffect(() => {
    if (text && text !== last.current) announce(text);
    last.current = text;
  }, [text]);
}

export function SetPositionFrame(props: SetPositionFrameProps): JSX.Element {
  const { play, title, guide, hint, verdict, onward } = props;
  const { state, isMoving } = play;
  const { edge, playback, preset, onStrike } = play.board;
  const { setup, board } = state;
  const seat = play.strokes[0]?.before.board.seat ?? board.seat;
  const ownBoard = play.strokes[0]?.before.board ?? board;
  const colour = hasColours(state) ? colourOf(ownBoard, sideOf(setup, seat)) : undefined;
  const mayStrike = !props.isOver && state.phase === "stroke" && edgeOf(setup, board.seat) === edge;
  const task: Task | undefined = mayStrike
    ? {
        kind: "strike",
        edge,
        colour,
        targets: props.marks?.coins,
        guide,
        hint,
        preset,
        example: props.example,
        onTurnFlower: props.onTurnFlower,
        foul: (strike) => foulWarning(state, strike),
        onStrike,
      }
    : undefined;

  const marks = props.marks && {
    ...props.marks,
    coins: props.marks.coins?.filter((coin) => board.pieces.some((it) => distance(it, coin) < 1)),
  };
  const marksInWords = marks ? say(describeMarks(marks, edge)) : "";
  const ruling = isMoving ? undefined : play.strokes.at(-1)?.events[0];
  const instructions = useInstructions({ kind: "strike" });
  useSpoken(verdict ? say(verdict.words) : "");
  useSpoken(mayStrike ? marksInWords : "");
  useEffect(() => {
    if (device.peek() !== "touch" && document.activeElement === document.body) focusBoard();
  }, []);
  useTitle(title);
  useWakeLock(true);

  const line = verdict && <NewsLine key={say(verdict.words)} news={verdict} />;
  return (
    <Frame
      name={title}
      back={props.back}
      backSkips={props.backSkips}
      actions={props.actions}
      buttons={props.buttons}
      strip={
        <FrameHeading colour={colour} title={title}>
          {props.status}
        </FrameHeading>
      }
      line={line}
      rest={
        <>
          {frameLayout.value !== "wide" && line && <p>{line}</p>}
          {ruling && <p class="soft">{sayRuling(describeEvent(ruling, () => t("you"), seat))}</p>}
          {props.children}
          <p class="soft">{instructions}</p>
          <BoardSettings />
        </>
      }
      restTitle={title}
    >
      <Board
        pieces={board.pieces}
        bottom={edge}
        task={task}
        playback={playback}
        coverPockets={isMoving ? undefined : coverPocketsOf(state)}
        marks={
          marks && { picture: <MarksPicture marks={marks} edge={edge} />, words: marksInWords }
        }
      />
      {props.overlay}
      {onward && !mayStrike && !isMoving && <Onward>{onward}</Onward>}
    </Frame>
  );
}
