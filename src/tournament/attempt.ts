// Which moves are allowed.
import { canonicalJson, ok, type Refused, type Result } from "../core/index.ts";
import { refuseWith } from "../words/index.ts";
import { attemptEntrantChange, attemptEntry, noChange } from "./attempt-entrants.ts";
import { describeVerdict } from "./describe.ts";
import { MAX_BOARD_NUMBER } from "./limits.ts";
import type { MoveOfType, TournamentMove, TournamentOutcome } from "./moves.ts";
import { attemptFinal, attemptRound, changedMeanwhile, tournamentOver } from "./progress.ts";
import {
  entrantName,
  finalOf,
  findMatch,
  isActive,
  isBye,
  latestMatchOf,
  meetings,
  namesIn,
  needsWinner,
  winningSide,
} from "./queries.ts";
import { checkRounds, checkScores, checkTitle, isWithin } from "./setup.ts";
import type { EntrantId, Sides, TournamentState, Verdict } from "./state.ts";

export type VerdictMove = MoveOfType<"score" | "forfeit" | "clear-score" | "screen-result">;

export function verdictOf(move: VerdictMove): Verdict | null {
  if (move.type === "score") return { scores: move.scores };
  if (move.type === "forfeit") return { forfeit: move.absent };
  return move.type === "screen-result" ? { ...move.verdict, onScreen: true } : null;
}

function isSameResult(a: Verdict | null, b: Verdict | null): boolean {
  const plain = (verdict: Verdict | null): string => canonicalJson({ ...verdict, onScreen: null });
  return plain(a) === plain(b);
}

function checkVerdict(state: TournamentState, move: VerdictMove): Refused | undefined {
  const found = findMatch(state, move.match);
  if (!found || isBye(found.match)) return changedMeanwhile();
  const { match, round } = found;
  const verdict = verdictOf(move);
  if (verdict && "scores" in verdict) {
    const refused = checkScores(verdict.scores);
    if (refused) return refused;
    if (winningSide(verdict) === null && needsWinner(state, round)) {
      return refuseWith("no-draws", "tourney-no-draws");
    }
  }
  if (isSameResult(verdict, match.verdict)) return noChange();
  const hasLedOn = state.format === "knockout" && round < state.rounds.length;
  if (hasLedOn && (!verdict || winningSide(verdict) !== winningSide(match.verdict))) {
    return refuseWith("already-advanced", "tourney-advanced");
  }
  const isConfirmed = move.type !== "screen-result" && move.confirmed?.includes("overwrite");
  if (!verdict || !match.verdict || isConfirmed) return undefined;
  const result = describeVerdict(namesIn(state, match), match.verdict);
  const next = describeVerdict(namesIn(state, match), verdict);
  return refuseWith("overwrite", "tourney-correct", { result, next });
}

export function swapped([first, second]: Sides, [a, b]: readonly [EntrantId, EntrantId]): Sides {
  const other = (id: EntrantId): EntrantId => (id === a ? b : id === b ? a : id);
  return [other(first), second === null ? null : other(second)];
}

function checkSwap(state: TournamentState, move: MoveOfType<"swap">): Refused | undefined {
  if (state.ended) return tournamentOver();
  const [first, second] = move.entrants.map((id) => latestMatchOf(state, id));
  if (first?.id !== move.match || !state.entrants[move.entrants[1]]) return changedMeanwhile();
  if (first === second) return noChange();
  if (first.verdict || second?.verdict) return refuseWith("has-score", "tourney-swap-scored");
  const [leaving, joining] = move.entrants;
  const notPlaying = (id: EntrantId): Refused =>
    refuseWith("not-playing", "tourney-not-playing", { name: entrantName(state, id) });
  const isOutsider = !second && needsWinner(state, state.rounds.length);
  if (isOutsider || !isActive(state, joining)) return notPlaying(joining);
  if (second && !isActive(state, leaving)) return notPlaying(leaving);
  if (move.confirmed?.includes("rematch")) return undefined;
  const haveMet = meetings({ ...state, rounds: state.rounds.slice(0, -1) });
  const repeat = (second ? [first, second] : [first])
    .map(({ sides }) => swapped(sides, move.entrants))
    .find(([a, b]) => haveMet(a, b));
  if (!repeat) return undefined;
  const name = entrantName(state, repeat[0]);
  if (repeat[1] === null) return refuseWith("rematch", "tourney-second-bye", { name });
  return refuseWith("rematch", "tourney-rematch", { name, other: entrantName(state, repeat[1]) });
}

function checkBoard(state: TournamentState, move: MoveOfType<"set-board">): Refused | undefined {
  const match = state.rounds.at(-1)?.matches.find(({ id }) => id === move.match);
  if (!match || isBye(match)) return changedMeanwhile();
  if (match.board === move.board) return noChange();
  if (isWithin(move.board, 1, MAX_BOARD_NUMBER)) return undefined;
  return refuseWith("bad-board", "tourney-bad-board", { most: MAX_BOARD_NUMBER });
}

function checkUnpair(
  { rounds, ended }: TournamentState,
  { round, confirmed }: MoveOfType<"unpair-round">,
): Refused | undefined {
  if (ended) return tournamentOver();
  const last = rounds.at(-1);
  if (!last || round !== rounds.length) return changedMeanwhile();
  const count = last.matches.filter(({ verdict }) => verdict).length;
  if (count === 0 || confirmed?.includes("drops-scores")) return undefined;
  return refuseWith("drops-scores", "tourney-drops-scores", { count });
}

function checkPlan(state: TournamentState, rounds: number): Refused | undefined {
  if (state.format !== "swiss") return refuseWith("wrong-format", "tourney-only-swiss");
  if (state.ended) return tournamentOver();
  if (finalOf(state)) return refuseWith("too-late", "tourney-late-final");
  if (rounds === state.plannedRounds) return noChange();
  return checkRounds(rounds, Math.max(1, state.rounds.length));
}

function checkUndo(
  { steps }: TournamentState,
  { step, confirmed }: MoveOfType<"undo-step">,
): Refused | undefined {
  const last = steps.at(-1);
  if (!last) return refuseWith("nothing-to-undo", "tourney-no-undo");
  if (last.id !== step) return changedMeanwhile();
  const { event } = last;
  if (event.type !== "decided" || !event.verdict.onScreen) return undefined;
  if (confirmed?.includes("screen-result")) return undefined;
  const result = describeVerdict(event.names, event.verdict);
  return refuseWith("screen-result", "tourney-drops-screen", { result });
}

export function attempt(state: TournamentState, move: TournamentMove): Result<TournamentOutcome> {
  switch (move.type) {
    case "pair-round":
      return attemptRound(state, move);
    case "pair-final":
      return attemptFinal(state, move);
    case "unpair-round":
      return checkUnpair(state, move) ?? ok({});
    case "score":
    case "forfeit":
    case "clear-score":
    case "screen-result":
      return checkVerdict(state, move) ?? ok({});
    case "swap":
      return checkSwap(state, move) ?? ok({});
    case "set-board":
      return checkBoard(state, move) ?? ok({});
    case "enter":
      return attemptEntry(state, move);
    case "come-back":
    case "withdraw":
    case "remove":
    case "rename":
      return attemptEntrantChange(state, move);
    case "retitle": {
      const title = checkTitle(move.title);
      if (!title.ok) return title;
      return title.value === state.title ? noChange() : ok({ title: title.value });
    }
    case "set-rounds":
      return checkPlan(state, move.rounds) ?? ok({});
    case "end":
      return state.ended ? noChange() : ok({});
    case "undo-step":
      return checkUndo(state, move) ?? ok({});
  }
}
