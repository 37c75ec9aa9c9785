// A hand that shows a stroke on the real board, without words, using ghosts of the pieces.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  BOARD,
  type Coin,
  distance,
  type Point,
  strikerAt,
  toEdge,
} from "../../../../carrom/index.ts";
import { numeral } from "../../../language/words.ts";
import { reducedMotion } from "../../../shell/media.ts";
import { SPAN } from "../art/frame.ts";
import type { AimingStyle } from "../input/aiming.ts";
import { type Bounds, FULL_PULL, SLACK } from "../input/pull.ts";
import type { BoardSurface } from "../input/surface.ts";
import { CoinPicture, useCanvasSize } from "../picture.tsx";
import { along, bearing, clamp, mix } from "../plane.ts";
import { device } from "../settings.tsx";
import type { StrikeTask } from "../types.ts";
import { type ExampleStroke, exampleStroke } from "./example.ts";
import { leanFor } from "./lean.ts";
import { type HandScript, scriptFor, type ScriptPlaces, SLIDING } from "./script.ts";
import "./hand.css";

/** Its fingertip is at the origin. */
function Finger(): JSX.Element {
  return (
    <svg class="hand-finger" viewBox="-23 -6 64 86">
      <path
        class="glove"
        d="M-6 38V3a6 6 0 0 1 12 0v19a5.3 5.3 0 0 1 10.5 1v2a5 5 0 0 1 10 1.5V29a4.6 4.6 0 0 1 9.2 1v15c0 8-4 12-6 19H0C-3 56-11 50-18.5 39.5a5.3 5.3 0 0 1 8.2-6.5z"
      />
      <path class="shade" d="M34.5 36v9c0 8-4 12-5.8 18H1l-2-4c17 2 31-4 35.5-23z" />
      <path
        class="crease"
        d="M6 22v9M16.5 25v7M26.5 29v5M-6 38v4M-2.5 5.5V3a2.5 2.5 0 0 1 5 0v2.5z"
      />
      <rect class="cuff" x="-3" y="63" width="36" height="12" rx="3.5" />
      <circle class="stud" cx="25" cy="69" r="2" />
    </svg>
  );
}

/** The arrow's point is at the origin. */
function Mouse(): JSX.Element {
  return (
    <div class="hand-mouse">
      <svg viewBox="-2 -2 64 72">
        <path class="glove" d="M0 0v26l6.5-6 4.5 10 4.5-2-4.5-10h9z" />
        <rect class="glove" x="26" y="22" width="30" height="44" rx="15" />
        <path class="crease" d="M41 22v19M26 41h30" />
      </svg>
      <svg viewBox="-2 -2 64 72" data-part="button">
        <path class="cuff" d="M26 41v-4a15 15 0 0 1 15-15v19z" />
      </svg>
    </div>
  );
}

interface HandScene extends ScriptPlaces {
  readonly coin: Point;
  readonly end: Point;
  readonly bounds: Bounds;
}

/** In CSS pixels. A pull stops this far short of the window's edge, so that the hand still shows. */
const HAND_ROOM = 26;

