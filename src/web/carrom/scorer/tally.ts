// What the score sheet stores, and each change that a tap makes to it.
import {
  COINS_OF_A_COLOUR,
  forSide,
  realMatch,
  type Rules,
  type Side,
} from "../../../carrom/index.ts";
import { shortened } from "../../../core/index.ts";
import { wholeNumber, z } from "../../../protocol/zod.ts";

export type SideNames = readonly [string, string];

const HEADING_LETTERS = 14;

export function nameInHeading(names: SideNames, side: Side): string {
  return shortened(forSide(names, side), HEADING_LETTERS);
}

const side = z.literal([0, 1, 2]).check(z.refine((it) => it < 2));
const boardSchema = z.object({
  winner: side,
  coins: wholeNumber(0, COINS_OF_A_COLOUR),
  queen: z.nullable(side),
  striker: z.optional(z.boolean()),
});
const { coins, queen } = boardSchema.shape;

/** Stored, so only add optional fields. */
export const tallySchema = z.object({
  /** Who broke the first board. */
  opener: side,
  boards: z.array(boardSchema),
  /** Boards that were taken back, the latest last. They can be put back until another is added. */
  undone: z.array(boardSchema),
  /** The board that is being tapped in. */
  pending: z.nullable(
    z.object({ ...boardSchema.shape, coins: z.optional(coins), queen: z.optional(queen) }),
  ),
});

export type Tally = z.infer<typeof tallySchema>;
export type PendingBoard = NonNullable<Tally["pending"]>;

export function newTally(opener: Side = 0): Tally {
  return { opener, boards: [], undone: [], pending: null };
}

export function withBoard(tally: Tally, board: Tally["boards"][number]): Tally {
  return { ...tally, boards: [...tally.boards, board], undone: [], pending: null };
}

export function withUndo({ boards, undone, ...tally }: Tally): Tally {
  return { ...tally, boards: boards.slice(0, -1), undone: [...undone, ...boards.slice(-1)] };
}

export function withRedo({ boards, undone, ...tally }: Tally): Tally {
  return { ...tally, boards: [...boards, ...undone.slice(-1)], undone: undone.slice(0, -1) };
}

/** Whether, under other rules, every board would still count, and in the game that it is in now. */
export function keepsBoards({ opener, boards }: Tally, from: Rules, to: Rules): boolean {
  const lengths = (rules: Rules): string => {
    const { earlierGames, game } = realMatch(rules, opener, boards).match;
    return [...earlierGames, game].map((each) => each.boards.length).join();
  };
  return lengths(from) === lengths(to);
}
