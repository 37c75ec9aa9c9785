import type { JSX } from "preact";
import { listOf } from "../../words/index.ts";
import { shownLanguage } from "./choice.ts";
import { say } from "./words.ts";

/** One name runs its own way, so it is cut short at its end. A list runs the page's way. */
export function Names({ names }: { names: readonly string[] }): JSX.Element {
  if (names.length === 1) return <bdi>{names[0]}</bdi>;
  return <bdi dir={shownLanguage.value.direction}>{say(listOf(names))}</bdi>;
}
