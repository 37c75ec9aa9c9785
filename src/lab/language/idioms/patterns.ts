// The parts that idioms are written with. A pattern is matched against words parted by single spaces.

/**
 * A pattern of whole words. A list of words that it looks behind for is of whole words too, and
 * "^" and "$" hold at each sentence, so that a rule is read alike alone or in a paragraph.
 */
export function phrase(source: string): RegExp {
  const whole = source
    .replace(/\(\?<[=!](?:\^\|)?(?=\(\?:)/g, "$&(?<![^ ])")
    .replace(/(?<![[\\])\^/g, "(?:^|(?<=\\. ))")
    .replace(/(?<!\\)\$(?=[|)]|$)/g, () => "(?=$| \\.(?![^ ]))");
  return new RegExp(`(?<![^ ])(?:${whole})(?![^ ])`, "g");
}

export type Idiom = readonly [phrase: string, plain: string | ((...groups: string[]) => string)];

export const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(
  " ",
);
export const FIGURE = String.raw`\$?[\d.]*\d`;
export const COUNT = String.raw`\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
export const BOX = "(?:[45689]|10|four|five|six|eight|nine|ten)";
export const BOXES = `${BOX}(?: (?:or|,|, or) (?:the |an? )?${BOX})*`;
export const STAKE = `${FIGURE}(?: units?)?`;
export const FLAT = "(?:dont )?(?:pass|come(?! out))|dp|dc|dont(?! pass| come)";
export const ODDS = String.raw`full|max|maximum|345x|[\d.]+ (?:x|\*|times)|${STAKE}`;
export const OPENER =
  "when|whenever|if|unless|while|with|after|on|and|or|not|is|until|wait|from|of";
/** Where a clause may begin, and where it may end. */
export const START = "(?<=^|[,;:.] |then |and )";
export const END = "(?=$| [,;.]| (?:and|then|when|whenever|if|unless|after|until|on) )";
export const OUTCOME = "hit|win|loss|shooter";

/** Where a sentence begins and ends. */
export const OPENING = "(?<=^|[;.] )";
export const CLOSE = "(?=$| [;.])";
/** A list of stakes, before it is made one token. */
export const LIST = `${FIGURE}(?: , (?:then )?${FIGURE}){2,}(?: units?)?`;
