// What both ways of playing share: the news of the table, and doing as the player asks.
import { unwrap, type Result } from "../../core/index.ts";
import { dollars, eventsOf, STARTING_MONEY, type PlayerMove } from "../../craps/index.ts";
import type { TableUpdate } from "../../host/api/index.ts";
import { resolveTable } from "../table-option.ts";
import { historyText, notesOn, outlookLines, type Notes } from "./coach.ts";
import { helpLines, helpOn } from "./help.ts";
import { namesAt, narrate } from "./narration.ts";
import { pictureOf } from "./picture.ts";
import { askLine, confirm, promptFor, type Question } from "./questions.ts";
import { isTableMove, type Request } from "./requests.ts";
import { tell, type Screen } from "./screen.ts";
import type { Sitting } from "./sitting.ts";

export interface Session extends Screen {
  readonly sitting: Sitting;
  readonly notes: Notes;
}

/** Whether the game goes on after a line. */
export type Turn = "go-on" | "quit";

/** What a move did, and after a roll the table that it leaves. */
function newsOf(session: Session, { view, step }: TableUpdate<"craps">): string[] {
  const { seat } = session.sitting;
  const lines = narrate(session, step?.events ?? [], view, seat);
  const isDrawn = step?.entry.move.type === "roll" && view.state.rules.layout !== "classic";
  return isDrawn ? [...lines, ...pictureOf(session, view, seat)] : lines;
}

/** Prints every move at the table as it lands, wherever it was made. */
export function followTable(session: Session): void {
  const { sitting, dialogue } = session;
  let wasCounting = false;
  sitting.listen((update) => {
    const lines = newsOf(session, update);
    if (lines.length > 0) dialogue.say(lines);
    const { clock } = update.view;
    if (clock && !wasCounting && !sitting.mayRoll && !sitting.account.ready) {
      const seconds = Math.ceil(clock.remaining / 1000);
      tell(session, `The shooter wants to roll. You have ${seconds} s to bet.`, "accent");
    }
    wasCounting = clock !== null;
  });
}

/** Prints the reason if something was refused, and tells whether it was done. */
export function succeeded(screen: Screen, result: Result<unknown>): boolean {
  if (!result.ok) tell(screen, result.error.message, "bad");
  return result.ok;
}

/** Makes a move, which `followTable` tells of, and adds the coach's note on a new bet. */
export async function makeMove(session: Session, move: PlayerMove): Promise<boolean> {
  const { sitting, notes } = session;
  const played = await sitting.play(move);
  if (played.ok) {
    for (const note of notesOn(played.value, sitting.position, notes)) tell(session, note, "quiet");
  }
  return succeeded(session, played);
}

/** Asks before giving up anything for a fresh $100. Nothing comes back if the player is leaving. */
export function confirmFresh(screen: Screen, { account }: Sitting): Promise<boolean | undefined> {
  const bets = account.total - account.rack;
  const held = `your ${dollars(account.rack)}${bets > 0 ? ` and ${dollars(bets)} in bets` : ""}`;
  const text = `Give up ${held} for a fresh ${dollars(STARTING_MONEY)}?`;
  const help = "Yes swaps your money for a fresh start, and abandons any bets. No keeps it all.";
  return account.total === 0
    ? Promise.resolve(true)
    : confirm(screen, { text, help, usual: false });
}

/** Prints help on a topic, or why there is none. */
function showHelp(session: Session, topic: string): void {
  const help = helpOn(topic, session.sitting.state.rules);
  if (succeeded(session, help)) session.dialogue.say(helpLines(session, unwrap(help)));
}

/** The rolls by shooter and the coach's review, as paragraphs. */
export async function readHistory({ table, seat, state }: Sitting): Promise<string[]> {
  const events = eventsOf({ setup: table.view.setup, entries: unwrap(await table.history()) });
  return historyText(state.rules, events, { seat, nameOf: namesAt(table.view, seat) });
}

/** Moves to a built-in table, or to one that a file describes. */
export async function changeTable(sitting: Sitting, nameOrFile: string): Promise<Result<null>> {
  const rules = await resolveTable(nameOrFile);
  return rules.ok ? sitting.moveTo(rules.value) : rules;
}

/** Answers a request that changes nothing at the table. */
async function answer(session: Session, request: Request): Promise<void> {
  const { sitting, dialogue } = session;
  if (request.type === "help") showHelp(session, request.topic);
  if (request.type === "look") dialogue.say(pictureOf(session, sitting.table.view, sitting.seat));
  if (request.type === "coach") dialogue.say(outlookLines(session, sitting.position));
  if (request.type === "history")
    (await readHistory(sitting)).forEach((text) => tell(session, text));
  if (request.type === "notes") {
    session.notes.wanted = request.wanted;
    session.notes.given.clear();
    tell(session, `The coach's notes are ${request.wanted ? "on" : "off"}.`);
  }
}

/** Does as the player asks. */
export async function obey(session: Session, request: Request): Promise<Turn> {
  const { sitting } = session;
  if (request.type === "table") {
    const before = sitting.table;
    const stays =
      request.name === "" ||
      (succeeded(session, await changeTable(sitting, request.name)) && sitting.table === before);
    if (stays) showHelp(session, "table");
  } else if (request.type === "fresh") {
    const agreed = await confirmFresh(session, sitting);
    if (agreed === undefined) return "quit";
    if (agreed) await makeMove(session, { type: "fresh" });
  } else if (isTableMove(request)) {
    await makeMove(session, request);
  } else {
    await answer(session, request);
  }
  return request.type === "quit" ? "quit" : "go-on";
}

/** Asks for a line and acts on it, unless another program has taken the player from the table. */
export async function takeLine(
  session: Session,
  question: Question,
  respond: (line: string) => Promise<Turn>,
): Promise<Turn> {
  const { sitting } = session;
  const moved = promptFor(
    session,
    "You have left this table in another window.",
    "(Enter follows)",
  );
  const line = await askLine(session, {
    ...question,
    prompt: () => (sitting.isSeated ? question.prompt() : moved),
  });
  if (line === undefined) return "quit";
  return sitting.isSeated ? respond(line) : "go-on";
}

/** The command that Enter alone stands for. */
export function enterMeans({ sitting }: Session): string {
  return sitting.mayRoll ? "roll" : "ready";
}