/** The example's places, in pixels from the board's top left corner. */
function sceneOf(example: ExampleStroke, { task, surface, offset }: HandProps): HandScene {
  const board = surface.element.current;
  const box = board?.getBoundingClientRect() ?? new DOMRect();
  const onScreen = (place: Point): Point => {
    const { x, y } = toEdge(surface.bottom, place);
    return { x: (0.5 + x / SPAN) * box.width, y: (0.5 - y / SPAN) * box.width };
  };
  const onControl = (selector: string, across: number): Point => {
    const control = document.querySelector(`.board-controls ${selector}`);
    const { left, top, width, height } = control?.getBoundingClientRect() ?? box;
    return { x: left + across * width - box.left, y: top + 0.6 * height - box.top };
  };
  const placed = onScreen(strikerAt(task.edge, example.aim.offset));
  const contact = onScreen(example.contact);
  const pulled = (length: number): Point => {
    const { x, y } = along(placed, bearing(contact, placed), length);
    const [left, top] = [box.left + x, box.top + y];
    const room = Math.min(left, top, innerWidth - left, innerHeight - top);
    return room < HAND_ROOM && length > 2 * SLACK ? pulled(length - 2) : { x, y };
  };
  return {
    striker: onScreen(strikerAt(task.edge, offset)),
    placed,
    pulled: pulled(mix(SLACK, FULL_PULL, example.aim.power)),
    contact,
    coin: onScreen(example.struck?.coin ?? example.contact),
    end: onScreen(example.struck?.end ?? example.contact),
    strip: [onControl(".power", 0.08), onControl(".power", example.aim.power)],
    strike: onControl(".strike", 0.5),
    bounds: {
      least: { x: -box.left, y: -box.top },
      most: { x: innerWidth - box.left, y: innerHeight - box.top },
    },
  };
}

/** How much larger the hand looks when it is off the glass. */
const LIFTED = 1.15;

type Beat = readonly [time: number, frame: Keyframe];

const at = ({ x, y }: Point): string => `${x}px ${y}px`;

/** The keyframes of each moving part, by its `data-part`. */
function beatsOf(scene: HandScene, script: HandScript): Record<string, readonly Beat[]> {
  const { poses, aimed, powered, released } = script;
  const [hit, stopped, gone] = [released + 0.3, released + 1, released + 1.3];
  const shown = (from: number, to: number): Beat[] => [
    [from, { opacity: 0 }],
    [from + 0.2, { opacity: 1 }],
    [to, { opacity: 1 }],
    [to + 0.15, { opacity: 0 }],
  ];
  const pressing = poses.map(([time, , state]): Beat => [time, { opacity: +(state === "down") }]);
  const easing = "ease-in-out";
  const growing: Beat[] = [
    [powered[0], { scale: "0", easing }],
    [powered[1], { scale: "1" }],
  ];
  return {
    pointer: poses.map(([time, place]) => [time, { translate: at(place), easing }]),
    figure: poses.map(([time, , state]) => [
      time,
      state === "down"
        ? { scale: "1", translate: "0 0" }
        : { scale: String(LIFTED), translate: "0 -3px" },
    ]),
    hand: shown(0, stopped - 0.3),
    touch: pressing,
    button: pressing,
    track: shown(0.2, SLIDING[1]),
    line: shown(aimed, hit),
    power: shown(powered[0] - 0.1, released - 0.1),
    band: growing,
    ghost: shown(SLIDING[0] - 0.1, gone),
    striker: [
      [SLIDING[0], { translate: at(scene.striker), easing }],
      [SLIDING[1], { translate: at(scene.placed) }],
      [released, { translate: at(scene.placed) }],
      [hit, { translate: at(scene.contact) }],
    ],
    struck: shown(hit - 0.2, gone),
    coin: [
      [hit, { translate: at(scene.coin), easing: "ease-out" }],
      [stopped, { translate: at(scene.end) }],
    ],
  };
}

const AFTER_RELEASE = 2.2;

/** Loops the script, or holds it at the moment before the release. Gives a way to stop. */
function perform(stage: HTMLElement, scene: HandScene, script: HandScript): () => void {
  const beats = beatsOf(scene, script);
  const seconds = script.released + AFTER_RELEASE;
  const animations = [...stage.querySelectorAll<HTMLElement>("[data-part]")].map((part) => {
    const own = beats[part.dataset["part"] ?? ""] ?? [];
    const frames = own.map(([time, frame]) => ({ ...frame, offset: time / seconds }));
    return part.animate([{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }], {
      duration: 1000 * seconds,
      iterations: Infinity,
    });
  });
  for (const animation of reducedMotion.peek() ? animations : []) {
    animation.pause();
    animation.currentTime = 1000 * (script.released - 0.1);
  }
  return () => animations.forEach((animation) => animation.cancel());
}

