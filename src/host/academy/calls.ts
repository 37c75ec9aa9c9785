// Lessons, puzzles and ratings. Each handler is loaded when wanted, so that a host in a page starts
// without them.
import { z } from "zod";
import { attemptSchema } from "../../protocol/attempts.ts";
import { defineCall, id } from "../define-call.ts";

export const academyCalls = {
  /** A null `playerId` stands for all in the household who have given no name. */
  progress: defineCall({
    schema: z.strictObject({ playerId: id.nullable() }),
    repeatable: true,
    handle: async (caller, { playerId }) =>
      (await import("./attempts.ts")).readProgress(caller, playerId),
  }),

  /** The page makes the `id`, so that a resend counts once. It answers with the new progress. */
  recordAttempt: defineCall({
    schema: z.strictObject({ id, playerId: id.nullable(), attempt: attemptSchema }),
    repeatable: true,
    handle: async (caller, made) => (await import("./attempts.ts")).recordAttempt(caller, made),
  }),

  /** Gives a player the attempts that were made under no name. */
  adoptAttempts: defineCall({
    schema: z.strictObject({ playerId: id }),
    repeatable: true,
    handle: async (caller, { playerId }) =>
      (await import("./attempts.ts")).adoptAttempts(caller, playerId),
  }),

  playerRecord: defineCall({
    schema: z.strictObject({ playerId: id }),
    repeatable: true,
    handle: async (caller, { playerId }) =>
      (await import("./player-record.ts")).readPlayerRecord(caller, playerId),
  }),

  /** Counts a few of the games that a player's record lacks, and says how many are left. */
  countGames: defineCall({
    schema: z.strictObject({ playerId: id }),
    repeatable: true,
    handle: async (caller, { playerId }) =>
      (await import("./player-record.ts")).countGames(caller, playerId),
  }),
};
