// docs/hosting.md states these. The machine's own household is held to none of the guests'.
export const MAX_GUEST_PLAYERS = 20;
export const MAX_GUEST_TABLES = 30;
export const GUEST_TABLE_IDLE_MS = 30 * 24 * 60 * 60 * 1000;
export const MAX_WATCHED_TABLES = 16;
/** The browser that sat down, and those that its rejoin link let in. */
export const MAX_SEAT_HOLDERS = 5;

export const TABLES_PAGE = 30;
export const ENTRIES_PAGE = 200;
/** Further behind than this, a screen jumps to the present and is told no entries. */
export const MAX_MISSED_ENTRIES = 50;

export const TICK_MS = 1000;
export const HEARTBEAT_MS = 4000;
/** A process silent for this long is taken for dead, and its players for absent. */
export const PROCESS_TIMEOUT_MS = 15_000;
/** Long enough that a reload doesn't cost the shooter the dice. */
export const ABSENT_SHOOTER_MS = 8000;
/** How long the others have to get ready, once the shooter has asked to roll. */
export const READY_MS = 15_000;
/** Added to the stroke clock for the network, and for returned coins to be seen landing. */
export const CLOCK_GRACE_MS = 1000;
/** Screens show a computer placing and aiming before its stroke, and the next player waits. */
export const COMPUTER_WIND_UP_MS = 1500;