function Arrow({ from, to, class: name }: { from: Point; to: Point; class: string }): JSX.Element {
  const [left, right] = [-0.55, 0.55].map((side) => along(to, bearing(to, from) + side, 10));
  const head = `M${left?.x} ${left?.y}L${to.x} ${to.y}L${right?.x} ${right?.y}`;
  return (
    <svg class={`hand-arrow ${name}`}>
      <path class="shaft" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
      <path d={head} />
    </svg>
  );
}

interface HandProps {
  readonly task: StrikeTask;
  readonly pieces: readonly Coin[];
  readonly surface: BoardSurface;
  readonly style: AimingStyle;
  /** Where the real striker is. */
  readonly offset: number;
}

export function TeachingHand(props: HandProps): JSX.Element | null {
  const { task, pieces, surface, style, offset } = props;
  const stage = useRef<HTMLDivElement>(null);
  const { size } = useCanvasSize(surface.element);
  const isStill = reducedMotion.value;
  const isTouch = device.value === "touch";
  const lesson = useMemo(() => {
    const example = size > 0 ? exampleStroke(task, pieces, offset) : undefined;
    const scene = example && sceneOf(example, props);
    return scene && { scene, script: scriptFor(style, scene), colour: example.struck?.coin.colour };
  }, [pieces, offset, style, size, surface.bottom]);
  useLayoutEffect(
    () =>
      lesson && stage.current ? perform(stage.current, lesson.scene, lesson.script) : undefined,
    [lesson, isStill, isTouch],
  );
  if (!lesson) return null;

  const { scene, script, colour } = lesson;
  const { striker, placed, pulled, contact } = scene;
  const pixels = (radius: number): string => `${(2 * radius * size) / SPAN}px`;
  const clear = (1.4 * BOARD.strikerRadius * size) / SPAN;
  const unit = clamp(0.0017 * size, 0.85, 1.3);
  // In careful mode it has to reach the controls, wherever its player sits.
  const facing = style === "careful" ? 0 : (task.edge - surface.bottom) * -90;
  const tips = script.poses.map(([, place]) => place);
  const sizes = {
    "--striker-size": pixels(BOARD.strikerRadius),
    "--coin-size": pixels(BOARD.coinRadius),
    "--unit": `${unit}px`,
    "--lean": `${leanFor(tips, scene.bounds, LIFTED * unit, facing)}deg`,
  };
  return (
    <div ref={stage} class="teaching-hand" data-style={style} style={sizes} aria-hidden="true">
      <div data-part={isStill ? undefined : "track"}>
        <Arrow
          class="slide"
          from={along(striker, bearing(striker, placed), clear)}
          to={along(placed, bearing(placed, striker), clear)}
        />
      </div>
      <div data-part="line">
        <Arrow class="aim" from={placed} to={contact} />
      </div>
      <div data-part="power" style={{ translate: at(placed) }}>
        <div data-part="band">
          {style === "pull" ? (
            <i
              class="hand-band"
              style={{
                width: `${distance(placed, pulled)}px`,
                rotate: `${bearing(placed, pulled)}rad`,
              }}
            />
          ) : (
            <i class="hand-charge" />
          )}
        </div>
      </div>
      <div data-part="struck">
        <div data-part="coin">{colour && <CoinPicture colour={colour} />}</div>
      </div>
      <div data-part="ghost">
        <div data-part="striker">
          <i class="hand-striker" />
        </div>
      </div>
      <div data-part="hand">
        <div data-part="pointer">
          <div data-part="touch">
            <i class="hand-touch" />
          </div>
          <div data-part="figure">{isTouch ? <Finger /> : <Mouse />}</div>
        </div>
      </div>
      {isStill &&
        script.steps.map((place, index) => (
          <b key={index} class="hand-step" style={{ translate: at(place) }}>
            {numeral(index + 1)}
          </b>
        ))}
    </div>
  );
}
