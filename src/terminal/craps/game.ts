// What the classic and full tables share: printing the table's news, and running commands.
import { listed, unwrap, type Result } from "../../core/index.ts";
import { betName, dollars, STARTING_MONEY, type CrapsPlayerMove } from "../../craps/index.ts";
import type { TableUpdate, TableView } from "../../host/api/index.ts";
import { orFail } from "../failure.ts";
import { resolveTable } from "../table-option.ts";
import { historyText, notesOn, outlookLines, type CoachNotes } from "./coach.ts";
import { helpLines, helpOn } from "./help.ts";
import { narrate } from "./narration.ts";
import { pictureOf } from "./picture.ts";
import { isTableMove, type TerminalCommand } from "./commands.ts";
import {
  askLine,
  confirm,
  promptFor,
  tell,
  type TerminalQuestion,
  type TerminalScreen,
} from "./screen.ts";
import type { SeatedPlayer } from "./seated-player.ts";

export interface TerminalGame extends TerminalScreen {
  readonly seated: SeatedPlayer;
  readonly notes: CoachNotes;
}

/** Whether the game goes on after a line. */
export type AfterLine = "go-on" | "quit";

export const CREATOR_MOVED =
  "This table's creator has moved to another table. To follow, open this one in the browser.";

/** What a move did, and after a roll or a jump the table as it stands. */
function newsOf(game: TerminalGame, { view, step, jumped }: TableUpdate<"craps">): string[] {
  const { seat, isSeated } = game.seated;
  if (jumped) return ["The table has changed.", ...(isSeated ? pictureOf(game, view, seat) : [])];
  const lines = narrate(game, step?.events ?? [], view, seat);
  const isDrawn = step?.entry.move.type === "roll" && view.state.rules.layout !== "classic";
  return isDrawn ? [...lines, ...pictureOf(game, view, seat)] : lines;
}

/** What has changed at the table without being a move, if the player needs to know. */
function noticeOf(
  seated: SeatedPlayer,
  { view, step }: TableUpdate<"craps">,
  before: TableView<"craps">,
): string | undefined {
  if (seated.isTableGone) return "This table is no longer saved. Was a backup restored?";
  if (view.nextTable && !before.nextTable && seated.isSeated) return CREATOR_MOVED;
  if (seated.mayRoll || seated.account.ready) return undefined;
  if (!view.clock) return before.clock && !step ? "The countdown has stopped." : undefined;
  const seconds = Math.ceil(view.clock.remaining / 1000);
  return before.clock ? undefined : `The shooter wants to roll. You have ${seconds} s to bet.`;
}

/** Prints every move at the table as it lands, wherever it was made. */
export function followTable(game: TerminalGame): void {
  game.seated.listen((update, before) => {
    const lines = newsOf(game, update);
    if (lines.length > 0) game.dialogue.say(lines);
    const notice = noticeOf(game.seated, update, before);
    if (notice) tell(game, notice, "accent");
  });
}

/** Prints the reason if something was refused, and tells whether it was done. */
export function succeeded(screen: TerminalScreen, result: Result<unknown>): boolean {
  if (!result.ok) tell(screen, result.error.message, "bad");
  return result.ok;
}

/** Makes a move, which `followTable` tells of, and adds the coach's note on a new bet. */
export async function makeMove(game: TerminalGame, move: CrapsPlayerMove): Promise<boolean> {
  const { seated, notes } = game;
  const played = await seated.play(move);
  if (played.ok) {
    for (const note of notesOn(played.value, seated.position, notes)) tell(game, note, "quiet");
  }
  return succeeded(game, played);
}

/** Asks before giving up anything for a fresh $100. Nothing comes back if the player is leaving. */
export function confirmFresh(
  screen: TerminalScreen,
  { account }: SeatedPlayer,
): Promise<boolean | undefined> {
  const bets = account.total - account.rack;
  const held = `your ${dollars(account.rack)}${bets > 0 ? ` and ${dollars(bets)} in bets` : ""}`;
  const text = `Give up ${held} for a fresh ${dollars(STARTING_MONEY)}?`;
  const help = "Yes swaps your money for a fresh start, and abandons any bets. No keeps it all.";
  return account.total === 0
    ? Promise.resolve(true)
    : confirm(screen, { text, help, usual: false });
}

