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
import { wholeNumber, z } from "./zod.ts";

export const ALL_PIECES = 2 * COINS_OF_A_COLOUR + 1;

const within = (limit: number): z.ZodMiniNumber => z.number().check(z.gte(-limit), z.lte(limit));
const perSide = <Value>(value: z.ZodMiniType<Value>): z.ZodMiniType<PerSide<Value>> =>
  z.pipe(
    listOf(value, 3),
    z.custom<PerSide<Value>>(
      (list) => Array.isArray(list) && list.length >= 2,
      "Too short: expected one item for each side",
    ),
  );

/** Checks the length first, so that a huge list is refused before its items are read. */
export function listOf<Item>(
  item: z.ZodMiniType<Item>,
  most: number,
): z.ZodMiniType<readonly Item[]> {
  const isShort = (value: unknown): boolean => !Array.isArray(value) || value.length <= most;
  const message = `Too long: expected at most ${most} items`;
  return z.pipe(z.unknown().check(z.refine(isShort, { message, abort: true })), z.array(item));
}

export const seatSchema = wholeNumber(0, 3);

// V8 gives all objects that start with the same keys one hidden class. A single `{ x: schema }`
// would make it box the numbers of every `{ x, y }` in a program that imports us. An object with
// no prototype is a dictionary, and shares nothing. Spread it after another key, or inside z.lazy.
export const pointShape: Record<"x" | "y", z.ZodMiniNumber> = Object.create(null);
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
  breaker: z.optional(seatSchema),
  seat: z.optional(seatSchema),
  trays: z.optional(perSide(z.strictObject({ white: coinCount, black: coinCount }))),
  queen: z.optional(
    z.discriminatedUnion("status", [
      z.strictObject({ status: z.enum(["on-board", "absent"]) }),
      z.strictObject({
        status: z.enum(["awaiting-cover", "covered"]),
        side: z.literal([0, 1, 2]),
        pocket: z.optional(z.literal([0, 1, 2, 3])),
      }),
    ]),
  ),
  hasRight: z.optional(perSide(z.boolean())),
  owed: z.optional(perSide(wholeNumber(0, 999))),
  breakTries: z.optional(z.nullable(wholeNumber(1, 3))),
  scores: z.optional(perSide(wholeNumber(0, 99))),
}) satisfies z.ZodMiniType<Position>;

const rulesSchema = z.strictObject({
  scoring: z.enum(["own-colour", "any-colour"]),
  queen: z.boolean(),
  backShotsAllowed: z.boolean(),
  duesByHand: z.boolean(),
  gamePoints: wholeNumber(1, 99),
  gameBoards: wholeNumber(1, 16),
  games: z.literal([1, 3]),
  clock: z.nullable(wholeNumber(1, 600)),
  stallTurns: wholeNumber(2, 999),
  coins: z.optional(wholeNumber(2, COINS_OF_A_COLOUR)),
  forgiving: z.optional(z.boolean()),
  queenPoints: z.optional(wholeNumber(1, 9)),
  queenCountsBelow: z.optional(wholeNumber(1, 99)),
  minutes: z.optional(wholeNumber(1, 240)),
  noDirectHit: z.optional(z.boolean()),
  cover: z.optional(z.enum(["same-pocket", "other-pocket"])),
  basedOn: z.optional(z.enum(["family", "tournament"])),
}) satisfies z.ZodMiniType<Rules>;

const handicapSchema = z.strictObject({
  fewerCoins: z.optional(coinCount),
  longGuide: z.optional(z.boolean()),
  secondTry: z.optional(z.boolean()),
});

/** Room for stray spaces. `checkSetup` has the limit of the tidied name. */
const houseNameSchema = z.string().check(z.maxLength(1000), z.overwrite(tidyHouseName));

export const carromSetupSchema: z.ZodMiniType<CarromSetup> = z
  .strictObject({
    rules: rulesSchema,
    players: z.literal([2, 3, 4]),
    breaker: z.union([seatSchema, z.literal("toss")]),
    hints: z.boolean(),
    guides: listOf(z.boolean(), 4),
    practice: z.boolean(),
    position: z.optional(positionSchema),
    handicaps: z.optional(listOf(handicapSchema, 4)),
    houseName: z.optional(houseNameSchema),
  })
  .check(
    z.superRefine((setup, context) => {
      const checked = checkSetup(setup);
      if (checked.ok) return;
      const { error } = checked;
      context.addIssue({
        code: "custom",
        message: error.message,
        params: { cause: causeOf(error) },
      });
    }),
  );

/** Room above the hardest stroke, so that the rules can refuse a fast one in their own words. */
const velocity = within(2 * PHYSICS.maxSpeed);

/** The moves that a client may send. Calling time and an undo are the host's alone. */
export const carromMoveSchema: z.ZodMiniType<PlayerMove> = z.discriminatedUnion("type", [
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
