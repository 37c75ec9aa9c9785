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
import { admit, choosePlayer, wantsFresh } from "./lobby.ts";
import { tell, type Screen } from "./screen.ts";
import { playScript } from "./scripted.ts";
import { followTable, type Session, type Turn } from "./session.ts";
import { Sitting } from "./sitting.ts";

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
): Promise<Sitting> {
  orFail(await connection.call("practiseCraps", { rules, money }));
  const [player] = orFail(await connection.call("players", {}));
  return orFail(await Sitting.open(connection, player?.id ?? ""));
}

/** Seats a player where they left off, since a fresh $100 may free them to change tables. */
async function seat(connection: Connection, player: Player, rules?: TableRules): Promise<Sitting> {
  return orFail(await Sitting.open(connection, player.id, player.tableId ? undefined : rules));
}

/** Takes the fresh $100, if it is wanted, and then goes to the table that was asked for. */
async function settleIn(sitting: Sitting, isFresh: boolean, rules?: TableRules): Promise<Sitting> {
  if (isFresh) orFail(await sitting.play({ type: "fresh" }));
  const moved = await sitting.moveTo(rules);
  if (moved.ok) return sitting;
  const advice =
    moved.error.code === "locked" ? " Leave out --table to play on where you are." : "";
  throw new Error(moved.error.message + advice);
}

/** Seats a saved or new player with no questions. */
async function arriveUnasked(connection: Connection, options: CrapsOptions): Promise<Sitting> {
  const { player, isNew } = orFail(await admit(connection, options.player ?? UNNAMED_PLAYER));
  const sitting = await seat(connection, player, options.rules);
  return settleIn(sitting, options.money === "new" && !isNew, options.rules);
}

/** Asks whatever the options leave open. Nothing comes back if the player leaves first. */
async function arrive(
  screen: Screen,
  connection: Connection,
  options: CrapsOptions,
): Promise<Sitting | undefined> {
  const arrival =
    options.player === undefined
      ? await choosePlayer(screen, connection)
      : orFail(await admit(connection, options.player));
  if (!arrival) return undefined;
  const { player, isNew } = arrival;
  if (options.player === undefined) screen.dialogue.say([""]);
  tell(screen, `Welcome${isNew ? "" : " back"}, ${printable(player.name)}.`);
  const sitting = await seat(connection, player, options.rules);
  const isFresh = isNew ? false : await wantsFresh(screen, sitting, options.money);
  return isFresh === undefined ? undefined : settleIn(sitting, isFresh, options.rules);
}

/** Plays at the player's table, until they leave it for another or quit. */
async function playAtTable(session: Session): Promise<Turn> {
  const { sitting } = session;
  const { table, state } = sitting;
  tell(session, tableSummary(state.rules));
  const takeTurn = (state.rules.layout === "classic" ? joinClassicTable : joinFullTable)(session);
  while (sitting.table === table) {
    if ((await takeTurn()) === "quit") return "quit";
    orFail(await sitting.catchUp());
  }
  return "go-on";
}

/** What the player leaves with. `before` is their lifetime result when they came. */
function farewell({ account, state }: Sitting, before: number): string {
  const result = account.total - account.granted - before;
  const leaving = `You leave with ${dollars(account.total)}${result === 0 ? "" : ` (${signedDollars(result)} this visit)`}.`;
  if (state.practice) return leaving;
  const bets = account.total - account.rack;
  return `${leaving} It is saved${bets > 0 ? `, and ${dollars(bets)} of it waits on the table` : ""}.`;
}

/** Plays with a person, from the welcome to the farewell. */
async function converse(
  screen: Screen,
  connection: Connection,
  options: CrapsOptions,
): Promise<void> {
  const { style, dialogue } = screen;
  dialogue.say([`${style.strong("Parlour craps.")} ${style.quiet(WELCOME_HINT)}`, ""]);
  const sitting = await (options.practice === undefined
    ? arrive(screen, connection, options)
    : practise(connection, options.practice, options.rules));
  if (!sitting) return tell(screen, "Goodbye.");
  if (sitting.state.practice) tell(screen, PRACTICE_HINT, "quiet");
  const session = { ...screen, sitting, notes: { wanted: true, given: new Set<string>() } };
  const before = sitting.account.total - sitting.account.granted;
  followTable(session);
  while ((await playAtTable(session)) === "go-on") dialogue.say([""]);
  if (sitting.account.total > 0) tell(screen, farewell(sitting, before));
}

/** Plays a script's commands. */
async function serveScript(
  dialogue: Dialogue,
  connection: Connection,
  options: CrapsOptions,
): Promise<void> {
  const sitting = await (options.practice === undefined
    ? arriveUnasked(connection, options)
    : practise(connection, options.practice, options.rules));
  await playScript(dialogue, sitting);
}

/** Plays craps on standard input and output until the player quits or the input ends. */
export async function playCraps(connection: Connection, options: CrapsOptions): Promise<void> {
  const { json = false, plain = false } = options;
  const dialogue = json ? openDialogue(false) : openDialogue();
  const style = plain ? createStyle(false) : createStyle();
  try {
    if (json) await serveScript(dialogue, connection, options);
    else await converse({ dialogue, plain, style }, connection, options);
  } finally {
    dialogue.close();
  }
}
