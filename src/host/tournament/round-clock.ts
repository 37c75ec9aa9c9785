// The round's clock. It only tells the time: nothing is decided when it runs out.
import { isRoundInPlay, type TournamentMove } from "../../tournament/index.ts";
import { clockView } from "../tables/clock-view.ts";
import type { LockedTournament } from "./facts.ts";

export function runRoundClock(table: LockedTournament, running: boolean): void {
  const { now } = table.work;
  const clock = clockView(table.row.clock, now);
  if (!clock || clock.running === running) return;
  const { remaining } = clock;
  table.set({ clock: running ? { deadline: now + remaining } : { remaining } });
}

/** An undo that brings a round back brings its clock too. One that was running has run on. */
export function keepEarlierClocks(table: LockedTournament, move: TournamentMove): void {
  const { clock, facts } = table.row;
  const { rounds, steps } = table.state;
  if (facts.timedRound === rounds.length) return;
  const earlier = facts.earlierClocks ?? [];
  if (move.type === "undo-step") {
    const was = earlier.find(({ step }) => step === move.step);
    if (!was) return;
    table.set({ clock: was.clock });
    table.setFacts({ timedRound: rounds.length });
  } else if (clock) {
    const kept = earlier.filter(({ step }) => steps.some(({ id }) => id === step));
    table.setFacts({ earlierClocks: [...kept, { step: steps.at(-1)!.id, clock }] });
  }
}

/** Each round starts with a full clock, stopped. It stops again with the round's last score. */
export function keepRoundClock(table: LockedTournament): void {
  const { row, state } = table;
  const round = state.rounds.length;
  if (row.facts.timedRound !== round) {
    const minutes = round > 0 && row.setup.clock?.minutes;
    table.set({ clock: minutes ? { remaining: minutes * 60_000 } : null });
    table.setFacts({ timedRound: round });
  }
  if (state.ended || !isRoundInPlay(state)) runRoundClock(table, false);
}
