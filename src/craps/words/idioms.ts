const BOX = "(?:[45689]|10)";
const STAKE = String.raw`(?:max|maximum|full|\$?[\d,.]+x?)`;

/** Turns of speech at a table, each with the plain words that it comes to. The order matters. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\d) ?(?:x|×|times)(?= |$)/g, "x"],
  [/\bsingle odds\b/, "1x odds"],
  [/\bdouble odds\b/, "2x odds"],
  [/\btriple odds\b/, "3x odds"],
  [/\bnickel\b/, "$$5"],
  [/\bquarter\b/, "$$25"],
  [new RegExp(`^take (?=${STAKE} )`), ""],
  [new RegExp(`^lay (${STAKE}) odds`), "$1 lay odds"],
  // With a number after it, "put" is the bet of that name.
  [/^put (?=(?:a )?\$?[\d,.]+ on (?:the )?(?!the|four|five|six|eight|nine|ten)[a-z])/, ""],
  [/^(?:turn|call) /, ""],
  [/^place (?=.*\b(?:inside|outside|across)\b)/, ""],
  [new RegExp(`(?<=^(?!roll|hop).*\\b${BOX}) ?/ ?(?=${BOX}\\b)`, "g"), " and "],
  [/\ball (?:of )?(?:the )?(?=hard ?ways)/, ""],
  [
    /^(?:hard ?ways( for)?( \$?\d+)( each)?|(\$?\d+)( each)?( on)?( the)? hard ?ways)$/,
    "hard 4 6 8 10 $2$4",
  ],
];

/** Rewrites what players say into the few forms that the rest of the reading knows. */
export function inPlainWords(words: readonly string[]): string[] {
  const text = IDIOMS.reduce((said, [idiom, plain]) => said.replace(idiom, plain), words.join(" "));
  return text.split(" ").filter(Boolean);
}
