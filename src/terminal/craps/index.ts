// Craps in the terminal. Author: The Parlour authors. docs/terminal.md is the manual.
import { printable } from "../../core/index.ts";
import { dollars, signedDollars, TABLES, type TableRules } from "../../craps/index.ts";
import type { Connection, Player } from "../../host/api/index.ts";
import { openDialogue, type Dialogue } from "../dialogue.ts";
import { orFail } from "../failure.ts";
import { createStyle } from "../style.ts";
import { joinClassicTable } from "./classic-table.ts";
import { joinFullTable } from "./full-table.ts";
import { tableSummary } from "./help.ts";
import { findOrAddPlayer, choosePlayer, wantsFresh } from "./lobby.ts";
import { tell, type TerminalScreen } from "./screen.ts";
import { playScript } from "./scripted.ts";
import { whileAwayText } from "./narration.ts";
import { CREATOR_MOVED, followTable, type TerminalGame, type AfterLine } from "./game.ts";
import { SeatedPlayer } from "./seated-player.ts";

export interface CrapsOptions {
  readonly player?: string | undefined;
  readonly money?: "new" | "saved" | undefined;
  /** Without them, a player returns to their table, and a new one gets classic. */
  readonly rules?: TableRules | undefined;
  /** The bankroll, where the connection is to a practice host. */
  readonly practice?: number | undefined;
  readonly json?: boolean | undefined;
  readonly plain?: boolean | undefined;
}

/** Who plays when a script names nobody. */
const UNNAMED_PLAYER = "Player";

const WELCOME_HINT = 'The money is play money. Type "help" or "quit" at any time.';
const PRACTICE_HINT = 'This is practice: nothing is saved, and "roll 3-4" enters real dice.';

/** Opens a practice table, which comes with a player of its own. */
async function practise(
  connection: Connection,
  money: number,
  rules = TABLES.classic,
): Promise<SeatedPlayer> {
  orFail(await connection.call("practiseCraps", { rules, money }));
  const [player] = orFail(await connection.call("players", {}));
  return orFail(await SeatedPlayer.open(connection, player?.id ?? ""));
}

/** Seats a player where they left off, since a fresh $100 may free them to change tables. */
async function seat(
  connection: Connection,
  player: Player,
  rules?: TableRules,
): Promise<SeatedPlayer> {
  return orFail(await SeatedPlayer.open(connection, player.id, player.tableId ? undefined : rules));
}

/** Takes the fresh $100, if it is wanted, and then goes to the table that was asked for. */
async function applyChoices(
  seated: SeatedPlayer,
  isFresh: boolean,
  rules?: TableRules,
): Promise<SeatedPlayer> {
  if (isFresh) orFail(await seated.play({ type: "fresh" }));
  const moved = await seated.moveTo(rules);
  if (moved.ok) return seated;
  const advice =
    moved.error.code === "locked" ? " Leave out --table to play on where you are." : "";
  throw new Error(moved.error.message + advice);
}

/** Seats a saved or new player with no questions. */
async function seatFromOptions(
  connection: Connection,
  options: CrapsOptions,
): Promise<SeatedPlayer> {
  const { player, isNew } = orFail(
    await findOrAddPlayer(connection, options.player ?? UNNAMED_PLAYER),
  );
  const seated = await seat(connection, player, options.rules);
  return applyChoices(seated, options.money === "new" && !isNew, options.rules);
}

/** Asks whatever the options leave open. Nothing comes back if the player leaves first. */
async function seatInteractively(
  screen: TerminalScreen,
  connection: Connection,
  options: CrapsOptions,
): Promise<SeatedPlayer | undefined> {
  const chosen =
    options.player === undefined
      ? await choosePlayer(screen, connection)
      : orFail(await findOrAddPlayer(connection, options.player));
  if (!chosen) return undefined;
  const { player, isNew } = chosen;
  if (options.player === undefined) screen.dialogue.say([""]);
  tell(screen, `Welcome${isNew ? "" : " back"}, ${printable(player.name)}.`);
  const seated = await seat(connection, player, options.rules);
  const missed = seated.table.view.extras.whileAway.find((report) => report.seat === seated.seat);
  if (missed) tell(screen, whileAwayText(missed), "accent");
  const isFresh = isNew ? false : await wantsFresh(screen, seated, options.money);
  return isFresh === undefined ? undefined : applyChoices(seated, isFresh, options.rules);
}

/** Plays at the player's table, until they leave it for another or quit. */
async function playAtTable(game: TerminalGame): Promise<AfterLine> {
  const { seated } = game;
  const { table, state } = seated;
  tell(game, tableSummary(state.rules));
  if (table.view.nextTable) tell(game, CREATOR_MOVED, "accent");
  const takeTurn = (state.rules.layout === "classic" ? joinClassicTable : joinFullTable)(game);
  while (seated.table === table) {
    if ((await takeTurn()) === "quit") return "quit";
    orFail(await seated.catchUp());
  }
  return "go-on";
}

/** What the player leaves with. `before` is their lifetime result when they came. */
function farewell({ account, state }: SeatedPlayer, before: number): string {
  const result = account.total - account.granted - before;
  const leaving = `You leave with ${dollars(account.total)}${result === 0 ? "" : ` (${signedDollars(result)} this visit)`}.`;
  if (state.practice) return leaving;
  const bets = account.total - account.rack;
  return `${leaving} It is saved${bets > 0 ? `, and ${dollars(bets)} of it waits on the table` : ""}.`;
}

/** Plays with a person, from the welcome to the farewell. */
async function playInteractively(
  screen: TerminalScreen,
  connection: Connection,
  options: CrapsOptions,
): Promise<void> {
  const { style, dialogue } = screen;
  dialogue.say([`${style.strong("Parlour craps.")} ${style.quiet(WELCOME_HINT)}`, ""]);
  const seated = await (options.practice === undefined
    ? seatInteractively(screen, connection, options)
    : practise(connection, options.practice, options.rules));
  if (!seated) return tell(screen, "Goodbye.");
  if (seated.state.practice) tell(screen, PRACTICE_HINT, "quiet");
  const game = { ...screen, seated, notes: { wanted: true, given: new Set<string>() } };
  const before = seated.account.total - seated.account.granted;
  followTable(game);
  while ((await playAtTable(game)) === "go-on") dialogue.say([""]);
  if (seated.account.total > 0) tell(screen, farewell(seated, before));
}

/** Plays a script's commands. */
async function serveScript(
  dialogue: Dialogue,
  connection: Connection,
  options: CrapsOptions,
): Promise<void> {
  const seated = await (options.practice === undefined
    ? seatFromOptions(connection, options)
    : practise(connection, options.practice, options.rules));
  await playScript(dialogue, seated);
}

/** Plays craps on standard input and output until the player quits or the input ends. */
export async function playCraps(connection: Connection, options: CrapsOptions): Promise<void> {
  const { json = false, plain = false } = options;
  const dialogue = json ? openDialogue(false) : openDialogue();
  const style = plain ? createStyle(false) : createStyle();
  try {
    if (json) await serveScript(dialogue, connection, options);
    else await playInteractively({ dialogue, plain, style }, connection, options);
  } finally {
    dialogue.close();
  }
}
