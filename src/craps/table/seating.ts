import { refuse, type Refused, type Seat } from "../../core/index.ts";
import { isLocked, onTable } from "../betting/bet.ts";
import { checkAmount, refuseLocked } from "../betting/limits.ts";
import { STARTING_MONEY } from "../money.ts";
import { OPENING_PUCK } from "../table-rules.ts";
import {
  type CrapsEvent,
  type CrapsState,
  MAX_SEATS,
  type CrapsPlayer,
  playerAt,
  type CrapsStep,
  withPlayer,
  worthOf,
} from "./state.ts";

const NO_BETS = { bets: [], ready: false, undo: [], previous: [] };

/** Why a player can't take a seat with this rack, if they can't. */
export function checkSit(state: CrapsState, seat: Seat, rack: number): Refused | undefined {
  if (!Number.isInteger(seat) || seat < 0 || seat >= MAX_SEATS) {
    return refuse("no-such-seat", `A table has ${MAX_SEATS} seats.`);
  }
  if (playerAt(state, seat)) return refuse("seat-taken", "That seat is taken.");
  if (Number.isSafeInteger(rack) && rack >= 0) return undefined;
  return refuse("bad-amount", "A player sits down with a whole number of dollars.");
}

/** Seats a player. The first to sit takes the dice. */
export function sit(state: CrapsState, seat: Seat, rack: number): CrapsStep {
  const players = [...state.players, { seat, rack, granted: rack, ...NO_BETS }];
  players.sort((one, other) => one.seat - other.seat);
  return {
    state: { ...state, players, shooter: state.shooter ?? seat },
    events: [{ type: "sat", seat, total: rack }],
  };
}

/** Gives the dice to the next player round the table, passing over the broke if it can. */
export function passDiceOn(state: CrapsState, from: Seat): CrapsStep {
  const later = state.players.filter(({ seat }) => seat > from);
  const inTurn = [...later, ...state.players.filter(({ seat }) => seat <= from)];
  const next = inTurn.find((player) => worthOf(state, player) > 0) ?? inTurn[0];
  const events: CrapsEvent[] =
    next && next.seat !== from ? [{ type: "new-shooter", seat: next.seat }] : [];
  return { state: { ...state, shooter: next?.seat ?? null }, events };
}

/** Why the dice can't be handed to a seat, if they can't. */
export function checkPassDice(state: CrapsState, seat: Seat): Refused | undefined {
  if (!playerAt(state, seat)) return refuse("not-seated", "Nobody is in that seat.");
  if (seat === state.shooter) return refuse("no-change", "That player has the dice already.");
  return undefined;
}

/** Hands the dice to a seat. The hand goes on, with its point and side bets. */
export function passDiceTo(state: CrapsState, seat: Seat): CrapsStep {
  return { state: { ...state, shooter: seat }, events: [{ type: "new-shooter", seat }] };
}

/** Refuses to let a player leave a bet that has to stay. */
export function checkLeave(state: CrapsState, player: CrapsPlayer): Refused | undefined {
  const locked = player.bets.find((bet) => isLocked(state, bet));
  return locked && refuseLocked(locked);
}

/** Takes a player from the table with their bets. */
export function leave(state: CrapsState, player: CrapsPlayer): CrapsStep {
  const { seat } = player;
  const players = state.players.filter((other) => other !== player);
  const rest = { ...state, ...(players.length === 0 && OPENING_PUCK), players };
  const passed = seat === state.shooter ? passDiceOn(rest, seat) : { state: rest, events: [] };
  const left = { type: "left", seat, total: worthOf(state, player) } as const;
  return { state: passed.state, events: [left, ...passed.events] };
}

/** Swaps the rack for $100 and abandons the bets. A player alone starts a new hand too. */
export function startFresh(state: CrapsState, player: CrapsPlayer): CrapsStep {
  const granted = player.granted + STARTING_MONEY - player.rack;
  const next = withPlayer(state, { seat: player.seat, rack: STARTING_MONEY, granted, ...NO_BETS });
  return {
    state: state.players.length === 1 ? { ...next, ...OPENING_PUCK, lastRoll: null } : next,
    events: [{ type: "fresh", seat: player.seat, abandoned: onTable(state.rules, player.bets) }],
  };
}

/** Why a player can't top up by this much, if they can't. */
export function checkTopUp(state: CrapsState, amount: number): Refused | undefined {
  if (state.rules.layout !== "classic" || state.practice) return checkAmount(amount);
  return refuse("not-offered", "The classic table has no top-ups, but you can take a fresh $100.");
}

/** Adds to the rack, and to what the player has been given. */
export function topUp(state: CrapsState, player: CrapsPlayer, amount: number): CrapsStep {
  const richer = { ...player, rack: player.rack + amount, granted: player.granted + amount };
  const events: CrapsEvent[] = [{ type: "topped-up", seat: player.seat, amount }];
  return { state: withPlayer(state, richer), events };
}

/** Notes whether a player has finished betting for the next roll. */
export function setReady(state: CrapsState, player: CrapsPlayer, ready: boolean): CrapsStep {
  return {
    state: withPlayer(state, { ...player, ready }),
    events: [{ type: "ready", seat: player.seat, ready }],
  };
}
