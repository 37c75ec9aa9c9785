import path from "node:path";
import { closest, quoted } from "../../core/index.ts";
import {
  BUILT_INS,
  builtIn,
  LAB_LIMITS,
  STRATEGY_LIMITS,
  type StrategyText,
} from "../../lab/index.ts";
import { orFail } from "../failure.ts";
import { columns } from "../layout.ts";
import { readUserFile } from "../read-file.ts";
import type { Style } from "../style.ts";

/** Room for the longest strategy in any encoding. */
const MAX_FILE_BYTES = 4 * STRATEGY_LIMITS.characters;

async function load(argument: string): Promise<StrategyText> {
  const known = builtIn(argument);
  if (known) return known;
  const file = await readUserFile(argument, "strategy", MAX_FILE_BYTES);
  if (file.ok) return { name: path.parse(argument).name, text: file.value };
  const isPath = /\.[a-z]\w*$|^\S*[/\\]\S/i.test(argument);
  if (!isPath && /\s/.test(argument.trim())) return { name: argument.trim(), text: argument };
  if (isPath || file.error.code !== "no-file") return orFail<StrategyText>(file);
  const guess = closest(
    argument,
    BUILT_INS.map(({ name }) => name),
  );
  const advice = guess ? `Did you mean "${guess}"?` : '"parlour lab --list" names the built-ins.';
  throw new Error(`There is no strategy or file called ${quoted(argument)}. ${advice}`);
}

/** Each argument is a built-in's name, a file, or the rules themselves. */
export async function loadStrategies(typed: readonly string[]): Promise<StrategyText[]> {
  if (typed.length === 0) {
    throw new Error(
      'Name a strategy, as in "parlour lab iron-cross". "parlour lab --list" has more.',
    );
  }
  if (typed.length > LAB_LIMITS.strategies) {
    throw new Error(`Compare ${LAB_LIMITS.strategies} strategies at most.`);
  }
  const loaded = await Promise.all(typed.map(load));
  // Files of one name in two folders are told apart by their paths.
  return loaded.map(({ name, text }, at) => {
    const isShared = loaded.some((other) => other.name === name && other.text !== text);
    return { name: isShared ? (typed[at] ?? name) : name, text };
  });
}

export function listLines({ strong, quiet }: Style): string[] {
  return [
    ...columns(BUILT_INS.map(({ name, summary }) => [strong(name), summary])),
    "",
    quiet('To start your own from one: "parlour lab iron-cross --print > mine.txt".'),
  ];
}
