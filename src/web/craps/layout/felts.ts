// Where the table is printed: on each of three shapes of screen, and on the mats laid over it.
import { isOffered, pointNumbers, type TableRules } from "../../../craps/index.ts";
import {
  area,
  areas,
  matTabs,
  numberBoxes,
  type BetArea,
  type FeltLayout,
  type FeltOptions,
  type FeltShape,
  type MatName,
} from "./areas.ts";
import { bend, box, within, type Box } from "./geometry.ts";

const HARDWAYS = ["hard 6", "hard 10", "hard 8", "hard 4"];
const HORN = ["two", "three", "eleven", "twelve"];

/** An area with its chips `across` of the way along it. */
function band(bet: string, cell: Box, across: number): BetArea {
  return { bet, box: cell, spot: within(cell, across) };
}

/** A line whose upright part is `arm`. Its inner radius is the outer one of any line inside it. */
function bent(line: BetArea, arm: Box, outer: number, inner = 0): BetArea {
  return { ...line, bend: { outline: bend(arm, line.box, outer, inner), arm } };
}

function apron(bet: string, cell: Box): BetArea {
  return { bet, box: cell, style: "apron" };
}

function wide(options: FeltOptions): FeltLayout {
  const { hasDont } = options;
  const [left, floor] = hasDont ? [128, 440] : [74, 492];
  const numbers = hasDont ? box(164, 16, 600, 204) : box(74, 16, 690, 190);
  const come = box(left, numbers.y + numbers.height, 764 - left, hasDont ? 104 : 140);
  const fieldLeft = hasDont ? 232 : 74;
  const field = box(fieldLeft, come.y + come.height, 764 - fieldLeft, floor - come.y - come.height);
  return {
    shape: "wide",
    width: 1060,
    height: 620,
    areas: [
      bent(
        band("pass", box(140, 492, 624, 60), 0.8),
        box(16, 16, 58, 450),
        hasDont ? 116 : 60,
        hasDont ? 58 : 0,
      ),
      apron("pass-odds", box(591, 558, 96, 52)),
      ...(hasDont
        ? [
            bent(band("dont-pass", box(140, 440, 540, 52), 0.92), box(74, 220, 54, 240), 58),
            apron("dont-pass-odds", box(680, 440, 84, 52)),
            { bet: "dont-come", box: box(74, 16, 90, 204), spot: { x: 119, y: 188 } },
            ...areas(box(128, 324, 104, 116), 1, ["big-6", "big-8"]),
          ]
        : []),
      ...numberBoxes(numbers, options.numbers.length, 48, options),
      band("come", come, 0.8),
      band("field", field, 0.94),
      ...areas(box(784, 36, 260, 60), hasDont ? 4 : 3, [
        "small",
        "all",
        "tall",
        ...(hasDont ? ["fire"] : []),
      ]),
      ...areas(box(784, 126, 260, 132), 2, HARDWAYS),
      area("any-seven", box(784, 288, 260, 48)),
      ...areas(box(784, 336, 260, 112), 2, ["two", "twelve", "three", "eleven"]),
      area("any-craps", box(784, 448, 260, 48)),
      ...areas(box(784, 496, 260, 56), 4, ["horn", "c-and-e", "hi-lo", "world"]),
    ],
    matTabs: matTabs(box(784, 562, 260, 48), ["numbers", "hops"]),
    frames: [
      { box: box(784, 36, 260, 60), heading: "Side bets" },
      { box: box(784, 126, 260, 132), heading: "Hardways" },
      { box: box(784, 288, 260, 264), heading: "One-roll bets" },
    ],
    puck: hasDont ? { x: 119, y: 46 } : { x: 45, y: 48 },
    dice: within(come, 0.15),
    placard: box(140, 556, 440, 56),
  };
}

function tall(options: FeltOptions): FeltLayout {
  const { hasDont } = options;
  const numbers = box(2, 146, 376, hasDont ? 150 : 196);
  const top = numbers.y + numbers.height;
  const come = hasDont ? box(92, top, 286, 74) : box(32, top, 346, 74);
  const field = box(hasDont ? 58 : 32, top + 74, hasDont ? 320 : 346, hasDont ? 84 : 84);
  return {
    shape: "tall",
    width: 380,
    height: 598,
    areas: [
      bent(
        band("pass", box(70, 500, 308, 50), 0.9),
        box(2, top, 30, 500 - top),
        hasDont ? 72 : 40,
        hasDont ? 36 : 0,
      ),
      apron("pass-odds", box(316, 552, 62, 45)),
      ...(hasDont
        ? [
            bent(band("dont-pass", box(70, 454, 248, 46), 0.9), box(32, top + 74, 26, 110), 36),
            apron("dont-pass-odds", box(318, 454, 60, 46)),
            area("dont-come", box(32, top, 60, 74)),
          ]
        : []),
      ...numberBoxes(numbers, hasDont ? 6 : 5, 45, options),
      band("come", come, 0.9),
      { bet: "field", box: field, spot: within(field, 0.92, 0.72) },
      ...areas(box(2, 2, 376, 92), 5, [
        "hard 4",
        "hard 6",
        "hard 8",
        "hard 10",
        "any-seven",
        ...HORN,
        "any-craps",
      ]),
      ...areas(box(2, 94, 150.4, 46), 2, ["horn", "c-and-e"]),
    ],
    matTabs: matTabs(box(152.4, 94, 225.6, 46), ["hops", "numbers", "side"]),
    frames: [{ box: box(2, 2, 376, 92) }],
    puck: { x: 28, y: 572 },
    dice: { x: come.x + 44, y: within(come).y },
    placard: box(70, 554, 230, 42),
  };
}

