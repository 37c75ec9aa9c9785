// A lesson's position: the pieces, what is asked, and a stroke that does it. White sits at the south.
import { type CoinColour, flower, type Pocket, type Strike, strikeFrom } from "../board.ts";
import { carrom, type CarromState, rulesFor, setupFor } from "../rules/index.ts";

/** How a coin is to be potted. */
export type PotWay =
  /** The striker goes straight to the coin, and the coin straight to the pocket… */
  | "direct"
  /** …by a full hit, or a thin one… */
  | "straight"
  | "cut"
  /** …and the striker stops short of any frame… */
  | "gentle"
  /** …or is sent towards the player's own frame. */
  | "backwards"
  /** The striker comes off a frame, or off another coin. */
  | "rebound"
  | "glance"
  /** The coin comes off one frame. */
  | "double"
  /** Another coin is driven into it. */
  | "cannon";

export type LessonGoal =
  /** The first piece goes into the pocket, in that way. */
  | { readonly kind: "pot"; readonly way: PotWay; readonly pocket: Pocket }
  /** The queen goes in and is covered. She is the first piece, and her cover the second; the pockets are only suggested. */
  | { readonly kind: "cover"; readonly pockets: readonly [queen: Pocket, cover: Pocket] }
  /** So many whites leave the outer circle, and the striker stays up. */
  | { readonly kind: "scatter"; readonly whites: number }
  /** The first piece, a black, stops in `SAFE_ZONE`. */
  | { readonly kind: "hide" };

/** Millimetres to the right of the middle; degrees to the left of straight ahead; and mm/s. */
export type ModelStroke = readonly [offset: number, degrees: number, speed: number];

export interface LessonPosition {
  readonly pieces: readonly (readonly [CoinColour, x: number, y: number])[] | "flower";
  readonly goal: LessonGoal;
  readonly model: readonly [ModelStroke, ...ModelStroke[]];
}

export function modelStrike([offset, degrees, speed]: ModelStroke): Strike {
  const angle = (degrees * Math.PI) / 180;
  return strikeFrom(0, offset, { x: 0 - speed * Math.sin(angle), y: speed * Math.cos(angle) });
}

/** The Family rules, in which a back shot is a foul, except in the lesson that teaches one. */
export function lessonStart({ pieces: places, goal }: LessonPosition): CarromState {
  const pieces =
    places === "flower" ? flower() : places.map(([colour, x, y]) => ({ colour, x, y }));
  const rules = rulesFor("family", { backShots: goal.kind === "pot" && goal.way === "backwards" });
  return carrom.start(setupFor("family", { rules, practice: true, position: { pieces } }));
}
