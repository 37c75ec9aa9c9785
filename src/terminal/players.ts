// `parlour players`: the machine's saved players.
import { closest, ok, plainDigits, printable, quoted, refuse, type Result } from "../core/index.ts";
import { dollars, signedDollars } from "../craps/index.ts";
import { findByName, type Connection, type Player } from "../host/api/index.ts";
import { confirm } from "./craps/screen.ts";
import { openDialogue } from "./dialogue.ts";
import { orFail } from "./failure.ts";
import { columns } from "./layout.ts";
import { createStyle } from "./style.ts";

/** The player with that name or, failing one, that number in the list. */
async function pickPlayer(connection: Connection, choice: string): Promise<Result<Player>> {
  const players = orFail(await connection.call("players", {}));
  const figures = plainDigits(choice);
  const numbered = /^\d+$/.test(figures) ? players[Number(figures) - 1] : undefined;
  const player = findByName(players, choice) ?? numbered;
  if (player) return ok(player);
  const guess = closest(
    choice,
    players.map(({ name }) => name),
  );
  const advice = guess ? `Did you mean ${quoted(guess)}?` : '"parlour players" lists them.';
  return refuse("no-player", `There is no player called ${quoted(choice)}. ${advice}`);
}

export async function playersJson(connection: Connection): Promise<string> {
  const players = orFail(await connection.call("players", {}));
  return JSON.stringify(players.map(({ name, total }) => ({ name, total })));
}

export async function listPlayers(connection: Connection): Promise<string> {
  const players = orFail(await connection.call("players", {}));
  if (players.length === 0) return 'There are no saved players yet. "parlour craps" makes one.';
  const { quiet, accent } = createStyle();
  const rows = players.map(({ name, total, granted }, at) => [
    accent(String(at + 1)),
    printable(name),
    dollars(total),
    signedDollars(total - granted),
  ]);
  const heading = ["", "Player", "Money", "Lifetime result"].map(quiet);
  return columns([heading, ...rows], ["right", "left", "right", "right"]).join("\n");
}

export async function renamePlayer(
  connection: Connection,
  choice: string,
  name: string,
): Promise<string> {
  const player = orFail(await pickPlayer(connection, choice));
  const renamed = orFail(await connection.call("renamePlayer", { playerId: player.id, name }));
  return `${printable(player.name)} is now ${printable(renamed.name)}.`;
}

async function confirmRemoval(whom: string): Promise<boolean> {
  const dialogue = openDialogue();
  const question = {
    text: `Remove ${whom} for good?`,
    help: "Yes removes the player and their money, which can't be undone. No keeps them.",
    usual: false,
  };
  const agreed = await confirm({ dialogue, style: createStyle(), plain: false }, question);
  dialogue.close();
  return agreed ?? false;
}

export async function removePlayer(
  connection: Connection,
  choice: string,
  isSure: boolean,
): Promise<string> {
  const player = orFail(await pickPlayer(connection, choice));
  const whom = `${printable(player.name)} and their ${dollars(player.total)}`;
  if (!isSure && !(await confirmRemoval(whom))) {
    throw new Error("Nobody was removed. Answer yes, or give --yes to skip the question.");
  }
  orFail(await connection.call("removePlayer", { playerId: player.id }));
  return `Removed ${whom}.`;
}