/** Prints help on a topic, or why there is none. */
function showHelp(game: TerminalGame, topic: string): void {
  const help = helpOn(topic, game.seated.state.rules);
  if (succeeded(game, help)) game.dialogue.say(helpLines(game, unwrap(help)));
}

/** The rolls by shooter and the coach's review, as paragraphs. */
export async function readHistory({ table, seat }: SeatedPlayer): Promise<string[]> {
  return historyText(table.view, orFail(await table.history()), seat);
}

/** Moves to a built-in table, or to one that a file describes. */
export async function changeTable(seated: SeatedPlayer, nameOrFile: string): Promise<Result<null>> {
  const rules = await resolveTable(nameOrFile);
  return rules.ok ? seated.moveTo(rules.value) : rules;
}

/** Answers a command that changes nothing at the table. */
async function answer(game: TerminalGame, command: TerminalCommand): Promise<void> {
  const { seated, dialogue } = game;
  if (command.type === "help") showHelp(game, command.topic);
  if (command.type === "look") dialogue.say(pictureOf(game, seated.table.view, seated.seat));
  if (command.type === "coach") dialogue.say(outlookLines(game, seated.position));
  if (command.type === "history") (await readHistory(seated)).forEach((text) => tell(game, text));
  if (command.type === "notes") {
    game.notes.wanted = command.wanted;
    game.notes.given.clear();
    tell(game, `The coach's notes are ${command.wanted ? "on" : "off"}.`);
  }
}

/** Takes down what can go, and leaves. It asks first if a bet has to stay. */
async function colorUp(game: TerminalGame): Promise<AfterLine> {
  if (!succeeded(game, await game.seated.takeDownAll())) return "go-on";
  const staying = game.seated.position.bets.map(
    (bet) => `${dollars(bet.amount)} on ${betName(bet)}`,
  );
  if (staying.length === 0) return "quit";
  const text = `Your ${listed(staying)} can't come down until the dice decide. Leave anyway?`;
  const help = "Yes leaves it waiting on the table. No lets you roll on.";
  return (await confirm(game, { text, help, usual: false })) === false ? "go-on" : "quit";
}

/** Runs a command, and says whether the game goes on. */
export async function runCommand(game: TerminalGame, command: TerminalCommand): Promise<AfterLine> {
  const { seated } = game;
  if (command.type === "color-up") return colorUp(game);
  if (command.type === "table") {
    const before = seated.table;
    const stays =
      command.name === "" ||
      (succeeded(game, await changeTable(seated, command.name)) && seated.table === before);
    if (stays) showHelp(game, "table");
  } else if (command.type === "fresh") {
    const agreed = await confirmFresh(game, seated);
    if (agreed === undefined) return "quit";
    if (agreed) await makeMove(game, { type: "fresh" });
  } else if (isTableMove(command)) {
    await makeMove(game, command);
  } else {
    await answer(game, command);
  }
  return command.type === "quit" ? "quit" : "go-on";
}

/** The prompt for a player who is no longer at the table that was shown. */
function unseatedPrompt(game: TerminalGame): string {
  return game.seated.isTableGone
    ? promptFor(game, "Press Enter for a table with your saved money.")
    : promptFor(game, "You have left this table in another window.", "(Enter follows)");
}

/** Asks for a line and acts on it, unless another program has taken the player from the table. */
export async function takeLine(
  game: TerminalGame,
  question: TerminalQuestion,
  respond: (line: string) => Promise<AfterLine>,
): Promise<AfterLine> {
  const { seated } = game;
  const line = await askLine(game, {
    ...question,
    prompt: () => (seated.isSeated ? question.prompt() : unseatedPrompt(game)),
  });
  if (line === undefined) return "quit";
  return seated.isSeated ? respond(line) : "go-on";
}

/** The command that Enter alone stands for. */
export function enterMeans({ seated }: TerminalGame): string {
  return seated.mayRoll ? "roll" : "ready";
}
