import {
  BOARD,
  type Coin,
  type CoinColour,
  flower,
  isDuePlace,
  type Point,
  strikerAt,
} from "../../../carrom/index.ts";
import { angleOf, STRAIGHT_AHEAD } from "../board/aim.ts";
import { aimingDrawing, type BoardDrawing, drawnPieceOf } from "../board/drawing.ts";
import { duePlaces } from "../board/input/arranging.ts";
import { along, bearing, minus } from "../board/plane.ts";
import type { Aim } from "../board/types.ts";

export interface HowToPlayLesson {
  readonly title: string;
  readonly text: string;
  readonly drawing: BoardDrawing;
  /** What the picture shows. */
  readonly label: string;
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

export const LESSONS: readonly HowToPlayLesson[] = [
  {
    title: "Pocket your colour",
    text: "One side is white and the other black, and white breaks. The first side to pocket all its coins wins the board: nine, or fewer in Quick. Four play as two teams, with partners facing.",
    drawing: aiming(flower(), { offset: 90, angle: 0.33, power: 0 }),
    label: "The opening flower of coins, with the striker aimed at it.",
  },
  {
    title: "Place the striker",
    text: "Slide it anywhere between your two base lines, or right onto a red circle. It may not stand on a coin: there it turns red.",
    drawing: {
      onTurn: 0,
      drawnPieces: [
        ...[...OTHERS, coin("black", -70, -238)].map(drawnPieceOf),
        { kind: "striker", ...strikerAt(0, 60) },
        { kind: "striker", ...strikerAt(0, BOARD.baseCircleOffset) },
        { kind: "striker", ...strikerAt(0, -92), highlight: "refused" },
      ],
    },
    label: "Strikers on the line and on a base circle, and a crossed-out one on a coin.",
  },
  {
    title: "Aim and strike",
    text: "Three lines show the striker's path, and the guide shows where the coin will go. Pocket one of your own and you strike again. If not, the turn passes.",
    drawing: aiming([WHITE, ...OTHERS], potting(WHITE, -90)),
    label: "The aim lines meet a white coin, and an arrow runs from it to a pocket.",
  },
  {
    title: "Cover the queen",
    text: "Once one of your coins is down, you may pocket the red queen. Follow her with one of your own, or she comes back. Someone must cover her before your last coin goes in. In Quick she waits for your next coin.",
    drawing: aiming([QUEEN, coin("white", 305, 300), ...OTHERS], potting(QUEEN, 70)),
    label: "The queen is lined up for one pocket, and a white coin waits by another.",
  },
  {
    title: "Keep the striker up",
    text: "Pocket the striker and you pay a due: one of your coins goes back inside the big circle. In Tournament, your opponent chooses where.",
    drawing: {
      drawnPieces: [...OTHERS.map(drawnPieceOf), { ...drawnPieceOf(PLACED), highlight: "chosen" }],
      places: duePlaces((place) => isDuePlace(OTHERS, place)),
    },
    label: "A white coin returns among dots that mark where it may go.",
  },
  {
    title: "Shoot forwards",
    text: "Under Family rules, a stroke toward your own frame is a foul, and the lines turn red to warn you. Reach a coin behind your line off the far frame.",
    drawing: aiming(
      [coin("white", 215, -325), ...OTHERS],
      { ...STRAIGHT_AHEAD, offset: -60, angle: -1.83 },
      "foul",
    ),
    label: "Broken red aim lines point back toward the player's own frame.",
  },
];
