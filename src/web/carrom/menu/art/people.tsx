// Pictures of who plays. Each figure is drawn about its own origin, the middle of its base.
import type { JSX } from "preact";
import { type Level, LEVELS, type Side } from "../../../../carrom/index.ts";
import type { SeatChoice } from "../../../../host/api/index.ts";
import { BRASS, DARK, IVORY, RED, Star } from "./paint.tsx";

const SMILE = {
  fill: "none",
  stroke: DARK,
  "stroke-width": 1.4,
  "stroke-linecap": "round",
} as const;

function Face({ y }: { y: number }): JSX.Element {
  return (
    <g transform={`translate(0 ${y})`}>
      <path d="M-4.2 0v.8M4.2 0v.8" {...SMILE} stroke-width="2.6" />
      <path d="M-3.2 5q3.2 3.2 6.4 0" {...SMILE} />
      <path
        d="M-7.5 4.4h.1M7.4 4.4h.1"
        {...SMILE}
        stroke="#e2664d"
        stroke-width="3.6"
        opacity=".45"
      />
    </g>
  );
}

function Child(): JSX.Element {
  return (
    <>
      <path d="M-14 0c0-11 5-15 14-15s14 4 14 15z" fill="#e0782f" />
      <path d="M-5-14.5q5 6 10 0z" fill={IVORY} />
      <circle cx="-13" cy="-33" r="5" fill="#5a3524" />
      <circle cx="13" cy="-33" r="5" fill="#5a3524" />
      <circle cy="-26" r="12" fill="#dba06a" />
      <path d="M-12.5-25a12.5 13.5 0 1 1 25 0q-8-1-12.5-7.5q-4.5 6.5-12.5 7.5" fill="#5a3524" />
      <path d="m-12-31 2.5-4M12-31l-2.5-4" {...SMILE} stroke={RED} stroke-width="2.6" />
      <Face y={-25} />
    </>
  );
}

function Grandparent(): JSX.Element {
  return (
    <>
      <path d="M-18 0c0-15 6-21 18-21s18 6 18 21z" fill="#2f8563" />
      <path d="M7-20.5l7 3.5L-4 0h-10z" fill={BRASS} />
      <circle cy="-47" r="5.5" fill="#cfc8bd" />
      <circle cy="-32" r="12.5" fill="#c88b57" />
      <path d="M-13-31a13 14 0 1 1 26 0q-9-2-13-9q-4 7-13 9" fill="#ece6db" />
      <Face y={-31} />
      <g {...SMILE} stroke={IVORY} stroke-width="1">
        <circle cx="-4.4" cy="-30.6" r="3.6" />
        <circle cx="4.4" cy="-30.6" r="3.6" />
      </g>
    </>
  );
}

function Friend(): JSX.Element {
  return (
    <>
      <path d="M-14 0c0-11 5-15 14-15s14 4 14 15z" fill="#4c86b8" />
      <circle cy="-26" r="12" fill="#b87a4a" />
      <path d="M-12.5-26c-3-17 27-19 25 0q-3-2-4-6q-11 4-17 1q-1 3-4 5" fill="#2c2523" />
      <Face y={-25} />
    </>
  );
}

/** The computer grows up with its level: a sprout, a cap, a headband, a scholar's hat, a crown. */
const ROBOTS: Record<Level, { colour: string; size: number; dress: () => JSX.Element }> = {
  learner: {
    colour: "#9fd3a5",
    size: 0.8,
    dress: () => (
      <path d="M-.8-40v-5q-9 1-10-8q9-1 10.8 5q2-8 12-7q-1 10-11.2 10v5z" fill="#5fb865" />
    ),
  },
  beginner: {
    colour: "#9cc8e2",
    size: 0.86,
    dress: () => <path d="M-13-38a13 12 0 0 1 26-1h8a2 2 0 0 1 0 4h-34z" fill="#e0782f" />,
  },
  club: {
    colour: "#e9b684",
    size: 0.92,
    dress: () => (
      <>
        <path d="M0-40v-7" {...SMILE} stroke="#e9b684" stroke-width="2" />
        <circle cy="-48" r="3" fill={RED} />
        <path d="M-16-39h32l7-5 1 6-7 1.5v2.5h-34z" fill={RED} />
      </>
    ),
  },
  master: {
    colour: "#c5b1de",
    size: 0.96,
    dress: () => (
      <>
        <path d="M-11-45h22v7h-22z" fill="#53428a" />
        <path d="m0-53 20 6.5-20 6.5-20-6.5z" fill="#7560b5" />
        <path d="M0-46.5l15 1.5v8" {...SMILE} stroke={BRASS} />
      </>
    ),
  },
  champion: {
    colour: "#e8dfcd",
    size: 1,
    dress: () => (
      <>
        <path d="m-13-38-3-14 9 6 7-9 7 9 9-6-3 14z" fill="#f3c54f" />
        <circle cy="-44" r="2.4" fill={RED} />
      </>
    ),
  },
};

