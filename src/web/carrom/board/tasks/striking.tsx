import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Edge,
  nearestOffset,
  type Strike,
  strikerAt,
  strikerStretches,
} from "../../../../carrom/index.ts";
import { say, t } from "../../../language/words.ts";
import { Confirm } from "../../../shell/dialog.tsx";
import { announce } from "../../../shell/messages.tsx";
import { aimOf, isOnACoin, STRAIGHT_AHEAD, strikeOf } from "../aim.ts";
import { describeAim } from "../commentary.ts";
import { aimingDrawing } from "../drawing.ts";
import { TeachingHand } from "../hand/hand.tsx";
import { noteMiss, noteStroke, showHand, useHandShown } from "../hand/learning.ts";
import { type AimingState, nextAimingState } from "../input/aiming.ts";
import { FLOWER_STEP, nameOf } from "../input/keys.ts";
import { pixelsPerMm } from "../input/surface.ts";
import { rightwardFor, useAiming } from "../input/use-aiming.ts";
import { useDrawFrame } from "../motion/renderer.ts";
import { careful, device, styleFor } from "../settings.tsx";
import type { SignKind } from "../signs.tsx";
import type { Aim, StrikeTask } from "../types.ts";
import { BoardNotice, OverBoard, type TaskProps, useKeyCommentary } from "./controls.tsx";
import { PullBand, SlideArrows } from "./pull-band.tsx";
import { StrikeControls } from "./strike-controls.tsx";

const SHARING_MS = 100;

/** Passes on the latest aim, at most once every `SHARING_MS`. */
function useSharedAim(aim: Aim, onAim: StrikeTask["onAim"]): void {
  const sharing = useRef({ aim, onAim, timer: 0 }).current;
  Object.assign(sharing, { aim, onAim });
  useEffect(() => {
    sharing.timer ||= window.setTimeout(() => {
      sharing.timer = 0;
      sharing.onAim?.(sharing.aim);
    }, SHARING_MS);
  }, [aim.offset, aim.angle, aim.power]);
  useEffect(() => () => clearTimeout(sharing.timer), []);
}

/** The hint and the preset that have been lined up, so that neither is lined up twice. */
interface TakenStrokes {
  hint?: Strike;
  preset?: Strike;
}

/** A turn that something else took the board from, such as a stroke being watched again. */
export interface InterruptedTurn {
  readonly edge: Edge;
  readonly position: string;
  readonly state: AimingState;
  readonly taken: TakenStrokes;
}

const isSameAim = (a: Aim, b: Aim): boolean =>
  Math.abs(a.offset - b.offset) + Math.abs(a.angle - b.angle) + Math.abs(a.power - b.power) < 1e-9;

