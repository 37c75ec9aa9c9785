import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { StrategyText } from "../../src/lab/index.ts";

const FOLDER = path.resolve(import.meta.dirname, "../../../src/lab/fixtures/strategies");

export interface StrategyFile extends StrategyText {
  readonly file: string;
}

/** Systems as their fans write them. A file of nothing but remarks is not one. */
export function strategyFiles(): StrategyFile[] {
  return readdirSync(FOLDER)
    .map((name) => path.join(FOLDER, name))
    .map((file) => ({ file, name: path.parse(file).name, text: readFileSync(file, "utf8") }))
    .filter(({ text }) => /^[^#\s]/m.test(text));
}
