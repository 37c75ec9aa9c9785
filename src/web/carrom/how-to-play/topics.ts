import {
  BOARD,
  type Coin,
  type CoinColour,
  flower,
  isDuePlace,
  type Point,
  strikerAt,
} from "../../../carrom/index.ts";
import type { PlainKey } from "../../../words/index.ts";
import { angleOf, STRAIGHT_AHEAD } from "../board/aim.ts";
import { aimingDrawing, type BoardDrawing, drawnPieceOf } from "../board/drawing.ts";
import { duePlaces } from "../board/input/arranging.ts";
import { along, bearing, minus } from "../board/plane.ts";
import type { Aim } from "../board/types.ts";

export interface HowToPlayTopic {
  readonly title: PlainKey;
  readonly text: PlainKey;
  readonly drawing: BoardDrawing;
  /** What the picture shows. */
  readonly label: PlainKey;
}

const coin = (colour: CoinColour, x: number, y: number): Coin => ({ colour, x, y });

/** The stroke that sends a coin to the far pocket on its side of the board. */
function potting(target: Point, offset: number): Aim {
  const pocket = { x: Math.sign(target.x) * BOARD.pocketOffset, y: BOARD.pocketOffset };
  const contact = along(target, bearing(pocket, target), BOARD.coinRadius + BOARD.strikerRadius);
  return { offset, angle: angleOf(minus(contact, strikerAt(0, offset))), power: 0.66 };
}

function aiming(coins: readonly Coin[], aim: Aim, tone: "plain" | "foul" = "plain"): BoardDrawing {
  return aimingDrawing(coins.map(drawnPieceOf), coins, {
    edge: 0,
    aim,
    guide: tone === "plain",
    tone,
  });
}

const WHITE = coin("white", 150, 130);
const QUEEN = coin("queen", -140, 120);
const OTHERS = [
  coin("black", 40, 40),
  coin("black", -60, 190),
  coin("white", 290, -120),
  coin("black", -300, -60),
];
const PLACED = coin("white", -48, -30);

export const TOPICS: readonly HowToPlayTopic[] = [
  {
    title: "how-colour",
    text: "how-colour-text",
    drawing: aiming(flower(), { offset: 90, angle: 0.33, power: 0 }),
    label: "how-colour-picture",
  },
  {
    title: "how-place",
    text: "how-place-text",
    drawing: {
      onTurn: 0,
      drawnPieces: [
        ...[...OTHERS, coin("black", -70, -238)].map(drawnPieceOf),
        { kind: "striker", ...strikerAt(0, 60) },
        { kind: "striker", ...strikerAt(0, BOARD.baseCircleOffset) },
        { kind: "striker", ...strikerAt(0, -92), highlight: "refused" },
      ],
    },
    label: "how-place-picture",
  },
  {
    title: "how-aim",
    text: "how-aim-text",
    drawing: aiming([WHITE, ...OTHERS], potting(WHITE, -90)),
    label: "how-aim-picture",
  },
  {
    title: "how-cover",
    text: "how-cover-text",
    drawing: aiming([QUEEN, coin("white", 305, 300), ...OTHERS], potting(QUEEN, 70)),
    label: "how-cover-picture",
  },
  {
    title: "how-due",
    text: "how-due-text",
    drawing: {
      drawnPieces: [...OTHERS.map(drawnPieceOf), { ...drawnPieceOf(PLACED), highlight: "chosen" }],
      places: duePlaces((place) => isDuePlace(OTHERS, place)),
    },
    label: "how-due-picture",
  },
  {
    title: "how-forwards",
    text: "how-forwards-text",
    drawing: aiming(
      [coin("white", 215, -325), ...OTHERS],
      { ...STRAIGHT_AHEAD, offset: -60, angle: -1.83 },
      "foul",
    ),
    label: "how-forwards-picture",
  },
];
