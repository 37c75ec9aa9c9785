// A small diagram of a lesson, drawn from one of its own positions and its model stroke.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  BOARD,
  COURSE,
  EDGES,
  type LessonId,
  lessonStart,
  POCKETS,
  strikerAt,
} from "../../../carrom/index.ts";
import { AreaMark } from "../academy/marks.tsx";
import { Tracks } from "../academy/tracks.tsx";
import { SPAN } from "../board/art/frame.ts";
import { modelTracks, targetMarks } from "../lessons/teaching.ts";
import "./sketch.css";

/** At their true size the pieces would be specks. The flower is spread out to match. */
const ENLARGED = 1.85;

/** The position that shows a lesson's idea best when it is small, if not the first. */
const PICTURED: Readonly<Partial<Record<LessonId, 1 | 2>>> = {
  cut: 1,
  placing: 1,
  power: 2,
  rebound: 1,
  "back-coin": 2,
};

export function LessonSketch({ id }: { readonly id: LessonId }): JSX.Element {
  const position = COURSE[id][PICTURED[id] ?? 0];
  const start = useMemo(() => lessonStart(position), [id]);
  const tracks = useMemo(() => modelTracks(position), [id]);
  const { area } = targetMarks(position, start);
  const { half, midline, baseCircleOffset: reach } = BOARD;
  const striker = strikerAt(0, position.model[0][0]);
  const spread = position.pieces === "flower" ? ENLARGED : 1;
  return (
    <svg class="sketch" viewBox={`${-SPAN / 2} ${-SPAN / 2} ${SPAN} ${SPAN}`} aria-hidden="true">
      <g transform="scale(1 -1)">
        <rect class="ply" x={-half} y={-half} width={2 * half} height={2 * half} rx={30} />
        <g class="ink">
          {EDGES.map((edge) => (
            <rect
              key={edge}
              x={-reach - 16}
              y={midline - 16}
              width={2 * reach + 32}
              height={32}
              rx={16}
              transform={`rotate(${edge * 90})`}
            />
          ))}
          <circle r={BOARD.outerCircleRadius} />
        </g>
        {POCKETS.map(({ x, y }, pocket) => (
          <circle key={pocket} class="hole" cx={x * 0.97} cy={y * 0.97} r={34} />
        ))}
        {area === "strip" && <AreaMark area={area} />}
        <Tracks tracks={tracks} scale={3} />
        {start.board.pieces.map(({ colour, x, y }, index) => (
          <circle
            key={index}
            class={colour}
            cx={x * spread}
            cy={y * spread}
            r={ENLARGED * BOARD.coinRadius}
          />
        ))}
        <circle
          class="striking"
          cx={striker.x}
          cy={striker.y}
          r={ENLARGED * BOARD.strikerRadius - 4}
        />
      </g>
    </svg>
  );
}
