import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BOARD, CENTRE, distance, fromEdge, type Point, toEdge } from "../../../../carrom/index.ts";
import { t } from "../../../language/words.ts";
import { describePlace } from "../commentary.ts";
import { duePlaces, nearestTo, withinFrame } from "../input/arranging.ts";
import { stepOfKey } from "../input/keys.ts";
import { placeUnder, useSurface } from "../input/surface.ts";
import { useDrawFrame } from "../motion/renderer.ts";
import { plus } from "../plane.ts";
import type { DueTask } from "../types.ts";
import { BoardNotice, Controls, type TaskProps, useKeyCommentary } from "./controls.tsx";

/** A mouse beyond this is on its way to a button, and leaves the coin where it is. */
const NEAR_THE_CIRCLE = BOARD.outerCircleRadius + 40;

export function PlacingDue({ task, pieces, renderer, surface }: TaskProps<DueTask>): JSX.Element {
  const { colour, suggestion, isLegal, onPlace } = task;
  const [moved, setMoved] = useState<{ among: unknown; place: Point }>();
  const place = moved?.among === pieces ? moved.place : suggestion;
  const places = useMemo(() => duePlaces(isLegal), [pieces]);
  const moveTo = (wanted: Point): void => setMoved({ among: pieces, place: wanted });
  const isAllowed = isLegal(place);

  const pointedAt = (event: PointerEvent): Point | undefined => {
    const wanted = placeUnder(surface, event);
    if (distance(wanted, CENTRE) > NEAR_THE_CIRCLE) return undefined;
    return isLegal(wanted) ? wanted : nearestTo(wanted, [suggestion, ...places]);
  };
  const follow = (event: PointerEvent): void => moveTo(pointedAt(event) ?? place);

  const putDown = (): void =>
    isAllowed ? onPlace(place) : surface.showSign({ kind: "not-there", at: place });

  useSurface(surface, {
    press(event) {
      if (!pointedAt(event))
        surface.showSign({ kind: "not-there", at: placeUnder(surface, event) });
      follow(event);
    },
    move: follow,
    lift(event) {
      // A finger hides the coin, so it only moves it: the button puts it down.
      const chosen = event.pointerType === "mouse" && pointedAt(event);
      if (chosen) onPlace(chosen);
    },
    keyDown(event) {
      const step = stepOfKey(event);
      if (step) moveTo(withinFrame(plus(place, fromEdge(surface.bottom, step))));
      else if (event.key !== "Enter") return false;
      else if (!event.repeat) putDown();
      return true;
    },
  });
  useDrawFrame(
    renderer,
    ({ coins }) => ({
      drawnPieces: [
        ...coins,
        { kind: colour, ...place, highlight: isAllowed ? "chosen" : "refused" },
      ],
      places,
    }),
    [place.x, place.y, places, colour],
  );
  useKeyCommentary(() => describePlace(toEdge(surface.bottom, place)), [place.x, place.y]);

  return (
    <>
      <BoardNotice warning={!isAllowed && t("board-due-refused")} />
      {/* Each due has a new button, which the screen's guard against double clicks then spares. */}
      <Controls key={pieces.length}>
        <div class="control-row choices">
          <button type="button" class="button" onClick={() => moveTo(suggestion)}>
            <bdi>{t("board-suggest")}</bdi>
          </button>
          <button type="button" class="button primary" aria-disabled={!isAllowed} onClick={putDown}>
            <bdi>{t("board-put")}</bdi>
          </button>
        </div>
      </Controls>
    </>
  );
}
