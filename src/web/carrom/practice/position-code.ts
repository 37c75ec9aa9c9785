// A practice position as a piece of text that fits in a link.
import {
  type CarromSetup,
  checkPosition,
  type Coin,
  type Position,
  type Strike,
} from "../../../carrom/index.ts";
import { ok, type Result } from "../../../core/index.ts";
import {
  ALL_PIECES,
  carromMoveSchema,
  carromSetupSchema,
  listOf,
} from "../../../protocol/carrom.ts";
import { z } from "../../../protocol/zod.ts";
import { refuseWith } from "../../../words/index.ts";

export interface PracticeSetup extends CarromSetup {
  readonly position: Position;
}

/** A position, and perhaps a stroke to play from it. */
export interface Exercise {
  readonly setup: PracticeSetup;
  readonly strike?: Strike;
}

const VERSION = 1;
/** In characters. The fullest position takes about half of it. */
const LONGEST = 4000;

const codeSchema = z.object({
  setup: z.looseObject({ position: z.looseObject({}) }),
  pieces: listOf(z.tuple([z.string(), z.number(), z.number()]), ALL_PIECES),
  strike: z.optional(z.unknown()),
});

/** The same game for one person alone: no clock, nobody to place dues, and hints allowed. */
export function practiceSetup(setup: CarromSetup, position: Position): PracticeSetup {
  const { minutes: _minutes, ...timeless } = setup.rules;
  const { houseName: _name, ...nameless } = setup;
  const rules = { ...timeless, clock: null, duesByHand: false };
  return { ...nameless, rules, practice: true, hints: true, position };
}

export function encodeExercise({ setup, strike }: Exercise): string {
  const { pieces, ...position } = setup.position;
  const packed = pieces.map(({ colour, x, y }) => [colour, x, y]);
  const json = JSON.stringify({ setup: { ...setup, position }, pieces: packed, strike });
  return `${VERSION}.${btoa(json).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Shortens a link by rounding to 0.01 mm, unless pieces that touch would then overlap. */
export function linkTo({ setup, strike }: Exercise): string {
  const round = (length: number): number => Math.round(length * 100) / 100;
  const pieces = setup.position.pieces.map(({ colour, x, y }): Coin => ({
    colour,
    x: round(x),
    y: round(y),
  }));
  const position = { ...setup.position, pieces };
  const shared = checkPosition(setup, position).ok ? { ...setup, position } : setup;
  return `/carrom/practice#${encodeExercise({ setup: shared, strike })}`;
}

function unpack(text: string): unknown {
  try {
    return JSON.parse(atob(text.replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    return undefined;
  }
}

export function decodeExercise(code: string): Result<Exercise> {
  const damaged = refuseWith("bad-link", "practice-link-damaged");
  if (code.length > LONGEST) return refuseWith("too-large", "practice-link-long");
  // A link that ends a sentence is often copied with the full stop or the bracket.
  const [, version, body = ""] = /^(\d+)\.([\w-]+)/.exec(code) ?? [];
  if (Number(version) > VERSION) return refuseWith("too-new", "practice-link-new");
  const { data } = codeSchema.safeParse(unpack(body));
  if (!data) return damaged;
  const pieces = data.pieces.map(([colour, x, y]) => ({ colour, x, y }));
  const position = { ...data.setup.position, pieces };
  const { data: setup } = carromSetupSchema.safeParse({ ...data.setup, practice: true, position });
  if (!setup?.position) return damaged;
  const { data: move } = carromMoveSchema.safeParse({ type: "strike", strike: data.strike });
  const strike = move?.type === "strike" ? move.strike : undefined;
  return ok({ setup: practiceSetup(setup, setup.position), strike });
}
