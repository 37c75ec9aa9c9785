// How each entry changes a tournament.
import type { Entry, Step } from "../core/index.ts";
import { swapped, verdictOf, type VerdictMove } from "./attempt.ts";
import type { MoveOfType, TournamentEvent, TournamentMove, TournamentOutcome } from "./moves.ts";
import { patchBack, patched } from "./patch.ts";
import {
  awaitsScore,
  entrantName,
  findMatch,
  isBye,
  isRoundInPlay,
  latestMatchOf,
  namesIn,
} from "./queries.ts";
import { remove } from "./remove.ts";
import type {
  Entrant,
  EntrantId,
  Pairing,
  Proceedings,
  TournamentMatch,
  TournamentSetup,
  TournamentState,
} from "./state.ts";
import { withStep } from "./undo-steps.ts";

type Changed = readonly [TournamentState, TournamentEvent];
type Matches = readonly TournamentMatch[];

function withRound(
  state: TournamentState,
  pairings: readonly (Pairing & Partial<Pick<TournamentMatch, "verdict">>)[],
  isFinal: boolean,
): TournamentState {
  let boards = 0;
  const matches = pairings.map((pairing, at) => ({
    id: state.nextId + at,
    board: pairing.sides[1] === null ? null : ++boards,
    verdict: null,
    ...pairing,
  }));
  const rounds = [...state.rounds, { isFinal, matches }];
  return { ...state, rounds, nextId: state.nextId + matches.length };
}

export function start(setup: TournamentSetup): TournamentState {
  const { title, format, seed, entrants, imported = [] } = setup;
  let state: TournamentState = {
    title,
    entrants: entrants.map((names) => ({ names, withdrawn: false })),
    rounds: [],
    plannedRounds: setup.rounds,
    ended: false,
    format,
    hasFinal: setup.final && format !== "knockout",
    teamSize: setup.game.players === 4 ? 2 : 1,
    seed,
    drawn: entrants.length,
    nextId: 1,
    steps: [],
  };
  for (const matches of imported) {
    const played = matches.map(({ sides, scores, forfeit }) => {
      const verdict = scores ? { scores } : forfeit === undefined ? null : { forfeit };
      return { sides, verdict: sides[1] === null ? null : verdict };
    });
    state = withRound(state, played, false);
  }
  return state;
}

function withMatches(
  state: TournamentState,
  change: (matches: Matches) => Matches,
  round = state.rounds.length,
): TournamentState {
  const { isFinal, matches } = state.rounds[round - 1]!;
  return { ...state, rounds: state.rounds.with(round - 1, { isFinal, matches: change(matches) }) };
}

function withMatch(
  state: TournamentState,
  id: number,
  to: Partial<TournamentMatch>,
): TournamentState {
  const { match, round } = findMatch(state, id)!;
  return withMatches(state, (all) => all.with(all.indexOf(match), { ...match, ...to }), round);
}

function withEntrant(state: TournamentState, id: EntrantId, to: Partial<Entrant>): TournamentState {
  return { ...state, entrants: state.entrants.with(id, { ...state.entrants[id]!, ...to }) };
}

function decide(state: TournamentState, move: VerdictMove): Changed {
  const verdict = verdictOf(move);
  const names = namesIn(state, findMatch(state, move.match)!.match);
  const event: TournamentEvent = verdict
    ? { type: "decided", names, verdict }
    : { type: "cleared", names };
  return [withMatch(state, move.match, { verdict }), event];
}

function swap(before: TournamentState, { entrants }: MoveOfType<"swap">): Changed {
  let state = before;
  for (const match of entrants.flatMap((id) => latestMatchOf(before, id) ?? [])) {
    const changed = { id: state.nextId, sides: swapped(match.sides, entrants) };
    state = { ...withMatch(state, match.id, changed), nextId: state.nextId + 1 };
  }
  const names = [entrantName(state, entrants[0]), entrantName(state, entrants[1])] as const;
  return [state, { type: "swapped", names }];
}

function setBoard(state: TournamentState, { match: id, board }: MoveOfType<"set-board">): Changed {
  const { match } = findMatch(state, id)!;
  const there = state.rounds.at(-1)!.matches.find((each) => each.board === board);
  const cleared = there ? withMatch(state, there.id, { board: match.board }) : state;
  const names = namesIn(state, match);
  return [withMatch(cleared, id, { board }), { type: "board-set", names, board }];
}

