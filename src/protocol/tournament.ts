// The shapes of a tournament's setup and moves. The engine judges their values, in plain words.
import {
  CONFIRMATIONS,
  MAX_ENTRANTS,
  MAX_ROUNDS,
  type OrganiserMove,
  TOURNAMENT_FORMATS,
  type TournamentSetup,
} from "../tournament/index.ts";
import { carromSetupSchema, listOf } from "./carrom.ts";
import { wholeNumber, z } from "./zod.ts";

const index = wholeNumber(0);
const text = z.string().check(z.maxLength(4000));
const team = listOf(text, 4);
const scores = z.tuple([z.number(), z.number()]);
const absent = z.literal([0, 1, "both"]);
const twoEntrants = z.tuple([index, index]);

const importedMatch = z.strictObject({
  sides: z.tuple([index, z.nullable(index)]),
  scores: z.optional(scores),
  forfeit: z.optional(absent),
});

export const tournamentSetupSchema: z.ZodMiniType<TournamentSetup> = z.strictObject({
  title: text,
  // Room above the limit, so that the engine refuses a long list in its own words.
  entrants: listOf(team, 4 * MAX_ENTRANTS),
  format: z.enum(TOURNAMENT_FORMATS),
  rounds: z.number(),
  final: z.boolean(),
  game: carromSetupSchema,
  clock: z.nullable(z.strictObject({ minutes: z.number(), warningMinutes: z.number() })),
  seed: z.nullable(index),
  imported: z.optional(listOf(listOf(importedMatch, MAX_ENTRANTS), MAX_ROUNDS)),
});

const any = z.strictObject({ confirmed: z.optional(listOf(z.enum(CONFIRMATIONS), 16)) });
const wait = z.optional(z.boolean());

/** The moves that an organiser may send. A result from the screen is the host's alone. */
export const organiserMoveSchema: z.ZodMiniType<OrganiserMove> = z.discriminatedUnion("type", [
  z.extend(any, { type: z.enum(["pair-round", "unpair-round"]), round: index }),
  z.extend(any, { type: z.literal("pair-final"), finalists: z.optional(twoEntrants) }),
  z.extend(any, { type: z.literal("score"), match: index, scores }),
  z.extend(any, { type: z.literal("forfeit"), match: index, absent }),
  z.extend(any, { type: z.literal("clear-score"), match: index }),
  z.extend(any, { type: z.literal("swap"), match: index, entrants: twoEntrants }),
  z.extend(any, { type: z.literal("set-board"), match: index, board: z.number() }),
  z.extend(any, { type: z.literal("enter"), names: team, wait }),
  z.extend(any, { type: z.literal("come-back"), entrant: index, wait }),
  z.extend(any, { type: z.enum(["withdraw", "remove"]), entrant: index }),
  z.extend(any, { type: z.literal("rename"), entrant: index, names: team }),
  z.extend(any, { type: z.literal("retitle"), title: text }),
  z.extend(any, { type: z.literal("set-rounds"), rounds: z.number() }),
  z.extend(any, { type: z.literal("end") }),
  z.extend(any, { type: z.literal("undo-step"), step: index }),
]);
