// docs/hosting.md states these. The machine's own household is held to none of the guests'.
export const MAX_GUEST_PLAYERS = 20;
export const MAX_GUEST_TABLES = 30;
export const GUEST_TABLE_IDLE_MS = 30 * 24 * 60 * 60 * 1000;
/** A game that ended with nothing played is deleted after this long. */
export const EMPTY_TABLE_MS = 60 * 60 * 1000;
export const MAX_WATCHED_TABLES = 16;
/** The browser that sat down, and those that its rejoin link let in. */
export const MAX_SEAT_HOLDERS = 5;

/** A seat's latest rejoin links, which all work. */
export const MAX_REJOIN_KEYS = 20;
/** How many rematches and changes of table a rejoin link follows. */
export const MAX_FOLLOWED_TABLES = 100;
export const MAX_FORMER_SITTERS = 32;

/** Games in a row against one level, after which the next or the one below is offered. */
export const WINS_TO_STEP_UP = 3;
export const LOSSES_TO_STEP_DOWN = 2;

export const MAX_BACKUP_BYTES = 200_000_000;
/** It is read on the server's one thread, so a guest's is kept short. */
export const MAX_GUEST_BACKUP_BYTES = 4_000_000;
/** The same for the work of replaying its tournaments, as `protocol/tournament-record.ts` counts it. */
export const MAX_GUEST_REPLAY_WORK = 300_000;

/** A tournament's setup as JSON, in UTF-16 units, and the part of it that fits in one message. */
export const MAX_TOURNAMENT_TEXT = 1_000_000;
export const TOURNAMENT_PART = 4000;
/** A match that starts on screen late in its round still has this long. */
export const SHORTEST_MATCH_MINUTES = 5;

export const TABLES_PAGE = 30;
export const ENTRIES_PAGE = 200;
/** Further behind than this, a screen jumps to the present and is told no entries. */
export const MAX_MISSED_ENTRIES = 50;
/** How many entries a screen is told of when it opens a table. */
export const RECENT_ENTRIES = 8;

/** After this long with no answer, the player is told that a call is still waiting. */
export const SLOW_ANSWER_MS = 2000;
/** After this long with no answer, the connection is taken for dead. */
export const ANSWER_TIMEOUT_MS = 8000;
/** After this long a call is given up, so that no forgotten move lands later. */
export const CALL_PATIENCE_MS = 30_000;

export const TICK_MS = 1000;
export const HEARTBEAT_MS = 4000;
/** A process silent for this long is taken for dead, and its players for absent. */
export const PROCESS_TIMEOUT_MS = 15_000;
/** Long enough that a reload doesn't cost the shooter the dice. */
export const ABSENT_SHOOTER_MS = 8000;
/** How long those present wait for a player before they may give the seat away or claim the win. */
export const ABSENT_PLAYER_MS = 2 * 60 * 1000;
/** How long the others have to get ready, once the shooter has asked to roll. */
export const READY_MS = 15_000;
/** How long after that wait a shooter may still roll without a new one. */
export const READY_LAPSE_MS = 60_000;
/** A bet made later than this after the wait ended shows that the roll isn't coming. */
export const READY_SLACK_MS = 2000;
/** Added to the stroke clock for the network, and for returned coins to be seen landing. */
export const CLOCK_GRACE_MS = 1000;
/** Screens show a computer placing and aiming before its stroke, and the next player waits. */
export const COMPUTER_WIND_UP_MS = 1000;
