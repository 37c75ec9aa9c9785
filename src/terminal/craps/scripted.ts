// `--json`: nothing is asked, and each command read gets exactly one line of JSON.
import { ok, tidyText, type Result } from "../../core/index.ts";
import { describe, outlook, type CrapsEvent } from "../../craps/index.ts";
import type { Dialogue } from "../dialogue.ts";
import { orFail } from "../failure.ts";
import { helpOn } from "./help.ts";
import { namesAt } from "./narration.ts";
import { isTableMove, readCommand, type TerminalCommand } from "./commands.ts";
import { changeTable, readHistory } from "./game.ts";
import type { SeatedPlayer } from "./seated-player.ts";

/** The events of a move, or the answer to a request that is none. */
type ScriptReply = { readonly events?: readonly CrapsEvent[] } & Record<string, unknown>;

/** A result with its value made into a reply. */
function replying<Value>(
  result: Result<Value>,
  reply: (value: Value) => ScriptReply,
): Result<ScriptReply> {
  return result.ok ? ok(reply(result.value)) : result;
}

/** Does as a command asks. */
async function carryOut(
  seated: SeatedPlayer,
  command: TerminalCommand,
): Promise<Result<ScriptReply>> {
  if (isTableMove(command)) return replying(await seated.play(command), (events) => ({ events }));
  if (command.type !== "color-up") return answerTo(seated, command);
  return replying(await seated.takeDownAll(), (events) => ({ events }));
}

/** Answers a command that changes no bet. */
async function answerTo(
  seated: SeatedPlayer,
  command: TerminalCommand,
): Promise<Result<ScriptReply>> {
  switch (command.type) {
    case "table": {
      const moved = command.name === "" ? ok(null) : await changeTable(seated, command.name);
      return replying(moved, () => ({ table: seated.state.rules }));
    }
    case "help":
      return replying(helpOn(command.topic, seated.state.rules), (help) => ({ help }));
    case "coach":
      return ok({ outlook: outlook(seated.position) });
    case "history":
      return ok({ history: await readHistory(seated) });
    default:
      return ok({});
  }
}

/** The line for one command. Every event carries its sentence as `text`. */
function lineFor(seated: SeatedPlayer, result: Result<ScriptReply>): string {
  const { account, state, position, table, seat } = seated;
  const standing = { rack: account.rack, total: account.total, point: state.point };
  const { bets } = position;
  if (!result.ok) return JSON.stringify({ ok: false, ...standing, error: result.error, bets });
  const { events = [], ...rest } = result.value;
  const told = events.map((event) => ({
    ...event,
    text: describe(event, namesAt(table.view, seat)),
  }));
  return JSON.stringify({ ok: true, ...standing, events: told, bets, ...rest });
}

/** Plays commands until `quit` or the end of input. A blank line is no command, and rolls nothing. */
export async function playScript(dialogue: Dialogue, seated: SeatedPlayer): Promise<void> {
  for (;;) {
    const line = await dialogue.ask(() => "");
    if (line === undefined) return;
    if (tidyText(line).trim() === "") continue;
    orFail(await seated.catchUp());
    const command = readCommand(line, seated.state.rules);
    dialogue.say([lineFor(seated, command.ok ? await carryOut(seated, command.value) : command)]);
    if (command.ok && command.value.type === "quit") return;
  }
}
