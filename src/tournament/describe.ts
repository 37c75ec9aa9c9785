// A tournament's events in words.
import { type Phrase, phrase } from "../words/index.ts";
import type { MoveOfType, TournamentEvent } from "./moves.ts";
import type { TournamentState, Verdict } from "./state.ts";

export function describeVerdict(
  [name, other]: readonly [string, string],
  verdict: Verdict,
): Phrase {
  if ("scores" in verdict) {
    const [score, otherScore] = verdict.scores;
    return phrase("tourney-score", { name, score, other, otherScore });
  }
  if (verdict.forfeit === "both") return phrase("tourney-both-forfeit", { name, other });
  return phrase("tourney-forfeit", { name: verdict.forfeit === 0 ? name : other });
}

export function describeTournamentEvent(event: TournamentEvent): Phrase {
  switch (event.type) {
    case "paired":
      if (event.isFinal) return phrase("tourney-final-paired");
      return phrase("tourney-paired", { round: event.round });
    case "unpaired":
      if (event.isFinal) return phrase("tourney-final-unpaired");
      return phrase("tourney-unpaired", { round: event.round });
    case "decided":
      return describeVerdict(event.names, event.verdict);
    case "cleared":
      return phrase("tourney-cleared", { name: event.names[0], other: event.names[1] });
    case "swapped":
      return phrase("tourney-swapped", { name: event.names[0], other: event.names[1] });
    case "renamed":
      return phrase("tourney-renamed", { name: event.names[0], other: event.names[1] });
    case "board-set": {
      const [name, other] = event.names;
      return phrase("tourney-board-set", { name, other, board: event.board });
    }
    case "entered":
    case "came-back": {
      const { name, opponent: other } = event;
      if (other !== undefined) return phrase("tourney-joins-round", { name, other });
      return phrase(event.type === "entered" ? "tourney-entered" : "tourney-came-back", { name });
    }
    case "withdrew":
      return phrase("tourney-withdrew", { name: event.name });
    case "removed": {
      const { name, paired } = event;
      if (!paired) return phrase("tourney-removed", { name });
      return phrase("tourney-removed-paired", { name, first: paired[0], second: paired[1] });
    }
    case "rounds-set":
      return phrase("tourney-rounds-set", { rounds: event.rounds });
    case "retitled":
      return phrase("tourney-retitled");
    case "ended":
      return phrase("tourney-ended");
    case "undone":
      return phrase("tourney-undone", { step: describeTournamentEvent(event.event) });
  }
}

/** The move that takes back the latest step, and a sentence for what that step was. */
export function nextUndo({
  steps,
}: TournamentState): { move: MoveOfType<"undo-step">; what: Phrase } | null {
  const last = steps.at(-1);
  if (!last) return null;
  return { move: { type: "undo-step", step: last.id }, what: describeTournamentEvent(last.event) };
}
