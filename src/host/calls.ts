// Everything that can be asked of the host.
import { ok, printable, quoted, refuse, type Result } from "../core/index.ts";
import { academyCalls } from "./academy/calls.ts";
import type { CallArgument, CallName } from "./api/connection.ts";
import { carromCalls } from "./carrom/calls.ts";
import { pastGameCalls } from "./carrom/past-games.ts";
import { crapsCalls } from "./craps/calls.ts";
import { playerCalls } from "./players.ts";
import { presenceCalls } from "./presence/calls.ts";
import { moveCalls } from "./tables/moves.ts";
import { seatCalls } from "./tables/seats.ts";
import { noTable } from "./tables/unit-of-work.ts";
import { tournamentCalls } from "./tournament/calls.ts";

export const CALLS = {
  ...playerCalls,
  ...moveCalls,
  ...seatCalls,
  ...presenceCalls,
  ...carromCalls,
  ...pastGameCalls,
  ...crapsCalls,
  ...academyCalls,
  ...tournamentCalls,
};

/** A remote connection is told these, since it can't import the calls themselves. */
export const UNREPEATABLE_CALLS = Object.entries(CALLS).flatMap(([name, { repeatable }]) =>
  repeatable ? [] : [name],
);

export interface ParsedCall {
  readonly name: CallName;
  readonly argument: CallArgument<CallName>;
}

function isCallName(name: unknown): name is CallName {
  return typeof name === "string" && Object.hasOwn(CALLS, name);
}

/** Checks a call that came from outside, before the host sees it. */
export function parseCall(name: unknown, argument: unknown): Result<ParsedCall> {
  if (!isCallName(name)) {
    const shown = quoted(typeof name === "string" ? name : "");
    return refuse("bad-message", `There is no call ${shown}.`);
  }
  const parsed = CALLS[name].schema.safeParse(argument);
  if (parsed.success) return ok({ name, argument: parsed.data });
  const [{ path, message } = { path: [], message: "" }] = parsed.error.issues;
  if (path[0] === "tableId") return noTable();
  const cause = `${[name, ...path].join(".")}: ${message}`.slice(0, 200);
  return refuse("bad-message", `Parlour can't read that request (${printable(cause)}).`);
}