export function Striking({
  task,
  pieces,
  renderer,
  surface,
  memory,
}: TaskProps<StrikeTask>): JSX.Element {
  const { edge, guide, colour, hint, preset, example, onTurnFlower } = task;
  const position = useMemo(() => JSON.stringify(pieces), [pieces]);
  const resumed = useMemo(() => {
    const { interrupted } = memory;
    return interrupted?.edge === edge && interrupted.position === position
      ? interrupted
      : undefined;
  }, []);
  const taken = useRef<TakenStrokes>(resumed?.taken ?? {}).current;
  const hasPlayed = useRef(false);
  const [doubted, setDoubted] = useState<Aim>();
  const style = styleFor(device.value === "touch");

  const play = (aim: Aim): void => {
    setDoubted(undefined);
    hasPlayed.current = true;
    memory.interrupted = undefined;
    memory.lastAims.set(edge, aim);
    if (!linedUp || style === "careful") noteStroke(device.peek() === "keys" ? "keys" : style);
    send({ type: "reset" });
    surface.element.current?.focus({ preventScroll: true });
    task.onStrike(strikeOf(edge, aim));
  };
  const withdraw = (): void => {
    setDoubted(undefined);
    if (!careful.value) send({ type: "cancel" });
  };
  const showSign = (kind: SignKind): void => {
    if (kind === "flick") showHand();
    if (kind === "pull" || kind === "hold") noteMiss();
    surface.showSign({ kind, at: strikerAt(edge, aim.offset), edge });
  };

  const [state, send] = useAiming({
    surface,
    edge,
    resumed: resumed?.state,
    start: () => ({
      ...STRAIGHT_AHEAD,
      offset:
        nearestOffset(strikerStretches(edge, pieces), example ? aimOf(edge, example).offset : 0) ??
        0,
    }),
    onRelease(released, byTouch) {
      if (isOnACoin(edge, released.offset, pieces)) {
        withdraw();
        showSign("blocked");
      } else if (byTouch && task.foul?.(strikeOf(edge, released))) setDoubted(released);
      else play(released);
    },
    onRefusal: showSign,
    onOtherKey(event) {
      const turn = Number(nameOf(event) === "Q") - Number(nameOf(event) === "E");
      if (turn !== 0) onTurnFlower?.(turn * FLOWER_STEP);
      return turn !== 0;
    },
  });
  const { aim, gesture, linedUp } = state;
  const isFine = style === "careful" || linedUp !== undefined;

  useLayoutEffect(() => {
    const atRest = gesture.is === "idle" ? state : nextAimingState(state, { type: "cancel" });
    memory.interrupted = hasPlayed.current ? undefined : { edge, position, state: atRest, taken };
    memory.isHurried = false;
  });

  const takeUp = (source: keyof TakenStrokes, strike: Strike | undefined): void => {
    if (strike === taken[source]) return;
    taken[source] = strike;
    if (!strike) return;
    send({ type: "line-up", aim: aimOf(edge, strike) });
    announce(t("board-lined-up"));
  };
  useLayoutEffect(() => takeUp("preset", preset), [preset]);
  useLayoutEffect(() => (isFine || !hint ? takeUp("hint", hint) : undefined), [hint, isFine]);
  const shownHint = hint === taken.hint || isFine ? undefined : hint;
  const hasLeftHint = !!hint && hint === taken.hint && !isSameAim(aim, aimOf(edge, hint));
  useEffect(() => (hasLeftHint ? task.onHintLeft?.() : undefined), [hasLeftHint]);

  const isHandShown = useHandShown(style, state, !!(shownHint ?? linedUp ?? doubted));
  const isBlocked = isOnACoin(edge, aim.offset, pieces);
  // A pull has no direction until it has begun.
  const waitsForPull = style === "pull" && device.value !== "keys";
  // Lines that the player hasn't moved yet would only compete with the hand's.
  const givesWay = isHandShown && aim.angle === 0;
  const isAimed = !isBlocked && (aim.power > 0 || !(waitsForPull || givesWay));
  const foul = isAimed ? task.foul?.(strikeOf(edge, aim)) : undefined;
  const tone = isAimed ? (foul ? "foul" : "plain") : undefined;
  const isWinding = gesture.is === "pulling" && gesture.pull.stop !== undefined;
  const isFlick = gesture.is === "pulling" && gesture.isFlick;
  const isGaining = (gesture.is === "charging" || isWinding || isFlick) && aim.power < 1;

  useDrawFrame(
    renderer,
    ({ now, coins }) => {
      if (isGaining) send({ type: "tick", time: now });
      return {
        ...aimingDrawing(coins, pieces, { edge, aim, guide, colour, tone, hint: shownHint }),
        isMoving: isGaining,
      };
    },
    [aim.offset, aim.angle, aim.power, isGaining, tone, guide, colour, shownHint, pieces],
  );
  useSharedAim(aim, task.onAim);
  useKeyCommentary(() => describeAim(edge, aim, pieces, guide), [aim.offset, aim.angle, aim.power]);
  const isHeld = linedUp !== undefined && gesture.is === "idle" && style === "point";

  return (
    <>
      <BoardNotice
        warning={isBlocked ? t("board-blocked") : foul && say(foul)}
        remark={isHeld && t("board-held")}
      />
      <OverBoard surface={surface}>
        {gesture.is === "placing" && (
          <SlideArrows
            offset={aim.offset}
            scale={pixelsPerMm(surface)}
            quarters={edge - surface.bottom}
          />
        )}
        {gesture.is === "pulling" && !isFlick && (
          <PullBand pull={gesture.pull} quarters={edge - surface.bottom} />
        )}
        {isHandShown && (
          <TeachingHand
            task={task}
            pieces={pieces}
            surface={surface}
            style={style}
            offset={aim.offset}
          />
        )}
      </OverBoard>
      <StrikeControls
        edge={edge}
        aim={aim}
        rightward={rightwardFor(edge, surface.bottom)}
        lastPower={memory.lastAims.get(edge)?.power}
        isFine={isFine}
        mayStrike={!isBlocked && aim.power > 0}
        onSet={(change) => send({ type: "set", aim: change })}
        onStrike={() => send({ type: "strike" }, device.value === "touch")}
        onLineUp={shownHint && gesture.is === "idle" ? () => takeUp("hint", shownHint) : undefined}
        onTurnFlower={onTurnFlower}
      />
      {doubted && (
        <Confirm
          title={t("board-foul-title")}
          action={t("board-foul-action")}
          onConfirm={() => play(doubted)}
          onClose={withdraw}
        >
          {foul && say(foul)}
        </Confirm>
      )}
    </>
  );
}