function low(options: FeltOptions): FeltLayout {
  const { hasDont } = options;
  const numbers = hasDont ? box(90, 2, 380, 140) : box(2, 2, 468, 108);
  const top = numbers.y + numbers.height;
  const left = hasDont ? 60 : 32;
  const come = box(left, top, 470 - left, hasDont ? 46 : 54);
  const field = box(left, top + come.height, 470 - left, hasDont ? 52 : 72);
  const pass = hasDont ? box(66, 285, 344, 45) : box(66, 236, 404, 48);
  return {
    shape: "low",
    width: 660,
    height: 332,
    areas: [
      bent(
        band("pass", pass, 0.92),
        hasDont ? box(2, 2, 30, 280) : box(2, top, 30, 140),
        hasDont ? 66 : 40,
        hasDont ? 34 : 0,
      ),
      apron("pass-odds", hasDont ? box(410, 285, 60, 45) : box(404, 286, 66, 45)),
      ...(hasDont
        ? [
            bent(band("dont-pass", box(66, 240, 344, 45), 0.92), box(32, top, 28, 120), 34),
            apron("dont-pass-odds", box(410, 240, 60, 45)),
            area("dont-come", box(32, 2, 58, 140)),
          ]
        : []),
      ...numberBoxes(numbers, options.numbers.length, 45, options),
      band("come", come, 0.92),
      band("field", field, 0.94),
      ...areas(box(476, 2, 182, 94), 2, HARDWAYS),
      area("any-seven", box(476, 96, 182, 46)),
      ...areas(box(476, 142, 182, 48), 4, HORN),
      area("any-craps", box(476, 190, 182, 46)),
      ...areas(box(476, 236, 182, 46), 2, ["horn", "c-and-e"]),
    ],
    matTabs: matTabs(box(476, 285, 182, 45), ["hops", "numbers", "side"]),
    frames: [{ box: box(476, 2, 182, 280) }],
    puck: hasDont ? { x: 61, y: 24 } : { x: 30, y: 308 },
    dice: within(come, 0.17),
  };
}

export function feltLayout(shape: FeltShape, options: FeltOptions): FeltLayout {
  return { wide, tall, low }[shape](options);
}

/** The printing that suits a felt of this size in pixels. */
export function shapeFor(width: number, height: number): FeltShape {
  if (width < height * (width < 480 ? 1.5 : 1.1)) return "tall";
  return width >= 940 && height >= 570 ? "wide" : "low";
}

export function feltOptionsOf(rules: TableRules): FeltOptions {
  return { numbers: pointNumbers(rules), hasDont: isOffered(rules, "dont-pass") };
}

/** The kinds of bet on each mat. */
const KINDS: Record<MatName, readonly string[]> = {
  numbers: ["buy", "lay", "place-to-lose", "put", "big-6", "big-8"],
  hops: ["hop", "horn-high", "horn", "c-and-e", "hi-lo", "world"],
  side: ["small", "tall", "all", "fire"],
};

export const MAT_TITLES: Record<MatName, string> = {
  numbers: "Buy, lay and put",
  hops: "Hops and horns",
  side: "Side bets",
};

const kindOf = (bet: string): string => bet.split(" ")[0] ?? bet;

export function isOnMat(mat: MatName, bet: string): boolean {
  return KINDS[mat].includes(kindOf(bet));
}

/** Room for the mat's heading and its button. */
const HEAD = 52;
const EDGE = 10;

/** A mat the size of `felt`, with those of the table's `bets` that belong on it. */
export function matLayout(mat: MatName, felt: FeltLayout, bets: readonly string[]): FeltLayout {
  const { shape, width, height } = felt;
  const printed = KINDS[mat].flatMap((kind) => bets.filter((bet) => kindOf(bet) === kind));
  const isUpright = shape === "tall";
  const perKind = printed.filter((bet) => kindOf(bet) === "buy").length;
  const columns = {
    numbers: isUpright && perKind > 6 ? perKind / 2 : perKind,
    hops: isUpright ? 5 : 8,
    side: isUpright ? 1 : 2,
  }[mat];
  const inner = box(EDGE, HEAD, width - 2 * EDGE, height - HEAD - EDGE);
  return { shape, width, height, areas: areas(inner, columns, printed), matTabs: [], frames: [] };
}
