// A tournament has no seats. Its organiser is the table's owner, and anyone else watches.
import { play, refuse, type Refused, unwrap } from "../../core/index.ts";
import { organiserMoveSchema } from "../../protocol/tournament.ts";
import {
  findMatch,
  namesIn,
  NO_DICE,
  phaseOf,
  tournament,
  type TournamentEvent,
  type TournamentMove,
  undoSize,
} from "../../tournament/index.ts";
import { refuseWith } from "../../words/index.ts";
import type { AskedMove, Referee } from "../tables/referee.ts";
import { checkOrganiser, type LockedTournament } from "./facts.ts";
import { ORGANISER_MOVES } from "./move-types.ts";
import { keepRoundClock, keepEarlierClocks } from "./round-clock.ts";
import { isWanted, liveGames, renameSitters, stopGame, takeResult } from "./screen-games.ts";

type Asked = AskedMove<"tournament">;

/** A match with no verdict, as JSON. A verdict or a name is no larger than the entry that gave it. */
const MATCH_BYTES = 70;

/** Two phones gave the same score, say. Pairing is left out, since it is slow and never idle. */
async function isDoneAlready({ state }: LockedTournament, { move }: Asked): Promise<boolean> {
  if (move.type === "pair-round" || !organiserMoveSchema.safeParse(move).success) return false;
  const attempted = tournament.attempt(state, 0, move, NO_DICE);
  return !attempted.ok && attempted.error.code === "no-change";
}

function checkLiveGames(
  { row, state }: LockedTournament,
  move: TournamentMove,
): Refused | undefined {
  const live = liveGames(row);
  const played = live.length > 0 && play(tournament, state, 0, move, NO_DICE);
  const stopped = played && played.ok && live.find((game) => !isWanted(played.value.state, game));
  if (!stopped) return undefined;
  const [name, other] = namesIn(state, findMatch(state, stopped.match)!.match);
  return refuseWith("live-game", "tourney-live-game", { name, other });
}

function checkMove(table: LockedTournament, { seat, move }: Asked): Refused | undefined {
  const parsed = organiserMoveSchema.safeParse(move);
  if (seat !== 0 || !parsed.success) {
    return refuse("bad-message", `Parlour can't read that "${move.type}" move.`);
  }
  return parsed.data.confirmed?.includes("live-game") ? undefined : checkLiveGames(table, move);
}

function changesAName(event: TournamentEvent): boolean {
  return (event.type === "undone" ? event.event : event).type === "renamed";
}

const noSeats = async (): Promise<Refused> => refuse("no-seat", "There is no such seat.");
const nothing = async (): Promise<void> => {};

export const tournamentReferee: Referee<"tournament"> = {
  engine: tournament,
  snapshotVersion: 2,
  snapshotEvery: null,
  firstFacts: { timedRound: 0, games: [] },
  makers: {
    ...Object.fromEntries(ORGANISER_MOVES.map((type) => [type, "player"])),
    "screen-result": "host",
  },
  sizeOf: ({ rounds, steps }) =>
    rounds.reduce((sum, { matches }) => sum + matches.length * MATCH_BYTES, undoSize(steps)),
  checkMayMove: checkOrganiser,
  isDoneAlready,
  checkMove,
  async afterEntry(table, { move }, events) {
    keepEarlierClocks(table, move);
    for (const game of liveGames(table.row)) {
      if (!isWanted(table.state, game)) await stopGame(table, game);
      else if (events.some(changesAName)) await renameSitters(table, game);
    }
  },
  beforeSave(table) {
    table.set({ finished: phaseOf(table.state) === "over" });
    keepRoundClock(table);
  },
  onGameEnded: takeResult,
  deadlineOf: () => null,
  onDeadline: nothing,
  expire: async (table) => void unwrap(await table.record(0, { type: "end" })),
  takeSeat: noSeats,
  giveSeat: noSeats,
  leave: nothing,
  removePlayer: nothing,
  otherMembers: () => [],
  resultOf: () => null,
  notesOf: () => null,
  newsOf: ({ facts }) => ({ games: facts.games }),
  extrasFor: (_household, { facts }) => ({ games: facts.games }),
};
