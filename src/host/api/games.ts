import type * as Carrom from "../../carrom/index.ts";
import type { Entry, Game } from "../../core/index.ts";
import type * as Craps from "../../craps/index.ts";
import type * as Tournament from "../../tournament/index.ts";

export interface Games {
  carrom: {
    setup: Carrom.CarromSetup;
    state: Carrom.CarromState;
    move: Carrom.CarromMove;
    outcome: Carrom.CarromOutcome;
    event: Carrom.CarromEvent;
  };
  craps: {
    setup: Craps.CrapsSetup;
    state: Craps.CrapsState;
    move: Craps.CrapsMove;
    outcome: Craps.CrapsOutcome;
    event: Craps.CrapsEvent;
  };
  tournament: {
    setup: Tournament.TournamentSetup;
    state: Tournament.TournamentState;
    move: Tournament.TournamentMove;
    outcome: Tournament.TournamentOutcome;
    event: Tournament.TournamentEvent;
  };
}

export type GameName = keyof Games;
export type SetupOf<G extends GameName> = Games[G]["setup"];
export type StateOf<G extends GameName> = Games[G]["state"];
export type MoveOf<G extends GameName> = Games[G]["move"];
export type OutcomeOf<G extends GameName> = Games[G]["outcome"];
export type EventOf<G extends GameName> = Games[G]["event"];

export type EngineOf<G extends GameName> = Game<
  SetupOf<G>,
  StateOf<G>,
  MoveOf<G>,
  OutcomeOf<G>,
  EventOf<G>
>;

export interface NumberedEntry<G extends GameName = GameName> extends Entry<
  MoveOf<G>,
  OutcomeOf<G>
> {
  /** Counted from 1 at each table, with no gaps. */
  readonly number: number;
  /** Chosen by the mover, so that a resend is harmless. */
  readonly moveId: string;
}
