// Before the first bet: who is playing, and with what money.
import { ok, printable, refuse, type Result } from "../../core/index.ts";
import { dollars, STARTING_MONEY } from "../../craps/index.ts";
import { findByName, type Connection, type Player } from "../../host/api/index.ts";
import { orFail } from "../failure.ts";
import { columns } from "../layout.ts";
import { confirmFresh } from "./game.ts";
import { askUntil, confirm, fixedQuestion, plainWords, type TerminalScreen } from "./screen.ts";
import type { SeatedPlayer } from "./seated-player.ts";

interface ChosenPlayer {
  readonly player: Player;
  readonly isNew: boolean;
}

const FRESH = `a fresh ${dollars(STARTING_MONEY)}`;

/** The saved player of that name, or else a new one with $100. */
export async function findOrAddPlayer(
  connection: Connection,
  name: string,
): Promise<Result<ChosenPlayer>> {
  const saved = findByName(orFail(await connection.call("players", {})), name);
  if (saved) return ok({ player: saved, isNew: false });
  const added = await connection.call("addPlayer", { name });
  if (added.ok) return ok({ player: added.value, isNew: true });
  // Another program has added the same name in the meantime.
  return added.error.code === "name-taken" ? findOrAddPlayer(connection, name) : added;
}

/** Asks for a name. */
function askName(
  screen: TerminalScreen,
  connection: Connection,
): Promise<ChosenPlayer | undefined> {
  const help = `Your money is saved under your name, and a new player starts with ${dollars(STARTING_MONEY)}.`;
  const question = fixedQuestion(screen, "What's your name?", "", help);
  return askUntil(screen, question, (line) => findOrAddPlayer(connection, line));
}

/** Prints numbered choices. */
function showChoices(
  { dialogue, style, plain }: TerminalScreen,
  choices: readonly string[][],
): void {
  const numbered = choices.map((cells, at) => [`  ${style.accent(String(at + 1))}`, ...cells]);
  const spoken = choices.map((cells, at) => `${at + 1}: ${cells.join(", ")}.`);
  dialogue.say(plain ? spoken : columns(numbered, ["right", "left", "right"]));
}

/** A number from the list, where the last is "new"; or else a name. */
async function readChoice(
  line: string,
  players: readonly Player[],
  connection: Connection,
): Promise<Result<ChosenPlayer | "new">> {
  const words = plainWords(line);
  const last = players.length + 1;
  if (["n", "new", "new player", String(last)].includes(words)) return ok("new");
  if (/\p{L}/u.test(words)) return findOrAddPlayer(connection, line);
  const player = /^\d+$/.test(words) ? players[Number(words) - 1] : undefined;
  if (player) return ok({ player, isNew: false });
  return refuse("bad-answer", `Type a number from 1 to ${last}, or a name.`);
}

/** Lists the saved players and offers a new one. Nothing comes back if the player is leaving. */
export async function choosePlayer(
  screen: TerminalScreen,
  connection: Connection,
): Promise<ChosenPlayer | undefined> {
  const players = orFail(await connection.call("players", {}));
  if (players.length === 0) return askName(screen, connection);
  const saved = players.map(({ name, total }) => [printable(name), dollars(total)]);
  showChoices(screen, [...saved, ["New player"]]);
  const help =
    "Type a saved player's number to go on with their game, or any new name to start one.";
  const question = fixedQuestion(screen, "Who's playing?", "(a number or a name)", help);
  const choice = await askUntil(screen, question, (line) => readChoice(line, players, connection));
  return choice === "new" ? askName(screen, connection) : choice;
}

/** Whether an answer asks for fresh money. */
function readMoneyChoice(line: string): Result<boolean> {
  const words = plainWords(line);
  if (/^(?:|1|s|saved?|c|continue|keep|resume)$/.test(words)) return ok(false);
  if (/^(?:2|f|fresh|new)$/.test(words)) return ok(true);
  return refuse("bad-answer", `Type 1 to keep your saved money, or 2 for ${FRESH}.`);
}

/** Offers the saved money or a fresh $100. */
function offerBoth(
  screen: TerminalScreen,
  { account }: SeatedPlayer,
): Promise<boolean | undefined> {
  const bets = account.total - account.rack;
  const inPlay = bets > 0 ? `, with ${dollars(bets)} of it on the table` : "";
  showChoices(screen, [[`Your saved ${dollars(account.total)}${inPlay}`], [`A${FRESH.slice(1)}`]]);
  const help = `Your saved money is as you left it. Choosing ${FRESH} gives it up, and any bets.`;
  const question = fixedQuestion(screen, "Which money?", "(Enter for saved, or 2)", help);
  return askUntil(screen, question, readMoneyChoice);
}

/**
 * Whether a returning player takes a fresh $100, if `chosen` doesn't already say. Bets are never
 * abandoned unasked. Nothing comes back if the player is leaving.
 */
export async function wantsFresh(
  screen: TerminalScreen,
  seated: SeatedPlayer,
  chosen: "new" | "saved" | undefined,
): Promise<boolean | undefined> {
  const { total, rack } = seated.account;
  if (total === 0 && chosen !== "new") {
    const help = "A bet takes at least $1, so you need fresh money to play.";
    const text = `You have no money left. Start with ${FRESH}?`;
    return (await confirm(screen, { text, help, usual: true })) || undefined;
  }
  const isFresh = chosen ? chosen === "new" : await offerBoth(screen, seated);
  return isFresh && total > rack ? confirmFresh(screen, seated) : isFresh;
}
