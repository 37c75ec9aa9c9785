// A puzzle, and the text that a set of them ships as: a line each, in base 36.
import { type Coin, type CoinColour, snapOffset, type Strike, strikeFrom } from "../board.ts";
import type { Goal } from "./goal.ts";
import { PUZZLE_THEMES, type PuzzleTheme } from "./themes.ts";

/** A goal on a board, which `startFrom` makes a game of. */
export interface PuzzleTask {
  /** On whole millimetres: the whites, then the blacks, then the queen. */
  readonly pieces: readonly Coin[];
  readonly goal: Goal;
}

export interface Puzzle extends PuzzleTask {
  /** Its line in the set, from "1". Lines are only ever added, so a link lasts. */
  readonly id: string;
  /** The rating of a simulated hand that would solve it half the time. */
  readonly grade: number;
  readonly themes: readonly PuzzleTheme[];
  /** One way to do it, in whole mm/s from a whole millimetre or a base circle. */
  readonly solution: readonly Strike[];
}

/** Below this grade, the obvious stroke may be the answer. */
export const EASIEST_GRADE_BELOW = 1300;

export const PIECE_ORDER: readonly CoinColour[] = ["white", "black", "queen"];

const BASE = 36;
/** Digits for a length in mm, and for a speed in mm/s. */
const [LENGTH, SPEED] = [2, 3];

/** Zero is stored as the middle of the digits' range. */
const writeSigned = (value: number, digits: number): string =>
  (Math.round(value) + BASE ** digits / 2).toString(BASE).padStart(digits, "0");

const readSigned = (text: string, at: number, digits: number): number =>
  parseInt(text.slice(at, at + digits), BASE) - BASE ** digits / 2;

function slices(text: string, length: number): string[] {
  return Array.from({ length: text.length / length }, (_, at) =>
    text.slice(at * length, (at + 1) * length),
  );
}

function writeGoal(goal: Goal): string {
  switch (goal.kind) {
    case "pot":
      return `p${goal.coin}`;
    case "pot-two":
      return "t";
    case "queen":
      return "q";
    case "finish":
      return `f${goal.strokes}`;
  }
}

function readGoal(text: string): Goal {
  const count = Number(text.slice(1));
  switch (text[0]) {
    case "p":
      return { kind: "pot", coin: count };
    case "t":
      return { kind: "pot-two" };
    case "q":
      return { kind: "queen" };
    case "f":
      return { kind: "finish", strokes: count };
    default:
      throw new Error(`No puzzle has the goal "${text}".`);
  }
}

/** Grade, themes, goal, whites, blacks, queen and solution, between commas. */
export function writePuzzle({ grade, themes, goal, pieces, solution }: Omit<Puzzle, "id">): string {
  const placesOf = (colour: CoinColour): string =>
    pieces
      .filter((piece) => piece.colour === colour)
      .map(({ x, y }) => writeSigned(x, LENGTH) + writeSigned(y, LENGTH))
      .join("");
  const strokes = solution.map(
    ({ x, vx, vy }) => writeSigned(x, LENGTH) + writeSigned(vx, SPEED) + writeSigned(vy, SPEED),
  );
  return [
    grade,
    themes.map((theme) => PUZZLE_THEMES.indexOf(theme).toString(BASE)).join(""),
    writeGoal(goal),
    ...PIECE_ORDER.map(placesOf),
    strokes.join(""),
  ].join(",");
}

function readPuzzle(line: string, index: number): Puzzle {
  const [grade, themes = "", goal = "", ...rest] = line.split(",");
  const pieces = PIECE_ORDER.flatMap((colour, at) =>
    slices(rest[at] ?? "", 2 * LENGTH).map((place) => ({
      colour,
      x: readSigned(place, 0, LENGTH),
      y: readSigned(place, LENGTH, LENGTH),
    })),
  );
  const solution = slices(rest[PIECE_ORDER.length] ?? "", LENGTH + 2 * SPEED).map((stroke) =>
    strikeFrom(0, snapOffset(readSigned(stroke, 0, LENGTH)), {
      x: readSigned(stroke, LENGTH, SPEED),
      y: readSigned(stroke, LENGTH + SPEED, SPEED),
    }),
  );
  return {
    id: String(index + 1),
    grade: Number(grade),
    themes: slices(themes, 1).flatMap((digit) => PUZZLE_THEMES[parseInt(digit, BASE)] ?? []),
    goal: readGoal(goal),
    pieces,
    solution,
  };
}

/** Reads the project's own set, which its tests replay. It is no reader of files from outside. */
export function readPuzzles(text: string): Puzzle[] {
  return text.split(/\s+/).filter(Boolean).map(readPuzzle);
}

/** The nearest stroke that a set can hold. */
export function roundedStrike({ x, vx, vy }: Strike): Strike {
  // Towards the middle, so as not to step over the end of the striker's reach.
  return strikeFrom(0, snapOffset(Math.trunc(x) + 0), {
    x: Math.round(vx) + 0,
    y: Math.round(vy) + 0,
  });
}
