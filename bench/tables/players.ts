// How the benchmark's guests sit down, and what they choose to play.
import {
  carrom,
  edgeOf,
  PHYSICS,
  routineMove,
  seatToMove,
  setupFor,
  strikeFrom,
  strikerAt,
  strikerStretches,
  type CarromState,
} from "../../src/carrom/index.ts";
import { unwrap, type Random, type Seat } from "../../src/core/index.ts";
import { craps, TABLES, type CrapsState } from "../../src/craps/index.ts";
import type {
  Connection,
  EngineOf,
  GameName,
  MoveOf,
  Signal,
  StateOf,
} from "../../src/host/index.ts";

const STAKE = 5;

export interface Players<G extends GameName> {
  readonly game: G;
  readonly engine: EngineOf<G>;
  /** Makes a table with the player in its first seat. */
  start(connection: Connection, playerId: string): Promise<{ tableId: string }>;
  choose(state: StateOf<G>, random: Random): { seat: Seat; move: MoveOf<G> };
  /** What the player on turn shows while making up their mind. */
  aim?(this: void, state: StateOf<G>, random: Random): { seat: Seat; signal: Signal } | undefined;
}

/** A stroke from a free place, forwards, at a third of full power or more. */
function anyStroke({ setup, board }: CarromState, random: Random): MoveOf<"carrom"> {
  const edge = edgeOf(setup, board.seat);
  const stretches = strikerStretches(edge, board.pieces);
  const { from, to } = stretches[random.below(stretches.length)]!;
  const angle = Math.PI * (0.25 + random.fraction() / 2);
  const speed = (PHYSICS.maxSpeed * (1 + 2 * random.fraction())) / 3;
  const velocity = { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
  const offset = from + (to - from) * random.fraction();
  return { type: "strike", strike: strikeFrom(edge, offset, velocity) };
}

export const CARROM_PLAYERS: Players<"carrom"> = {
  game: "carrom",
  engine: carrom,
  async start(connection, playerId) {
    const seats = [{ kind: "person", playerId } as const, { kind: "open" } as const];
    return unwrap(await connection.call("startCarrom", { setup: setupFor("family"), seats }));
  },
  choose: (state, random) => ({
    seat: seatToMove(state) ?? 0,
    move: routineMove(state) ?? anyStroke(state, random),
  }),
  aim({ phase, setup, board: { seat } }, random) {
    if (phase !== "stroke") return undefined;
    const striker = strikerAt(edgeOf(setup, seat), 300 * random.fraction() - 150);
    const pull = { angle: Math.PI * random.fraction(), power: random.fraction() };
    return { seat, signal: { type: "aim", ...striker, ...pull } };
  },
};

/** Before each roll everyone bets, on pass or else the field, and the shooter's friend gets ready. */
function nextAtCraps({
  players,
  shooter,
  point,
}: CrapsState): ReturnType<Players<"craps">["choose"]> {
  const wagers = [{ kind: point === null ? "pass" : "field", amount: STAKE }] as const;
  for (const { seat, rack, bets, ready } of players) {
    const hasBet = bets.some(({ kind }) => kind === wagers[0].kind);
    if (!hasBet && rack >= STAKE) return { seat, move: { type: "bet", wagers } };
    if (!ready && seat !== shooter) return { seat, move: { type: "ready", ready: true } };
  }
  return { seat: shooter ?? 0, move: { type: "roll" } };
}

export const CRAPS_PLAYERS: Players<"craps"> = {
  game: "craps",
  engine: craps,
  start: async (connection, playerId) =>
    unwrap(await connection.call("sitAtCraps", { playerId, rules: TABLES.casino })),
  choose: nextAtCraps,
};
