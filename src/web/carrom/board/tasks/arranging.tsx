import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  BOARD,
  CENTRE,
  type CoinColour,
  distance,
  flower,
  fromEdge,
  isClear,
  type Point,
  toEdge,
  TOUCHING,
} from "../../../../carrom/index.ts";
import { phrase } from "../../../../words/index.ts";
import { t } from "../../../language/words.ts";
import { Icon } from "../../../shell/icon.tsx";
import { describePlace } from "../commentary.ts";
import { type DrawnPiece, drawnPieceOf } from "../drawing.ts";
import { dropped, freePlaceNear, isFree, nearestTo, withinFrame } from "../input/arranging.ts";
import { nameOf, stepOfKey } from "../input/keys.ts";
import { pixelsPerMm, placeUnder, useSurface } from "../input/surface.ts";
import { useDrawFrame } from "../motion/renderer.ts";
import { CoinPicture } from "../picture.tsx";
import { minus, plus } from "../plane.ts";
import type { ArrangeTask } from "../types.ts";
import { Controls, type TaskProps, useKeyCommentary } from "./controls.tsx";

/** In CSS pixels: half a touch target. */
const GRASP = 22;
const COLOURS = ["white", "black", "queen"] as const;
const ADD_LABELS = {
  white: "board-add-white",
  black: "board-add-black",
  queen: "board-add-queen",
} as const;
const FULL_SET = flower();

export function Arranging({
  task,
  pieces,
  renderer,
  surface,
}: TaskProps<ArrangeTask>): JSX.Element {
  const [index, choose] = useState(0);
  const [held, hold] = useState<{ slip: Point; at: Point }>();
  const chosen = pieces[index];
  const others = pieces.toSpliced(index, 1);

  const add = (colour: CoinColour): void => {
    choose(pieces.length);
    task.onArrange([...pieces, { colour, ...freePlaceNear(CENTRE, pieces) }]);
  };
  const isSpare = (colour: CoinColour): boolean => {
    const count = (coins: typeof pieces): number =>
      coins.filter((coin) => coin.colour === colour).length;
    return count(pieces) < count(FULL_SET);
  };
  /** Steps over any coins in the way. */
  const push = (from: Point, step: Point): void => {
    const wanted = withinFrame(plus(from, step));
    if (isFree(wanted, others)) task.onArrange(dropped(pieces, index, wanted));
    else if (distance(from, wanted) > 0) push(wanted, step);
  };

  useSurface(surface, {
    press(event) {
      const at = placeUnder(surface, event);
      const piece = nearestTo(at, pieces);
      const reach = Math.max(BOARD.coinRadius, GRASP / pixelsPerMm(surface));
      if (!piece || distance(piece, at) > reach) return surface.showSign({ kind: "no-piece", at });
      choose(pieces.indexOf(piece));
      hold({ slip: minus(piece, at), at: piece });
    },
    move(event) {
      hold((now) => now && { ...now, at: withinFrame(plus(placeUnder(surface, event), now.slip)) });
    },
    lift(event) {
      const at = held && plus(placeUnder(surface, event), held.slip);
      if (at && chosen && distance(at, chosen) > TOUCHING)
        task.onArrange(dropped(pieces, index, at));
      hold(undefined);
    },
    cancel: () => hold(undefined),
    keyDown(event) {
      const name = nameOf(event);
      const step = stepOfKey(event);
      if (step && chosen) push(chosen, fromEdge(surface.bottom, step));
      else if (name === "N") choose(index + 1 < pieces.length ? index + 1 : 0);
      else if (name === "P") choose(index > 0 ? index - 1 : Math.max(0, pieces.length - 1));
      else if (name === "Delete" || name === "Backspace") task.onArrange(others);
      else return false;
      return true;
    },
  });
  useDrawFrame(
    renderer,
    ({ coins }) => {
      if (!chosen) return { drawnPieces: coins };
      const at = held?.at ?? chosen;
      const highlight = isClear(at, BOARD.coinRadius, others) ? "chosen" : "refused";
      const lifted: DrawnPiece = { ...drawnPieceOf(chosen), x: at.x, y: at.y, highlight };
      return { drawnPieces: [...coins.toSpliced(index, 1), lifted] };
    },
    [pieces, index, held],
  );
  useKeyCommentary(
    () =>
      chosen
        ? [
            phrase("board-holding", { colour: chosen.colour }),
            describePlace(toEdge(surface.bottom, chosen)),
          ]
        : phrase("board-holding-none"),
    [chosen?.x, chosen?.y],
  );

  return (
    <Controls>
      <div class="control-row choices">
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            class="button"
            aria-label={t(ADD_LABELS[colour])}
            title={t(ADD_LABELS[colour])}
            disabled={!isSpare(colour)}
            onClick={() => add(colour)}
          >
            <Icon name="plus" />
            <CoinPicture colour={colour} />
          </button>
        ))}
      </div>
    </Controls>
  );
}
