import path from "node:path";
import { closest, listed, ok, printable, quoted, refuse, type Result } from "../core/index.ts";
import { LAYOUTS, tableNamed, type TableRules } from "../craps/index.ts";
import { readUserFile } from "./read-file.ts";

const MAX_TABLE_FILE_BYTES = 50_000;

function refuseName(name: string): Result<TableRules> {
  const guess = closest(name, LAYOUTS);
  const advice = guess
    ? `Did you mean "${guess}"?`
    : `Name ${listed(LAYOUTS, "or")}, or a file that describes a table.`;
  return refuse("no-table", `There is no table or file called ${quoted(name)}. ${advice}`);
}

/** The rules that `--table` asks for: a built-in table's name, or else a file. */
export async function resolveTable(nameOrFile: string): Promise<Result<TableRules>> {
  const builtIn = tableNamed(nameOrFile);
  if (builtIn) return ok(builtIn);
  const text = await readUserFile(nameOrFile, "table file", MAX_TABLE_FILE_BYTES);
  const isPath = /[./\\]/.test(nameOrFile);
  if (!text.ok) return text.error.code === "no-file" && !isPath ? refuseName(nameOrFile) : text;
  // Loaded late: its parsers would double the time to the first prompt.
  const { readTableFile } = await import("../protocol/craps-table-file.ts");
  const rules = readTableFile(text.value, path.parse(nameOrFile).name);
  return rules.ok
    ? rules
    : refuse(rules.error.code, `${printable(nameOrFile)}: ${rules.error.message}`);
}
