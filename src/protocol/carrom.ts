import { z } from "zod";
import {
  BOARD,
  checkSetup,
  COINS_OF_A_COLOUR,
  PHYSICS,
  type CarromSetup,
  type PerSide,
  type PlayerMove,
  type Position,
  type Rules,
  tidyHouseName,
} from "../carrom/index.ts";
import { causeOf } from "./damage.ts";

export const ALL_PIECES = 2 * COINS_OF_A_COLOUR + 1;

const wholeNumber = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
const within = (limit: number): z.ZodNumber => z.number().min(-limit).max(limit);
const perSide = <Value>(value: z.ZodType<Value>): z.ZodType<PerSide<Value>> =>
  listOf(value, 3).pipe(
    z.custom<PerSide<Value>>(
      (list) => Array.isArray(list) && list.length >= 2,
      "Too short: expected one item for each side",
    ),
  );

/** Checks the length first, so that a huge list is refused before its items are read. */
export function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<readonly Item[]> {
  const isShort = (value: unknown): boolean => !Array.isArray(value) || value.length <= most;
  return z
    .unknown()
    .refine(isShort, { message: `Too long: expected at most ${most} items`, abort: true })
    .pipe(z.array(item));
}

export const seatSchema = wholeNumber(0, 3);

// V8 gives all objects that start with the same keys one hidden class. A single `{ x: schema }`
// would make it box the numbers of every `{ x, y }` in a program that imports us. An object with
// no prototype is a dictionary, and shares nothing. Spread it after another key, or inside z.lazy.
export const pointShape: Record<"x" | "y", z.ZodNumber> = Object.create(null);
pointShape.x = within(BOARD.half);
pointShape.y = within(BOARD.half);

export const coinSchema = z.strictObject({
  colour: z.enum(["white", "black", "queen"]),
  ...pointShape,
});
export const piecesSchema = listOf(coinSchema, ALL_PIECES);

const coinCount = wholeNumber(0, COINS_OF_A_COLOUR);

const positionSchema = z.strictObject({
  pieces: piecesSchema,
  breaker: seatSchema.optional(),
  seat: seatSchema.optional(),
  trays: perSide(z.strictObject({ white: coinCount, black: coinCount })).optional(),
  queen: z
    .discriminatedUnion("status", [
      z.strictObject({ status: z.enum(["on-board", "absent"]) }),
      z.strictObject({
        status: z.enum(["awaiting-cover", "covered"]),
        side: z.literal([0, 1, 2]),
        pocket: z.literal([0, 1, 2, 3]).optional(),
      }),
    ])
    .optional(),
  hasRight: perSide(z.boolean()).optional(),
  owed: perSide(wholeNumber(0, 999)).optional(),
  breakTries: wholeNumber(1, 3).nullable().optional(),
  scores: perSide(wholeNumber(0, 99)).optional(),
}) satisfies z.ZodType<Position>;

const rulesSchema = z.strictObject({
  scoring: z.enum(["own-colour", "any-colour"]),
  queen: z.boolean(),
  backShotsAllowed: z.boolean(),
  duesByHand: z.boolean(),
  gamePoints: wholeNumber(1, 99),
  gameBoards: wholeNumber(1, 16),
  games: z.literal([1, 3]),
  clock: wholeNumber(1, 600).nullable(),
  stallTurns: wholeNumber(2, 999),
  coins: wholeNumber(2, COINS_OF_A_COLOUR).optional(),
  forgiving: z.boolean().optional(),
  queenPoints: wholeNumber(1, 9).optional(),
  queenCountsBelow: wholeNumber(1, 99).optional(),
  minutes: wholeNumber(1, 240).optional(),
  noDirectHit: z.boolean().optional(),
  cover: z.enum(["same-pocket", "other-pocket"]).optional(),
  basedOn: z.enum(["family", "tournament"]).optional(),
}) satisfies z.ZodType<Rules>;

const handicapSchema = z.strictObject({
  fewerCoins: coinCount.optional(),
  longGuide: z.boolean().optional(),
  secondTry: z.boolean().optional(),
});

/** Room for stray spaces. `checkSetup` has the limit of the tidied name. */
const houseNameSchema = z.string().max(1000).overwrite(tidyHouseName);

export const carromSetupSchema: z.ZodType<CarromSetup> = z
  .strictObject({
    rules: rulesSchema,
    players: z.literal([2, 3, 4]),
    breaker: z.union([seatSchema, z.literal("toss")]),
    hints: z.boolean(),
    guides: listOf(z.boolean(), 4),
    practice: z.boolean(),
    position: positionSchema.optional(),
    handicaps: listOf(handicapSchema, 4).optional(),
    houseName: houseNameSchema.optional(),
  })
  .superRefine((setup, context) => {
    const checked = checkSetup(setup);
    if (checked.ok) return;
    const { error } = checked;
    context.addIssue({ code: "custom", message: error.message, params: { cause: causeOf(error) } });
  });

/** Room above the hardest stroke, so that the rules can refuse a fast one in their own words. */
const velocity = within(2 * PHYSICS.maxSpeed);

/** The moves that a client may send. Calling time and an undo are the host's alone. */
export const carromMoveSchema: z.ZodType<PlayerMove> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["rack", "replay", "concede", "abandon"]) }),
  z.strictObject({ type: z.literal("turn-flower"), angle: within(2 * Math.PI) }),
  z.strictObject({
    type: z.literal("strike"),
    strike: z.lazy(() => z.strictObject({ ...pointShape, vx: velocity, vy: velocity })),
  }),
  z.strictObject({ type: z.literal("place"), ...pointShape }),
  z.strictObject({ type: z.literal("guide"), on: z.boolean() }),
  z.strictObject({ type: z.literal("arrange"), position: positionSchema }),
]);
