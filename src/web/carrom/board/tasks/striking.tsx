import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Edge,
  nearestOffset,
  type Strike,
  strikerStretches,
} from "../../../../carrom/index.ts";
import { Confirm } from "../../../shell/dialog.tsx";
import { Icon } from "../../../shell/icon.tsx";
import { aimOf, describeAim, isOnACoin, STRAIGHT_AHEAD, strikeOf } from "../aim.ts";
import { aimingDrawing } from "../drawing.ts";
import { FLOWER_STEP, nameOf } from "../input/keys.ts";
import { rightwardFor, useAiming } from "../input/use-aiming.ts";
import { useDrawFrame } from "../motion/renderer.ts";
import { careful, device, styleFor } from "../settings.tsx";
import type { Aim, StrikeTask } from "../types.ts";
import {
  BoardNotice,
  Controls,
  Nudges,
  PlacingRow,
  PowerMeter,
  type TaskProps,
  useKeyCommentary,
} from "./controls.tsx";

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

interface StrikingProps extends TaskProps<StrikeTask> {
  /** The last stroke that was played from each edge of this board. */
  readonly lastAims: Map<Edge, Aim>;
}

export function Striking({
  task,
  pieces,
  renderer,
  surface,
  lastAims,
}: StrikingProps): JSX.Element {
  const { edge, guide, hint, preset, onTurnFlower } = task;
  const [isPreset, setIsPreset] = useState(false);
  const [isPlacing, setIsPlacing] = useState(false);
  const [doubted, setDoubted] = useState<Aim>();
  const isCareful = careful.value || isPreset;
  const rightward = rightwardFor(edge, surface.bottom);

  const play = (aim: Aim): void => {
    setDoubted(undefined);
    lastAims.set(edge, aim);
    send({ type: "cancel" });
    surface.element.current?.focus({ preventScroll: true });
    task.onStrike(strikeOf(edge, aim));
  };

  const [{ aim, gesture }, send] = useAiming({
    surface,
    edge,
    isCareful,
    start: () => ({
      ...STRAIGHT_AHEAD,
      offset: nearestOffset(strikerStretches(edge, pieces), 0) ?? 0,
    }),
    onRelease(released, byTouch) {
      if (isOnACoin(edge, released.offset, pieces)) {
        if (!isCareful) send({ type: "cancel" });
      } else if (byTouch && task.foul?.(strikeOf(edge, released))) setDoubted(released);
      else play(released);
    },
    onOtherKey(event) {
      const turn = Number(nameOf(event) === "Q") - Number(nameOf(event) === "E");
      if (turn !== 0) onTurnFlower?.(turn * FLOWER_STEP);
      return turn !== 0;
    },
  });

  const set = (change: Partial<Aim>): void => send({ type: "set", aim: change });
  const takeUp = (strike: Strike): void => {
    setIsPreset(true);
    set(aimOf(edge, strike));
  };
  useLayoutEffect(() => preset && takeUp(preset), [preset]);

  const isBlocked = isOnACoin(edge, aim.offset, pieces);
  // A pull has no direction until it has begun.
  const waitsForPull =
    !isCareful && device.value !== "keys" && styleFor(device.value === "touch") === "pull";
  const isAimed = !isBlocked && (!waitsForPull || aim.power > 0);
  const foul = isAimed ? task.foul?.(strikeOf(edge, aim)) : undefined;
  const tone = isAimed ? (foul ? "foul" : "plain") : undefined;
  const shownHint = isPreset ? undefined : hint;

  useDrawFrame(
    renderer,
    ({ now, coins }) => {
      const isMoving = gesture.is === "charging" && aim.power < 1;
      if (isMoving) send({ type: "tick", time: now });
      return {
        ...aimingDrawing(coins, pieces, { edge, aim, guide, tone, hint: shownHint }),
        isMoving,
      };
    },
    [aim.offset, aim.angle, aim.power, gesture.is, tone, guide, shownHint, pieces],
  );
  useSharedAim(aim, task.onAim);
  useKeyCommentary(() => describeAim(edge, aim, pieces, guide), [aim.offset, aim.angle, aim.power]);
  useLayoutEffect(() => {
    if (hint && careful.value) takeUp(hint);
    else if (hint) setIsPreset(false);
  }, [hint]);

  return (
    <>
      <BoardNotice>{isBlocked ? "The striker is on a coin. Slide it clear." : foul}</BoardNotice>
      <Controls data-aim={JSON.stringify({ edge, ...aim })}>
        {isCareful && (
          <button
            type="button"
            class="button square turn-page"
            aria-label="Place the striker"
            title="Place the striker"
            aria-pressed={isPlacing}
            onClick={() => setIsPlacing(!isPlacing)}
          >
            <Icon name="swap" />
          </button>
        )}
        <PlacingRow
          class={isCareful && !isPlacing ? "other-page" : ""}
          offset={aim.offset}
          rightward={rightward}
          onSlide={(offset) => set({ offset })}
          onTurnFlower={onTurnFlower}
        />
        <div
          class={`control-row power-row ${isCareful ? "fine" : ""} ${isCareful && isPlacing ? "other-page" : ""}`}
        >
          {isCareful && <Nudges onNudge={(turn) => set({ angle: aim.angle + turn * rightward })} />}
          <PowerMeter
            power={aim.power}
            last={lastAims.get(edge)?.power}
            onSet={isCareful ? (power) => set({ power }) : undefined}
          />
          {shownHint && (
            <button type="button" class="button primary line-up" onClick={() => takeUp(shownHint)}>
              Line it up
            </button>
          )}
          {isCareful && (
            <button
              type="button"
              class="button primary"
              aria-label="Strike"
              disabled={isBlocked || aim.power === 0}
              onClick={() => send({ type: "strike" }, device.value === "touch")}
            >
              <Icon name="play" />
              <span class="spare-words">Strike</span>
            </button>
          )}
        </div>
      </Controls>
      {doubted && (
        <Confirm
          title="Play a foul?"
          action="Strike anyway"
          onConfirm={() => play(doubted)}
          onClose={() => {
            setDoubted(undefined);
            if (!isCareful) send({ type: "cancel" });
          }}
        >
          {foul}
        </Confirm>
      )}
    </>
  );
}