function firstFreeBoard(matches: Matches): number {
  const taken = new Set(matches.map(({ board }) => board));
  let board = 1;
  while (taken.has(board)) board += 1;
  return board;
}

/** The new match takes the place of the opponent's bye, if they had one. */
function arrive(
  state: TournamentState,
  type: "entered" | "came-back",
  id: EntrantId,
  opponent: EntrantId | undefined,
): Changed {
  const name = entrantName(state, id);
  if (opponent === undefined) return [state, { type, name }];
  const bye = latestMatchOf(state, opponent);
  const board = firstFreeBoard(state.rounds.at(-1)!.matches);
  const match = { id: state.nextId, board, verdict: null, sides: [opponent, id] } as const;
  const seated = bye
    ? withMatch(state, bye.id, match)
    : withMatches(state, (matches) => [...matches, match]);
  const event = { type, name, opponent: entrantName(state, opponent) };
  return [{ ...seated, nextId: state.nextId + 1 }, event];
}

/** Their match in play is forfeited. They lose a bye in it too, unless it is a place in a bracket. */
function withdraw(before: TournamentState, id: EntrantId): TournamentState {
  const state = withEntrant(before, id, { withdrawn: true });
  const match = latestMatchOf(state, id);
  if (match && awaitsScore(match)) {
    return withMatch(state, match.id, { verdict: { forfeit: match.sides[0] === id ? 0 : 1 } });
  }
  const losesBye = match && isBye(match) && isRoundInPlay(state) && state.format !== "knockout";
  return losesBye ? withMatches(state, (all) => all.filter((each) => each !== match)) : state;
}

function change(
  state: TournamentState,
  move: Exclude<TournamentMove, { type: "undo-step" }>,
  { pairings, opponent, names, title }: TournamentOutcome,
): Changed {
  const round = state.rounds.length;
  switch (move.type) {
    case "pair-round":
    case "pair-final": {
      const isFinal = move.type === "pair-final";
      return [withRound(state, pairings!, isFinal), { type: "paired", round: round + 1, isFinal }];
    }
    case "unpair-round": {
      const event = { type: "unpaired", round, isFinal: state.rounds.at(-1)!.isFinal } as const;
      return [{ ...state, rounds: state.rounds.slice(0, -1) }, event];
    }
    case "score":
    case "forfeit":
    case "clear-score":
    case "screen-result":
      return decide(state, move);
    case "swap":
      return swap(state, move);
    case "set-board":
      return setBoard(state, move);
    case "enter": {
      const entrants = [...state.entrants, { names: names!, withdrawn: false }];
      return arrive({ ...state, entrants }, "entered", entrants.length - 1, opponent);
    }
    case "come-back": {
      const back = withEntrant(state, move.entrant, { withdrawn: false });
      return arrive(back, "came-back", move.entrant, opponent);
    }
    case "withdraw": {
      const name = entrantName(state, move.entrant);
      return [withdraw(state, move.entrant), { type: "withdrew", name }];
    }
    case "remove":
      return remove(state, move.entrant, opponent);
    case "rename": {
      const renamed = withEntrant(state, move.entrant, { names: names! });
      const both = [entrantName(state, move.entrant), entrantName(renamed, move.entrant)] as const;
      return [renamed, { type: "renamed", names: both }];
    }
    case "retitle":
      return [{ ...state, title: title! }, { type: "retitled" }];
    case "set-rounds":
      return [
        { ...state, plannedRounds: move.rounds },
        { type: "rounds-set", rounds: move.rounds },
      ];
    case "end":
      return [{ ...state, ended: true }, { type: "ended" }];
  }
}

export function proceedingsOf(state: TournamentState): Proceedings {
  const { title, entrants, rounds, plannedRounds, ended } = state;
  return { title, entrants, rounds, plannedRounds, ended };
}

export function apply(
  before: TournamentState,
  { move, outcome }: Entry<TournamentMove, TournamentOutcome>,
): Step<TournamentState, TournamentEvent> {
  if (move.type === "undo-step") {
    const { patch, event } = before.steps.at(-1)!;
    const state = { ...patched(before, patch), steps: before.steps.slice(0, -1) };
    return { state, events: [{ type: "undone", event }] };
  }
  const [after, event] = change(before, move, outcome);
  const patch = patchBack(proceedingsOf(before), proceedingsOf(after));
  const steps = withStep(before.steps, { id: after.nextId, event, patch });
  return { state: { ...after, steps, nextId: after.nextId + 1 }, events: [event] };
}
