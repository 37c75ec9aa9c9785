// A tournament is changed with `move`, like any table. These calls do the rest. Their handlers
// are loaded when first wanted, so that a host in a page starts without the engine.
import { z } from "zod";
import { ok } from "../../core/index.ts";
import type { TournamentSetup } from "../../tournament/index.ts";
import { atTable, count, defineCall } from "../define-call.ts";
import { MAX_TOURNAMENT_TEXT, TABLES_PAGE, TOURNAMENT_PART } from "../limits.ts";

const side = z.literal([0, 1]);
const atMatch = atTable.extend({ match: count });
const handlers = (): Promise<typeof import("./handlers.ts")> => import("./handlers.ts");

export const tournamentCalls = {
  /** Pairs the first round, unless rounds were imported. Without a setup, it reads the parts sent. */
  startTournament: defineCall({
    schema: z.strictObject({ setup: z.custom<TournamentSetup>().optional() }),
    repeatable: false,
    handle: async (caller, { setup }) => (await handlers()).start(caller, setup),
  }),

  /** Part of a setup's JSON. The connection keeps it until `startTournament`. */
  sendTournamentPart: defineCall({
    schema: z.strictObject({
      at: count.max(MAX_TOURNAMENT_TEXT - 1),
      text: z.string().max(TOURNAMENT_PART),
    }),
    repeatable: true,
    handle: async (caller, { at, text }) => (await handlers()).keepPart(caller, at, text),
  }),

  /** The household's own, latest first, a page at a time. */
  tournaments: defineCall({
    schema: z.strictObject({ finished: z.boolean(), offset: count.optional() }),
    repeatable: true,
    async handle({ store, household }, query) {
      const page = { member: { household }, game: "tournament", limit: TABLES_PAGE } as const;
      const rows = await store.tables({ ...query, ...page });
      // Home asks this of everyone, and most have none.
      return ok(rows.length === 0 ? [] : await (await handlers()).summariesOf(store, rows));
    },
  }),

  /** For good. Its games in play are stopped, and finished ones stay in their players' histories. */
  deleteTournament: defineCall({
    schema: atTable,
    repeatable: true,
    handle: async (caller, { tableId }) => (await handlers()).remove(caller, tableId),
  }),

  /** Starts, resumes or pauses the clock of a round. `minutes` first sets what is left on it. */
  roundClock: defineCall({
    schema: atTable.extend({ round: count, running: z.boolean(), minutes: z.number().optional() }),
    repeatable: true,
    handle: async (caller, asked) => (await handlers()).setClock(caller, asked),
  }),

  /** A match's game, made once, with the household in the seats of the sides that play `here`. */
  playMatch: defineCall({
    schema: atMatch.extend({ here: z.array(side).max(2) }),
    repeatable: true,
    handle: async (caller, asked) => (await handlers()).playMatch(caller, asked),
  }),

  /** The same game, and a key for `rejoin` into one side's seats. `renew` shuts out all before it. */
  matchKey: defineCall({
    schema: atMatch.extend({ side, renew: z.boolean().optional() }),
    repeatable: true,
    handle: async (caller, asked) => (await handlers()).matchKey(caller, asked),
  }),

  /** Ends a match's game with no result, so that it can be played afresh or on a real board. */
  stopMatch: defineCall({
    schema: atMatch,
    repeatable: true,
    handle: async (caller, asked) => (await handlers()).stopMatch(caller, asked),
  }),
};
