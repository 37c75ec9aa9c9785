import type { Dialogue } from "../dialogue.ts";
import { wrap } from "../layout.ts";
import type { Style, Tone } from "../style.ts";

/** How things are shown. */
export interface OutputOptions {
  readonly style: Style;
  /** Sentences alone, with no drawings or broken lines: for a screen reader. */
  readonly plain: boolean;
}

export interface TerminalScreen extends OutputOptions {
  readonly dialogue: Dialogue;
}

/** A paragraph as lines that fit the page, in a tone if one is given. */
export function paragraph({ style, plain }: OutputOptions, text: string, tone?: Tone): string[] {
  const lines = plain ? [text] : wrap(text);
  return tone ? lines.map(style[tone]) : lines;
}

/** Prints a paragraph. */
export function tell(screen: TerminalScreen, text: string, tone?: Tone): void {
  screen.dialogue.say(paragraph(screen, text, tone));
}
