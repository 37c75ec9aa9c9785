import { stripVTControlCharacters, styleText } from "node:util";

/** What a piece of text is, so that each kind has one colour everywhere. */
export type Tone = "strong" | "quiet" | "good" | "bad" | "accent" | "puck";
export type Style = Readonly<Record<Tone, (text: string) => string>>;

/** Colour is for a terminal, unless `NO_COLOR` or `FORCE_COLOR` says otherwise. */
export function wantsColour(stream: { isTTY?: boolean }, env = process.env): boolean {
  if (env["NO_COLOR"]) return false;
  const forced = env["FORCE_COLOR"];
  if (forced !== undefined) return forced !== "0" && forced !== "false";
  return stream.isTTY === true && env["TERM"] !== "dumb";
}

export function createStyle(coloured = wantsColour(process.stdout)): Style {
  const tone =
    (format: Parameters<typeof styleText>[0]) =>
    (text: string): string =>
      coloured && text !== "" ? styleText(format, text, UNCHECKED) : text;
  return {
    strong: tone("bold"),
    quiet: tone("dim"),
    good: tone("green"),
    bad: tone("red"),
    accent: tone("yellow"),
    puck: tone("inverse"),
  };
}

/** Later versions of Node would judge the stream for themselves; that is already decided. */
const UNCHECKED = { validateStream: false };

const WIDE =
  /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\uffe0-\uffe6]/gu;
const WITHOUT_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/gu;

/** The columns that text takes up in a terminal. */
export function widthOf(text: string): number {
  const shown = stripVTControlCharacters(text);
  if (/^[ -~]*$/.test(shown)) return shown.length;
  return shown.replace(WITHOUT_WIDTH, "").replace(WIDE, "..").replace(/./gsu, ".").length;
}