function Robot({ level }: { level: Level }): JSX.Element {
  const { colour, dress } = ROBOTS[level];
  return (
    <>
      <path
        d="M-14 0v-5a7 7 0 0 1 7-7H7a7 7 0 0 1 7 7v5zM-20-31h40v9h-40z"
        fill={colour}
        opacity=".7"
      />
      <circle cy="-5.5" r="2.6" fill={RED} />
      <rect x="-17" y="-40" width="34" height="27" rx="8" fill={colour} />
      <rect x="-13" y="-33.5" width="26" height="17" rx="5.5" fill="#22302f" />
      <path d="M-6.5-27.5v1.5M6.5-27.5v1.5" {...SMILE} stroke="#b9f5e0" stroke-width="3.8" />
      <path d="M-3-21.5q3 2.6 6 0" {...SMILE} stroke="#b9f5e0" />
      {dress()}
    </>
  );
}

function Phone({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <>
      <rect
        x="-17"
        y="-52"
        width="34"
        height="53"
        rx="6"
        fill={DARK}
        stroke={BRASS}
        stroke-width="1.5"
      />
      <rect x="-13.5" y="-47" width="27" height="41" rx="2.5" fill="#f1d29b" />
      <g transform="translate(0 -6) scale(.76)">{children}</g>
    </>
  );
}

/** The near edge of a board, seen from across the room. */
function BoardEdge(): JSX.Element {
  return (
    <>
      <path d="M14 51h72l11 13v3H3v-3z" fill="#74331b" />
      <path d="M16.5 53h67l7.5 9.5H9z" fill="#f1d29b" />
      <ellipse cx="40" cy="58" rx="4.4" ry="2.2" fill="#fff" stroke="#b28a4e" stroke-width=".6" />
      <ellipse cx="50" cy="57" rx="4.4" ry="2.2" fill={RED} />
      <ellipse cx="60" cy="58" rx="4.4" ry="2.2" fill="#2c2523" />
    </>
  );
}

interface OpponentPictureProps {
  kind: SeatChoice["kind"];
  level: Level;
}

export function OpponentPicture({ kind, level }: OpponentPictureProps): JSX.Element {
  if (kind === "open") {
    return (
      <svg class="menu-art" viewBox="0 0 100 68" aria-hidden="true">
        <g transform="translate(24 60) rotate(-5) scale(.92)">
          <Phone>
            <Child />
          </Phone>
        </g>
        <path
          d="M43 29q7-7 14 0M46 34q4-4 8 0M50 39v.1"
          {...SMILE}
          stroke={BRASS}
          stroke-width="2.2"
        />
        <g transform="translate(76 60) rotate(5) scale(.92)">
          <Phone>
            <Friend />
          </Phone>
        </g>
      </svg>
    );
  }
  return (
    <svg class="menu-art" viewBox="0 0 100 68" aria-hidden="true">
      <g transform="translate(29 53)">
        <Child />
      </g>
      <g transform="translate(70 53) scale(.96)">
        {kind === "computer" ? <Robot level={level} /> : <Grandparent />}
      </g>
      <BoardEdge />
    </svg>
  );
}

/** A level's computer, over a star for each step of its strength. */
export function LevelPicture({ level }: { level: Level }): JSX.Element {
  const stars = LEVELS.indexOf(level) + 1;
  return (
    <svg class="menu-art" viewBox="-35 -56 70 72" aria-hidden="true">
      <g transform={`scale(${ROBOTS[level].size})`}>
        <Robot level={level} />
      </g>
      {Array.from({ length: stars }, (_, star) => (
        <Star key={star} x={(star - (stars - 1) / 2) * 13.5} y={9} radius={7} />
      ))}
    </svg>
  );
}

/** A level's computer from the neck up, the size of an icon. */
export function RobotFace({ level }: { level: Level }): JSX.Element {
  return (
    <svg class="robot-face" viewBox="-21 -54 42 42" aria-hidden="true">
      <Robot level={level} />
    </svg>
  );
}

/** A pile of coins to pocket, seen from the side. */
function Pile({ x, count, fill }: { x: number; count: number; fill: string }): JSX.Element {
  return (
    <g fill={fill} stroke="#b3936b">
      {Array.from({ length: count }, (_, coin) => (
        <rect key={coin} x={x - 9} y={-7 * (coin + 1)} width="18" height="7" rx="3" />
      ))}
    </g>
  );
}

interface HeadStartPictureProps {
  /** Null for an even game. */
  helped: Side | null;
  /** The colour that the first side plays, or undefined where sides have no coins of their own. */
  firstColour: "white" | "black" | undefined;
}

/** The child sits on the side that is helped, under a star, with the smaller pile. */
export function HeadStartPicture({ helped, firstColour }: HeadStartPictureProps): JSX.Element {
  const fills = firstColour === "black" ? ["#2c2523", IVORY] : [IVORY, "#2c2523"];
  return (
    <svg
      class="menu-art"
      viewBox={firstColour ? "-62 -56 124 58" : "-46 -56 92 58"}
      aria-hidden="true"
    >
      {[-1, 1].map((way, place) => {
        const isChild = place === Math.min(helped ?? 0, 1);
        const isHelped = isChild && helped !== null;
        return (
          <g key={way}>
            <g transform={`translate(${way * (firstColour ? 39 : 17)} 0)`}>
              {isChild ? <Child /> : <Grandparent />}
            </g>
            {firstColour && <Pile x={way * 11} count={isHelped ? 2 : 5} fill={fills[place]!} />}
            {isHelped && <Star x={way * (firstColour ? 13 : 32)} y={-44} radius={12} />}
          </g>
        );
      })}
    </svg>
  );
}
