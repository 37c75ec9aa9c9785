// The table's command words, and the few that only the terminal has.
import { ok, quoted, refuse, type Result } from "../../core/index.ts";
import {
  complete,
  isMove,
  LAYOUTS,
  likelyMeant,
  parseCommandAt,
  tableNamed,
  type Command,
  type CrapsPlayerMove,
  type TableRules,
} from "../../craps/index.ts";
import { plainWords } from "./screen.ts";

export type TerminalCommand =
  | Command
  /** With no name, it asks about the present table. */
  | { readonly type: "table"; readonly name: string }
  | { readonly type: "notes"; readonly wanted: boolean };

/** Whether a request is a move in the game. */
export function isTableMove(command: TerminalCommand): command is CrapsPlayerMove {
  return command.type !== "table" && command.type !== "notes" && isMove(command);
}

/** Reads a line. A file's name after `table` keeps its case. */
export function readCommand(line: string, rules: TableRules): Result<TerminalCommand> {
  const words = plainWords(line);
  const [first = ""] = words.split(" ");
  if (tableNamed(words)) return ok({ type: "table", name: words });
  if (first === "table" || first === "tables") {
    const name = line.trim().replace(/^\S+\s*/, "");
    return ok({ type: "table", name: name.replace(/^["'“‘](.*)["'”’]$/, "$1") });
  }
  if (/^coach (?:on|off)$/.test(words)) return ok({ type: "notes", wanted: words === "coach on" });
  const command = parseCommandAt(rules, line);
  const meantTable =
    !command.ok && command.error.code === "unknown-word" && likelyMeant(first, ["table"]);
  if (!meantTable) return command;
  return refuse(
    "unknown-word",
    `${quoted(first)} is not a bet or a command. Did you mean "table"?`,
  );
}

/** What Tab offers at a table. Offers are single words where they can be, so that a list is short. */
export function completions(line: string, rules: TableRules): [string[], string] {
  const own = line.includes(" ")
    ? [...LAYOUTS.map((name) => `table ${name}`), "coach on", "coach off"]
    : ["table"];
  const common = line.startsWith("table ") ? [] : complete(line, rules);
  const lines = [...common, ...own.filter((each) => each.startsWith(line))];
  const head = line.slice(0, line.lastIndexOf(" ") + 1);
  const kept = lines.every((each) => each.startsWith(head)) ? head.length : 0;
  const ending = lines.length === 1 ? " " : "";
  return [lines.map((each) => each.slice(kept) + ending), line.slice(kept)];
}
