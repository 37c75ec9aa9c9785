// What a call is made of, and the pieces that calls' schemas share.
import { z } from "zod";
import { LEVELS } from "../carrom/index.ts";
import type { Result } from "../core/index.ts";
import type { Caller } from "./context.ts";

export interface CallDefinition<Argument, Value> {
  /** Checks an argument that came over a socket. */
  readonly schema: z.ZodType<Argument>;
  /** Making the call twice does no harm, so it is sent again when its answer is lost. */
  readonly repeatable: boolean;
  handle(caller: Caller, argument: Argument): Promise<Result<Value>>;
}

/** Infers a call's argument from its schema, and its answer from its handler. */
export function defineCall<Argument, Value>(
  call: CallDefinition<Argument, Value>,
): CallDefinition<Argument, Value> {
  return call;
}

export const id = z.string().regex(/^[\w-]{1,64}$/);
export const count = z.int().min(0).max(1_000_000_000);
export const seatNumber = z.int().min(0).max(7);
export const atTable = z.strictObject({ tableId: id });
export const atSeat = atTable.extend({ seat: seatNumber });
export const vacantSeats = [
  z.strictObject({ kind: z.literal("computer"), level: z.enum(LEVELS) }),
  z.strictObject({ kind: z.literal("open") }),
] as const;
