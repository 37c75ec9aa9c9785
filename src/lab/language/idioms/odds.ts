// Odds, and how many come bets to keep up.
import {
  BOX,
  CLOSE,
  COUNT,
  END,
  FLAT,
  type Idiom,
  ODDS,
  OPENING,
  STAKE,
  START,
} from "./patterns.ts";

const NUMBERS = `${BOX}(?: (?:and|or) ${BOX})?`;

/** What must be laid against each pair of points to win $1. */
const LAY_PRICES = [
  ["4 and 10", 2],
  ["5 and 9", 1.5],
  ["6 and 8", 1.2],
] as const;

const UNTIL = "until (?:there are |have )?";
const STANDING = "(?: are)?(?: up| working| covered| established)?";
const IN_ALL = "(?: (?:in )?total| in all| altogether| all together| all told)";
const WITH_LINE =
  "(?: (?:, )?(?:withpoint|(?:counting|including) (?:point|(?:line|(?:dont )?pass(?: line)?)(?: bet)?)))";

export const ODDS_AND_COME: readonly Idiom[] = [
  // A count of numbers takes in the line bet's already.
  [
    `(?<=(?:come|dc) [^;:.]*${UNTIL})(?:total of )?(${COUNT}) (?:total )?(numbers|points)${IN_ALL}?${STANDING}${IN_ALL}?${WITH_LINE}?`,
    "$1 $2",
  ],
  [`(?<=odds )(?:on every point|against (?:point|it))${END}`, ""],
  [`odds equal to (?:line |flat |pass line )?bet`, "1 x odds"],
  [`(?<=(?:${COUNT}) (?:${STAKE} )?(?:dont )?)comes`, "come bets"],
  [`((?:dont )?come) (${STAKE}) x([23])`, "$3 $2 $1 bets"],
  [`${START}(${COUNT}) ((?:dont )?come) bets (?:max|maximum|at most)`, "max $1 $2 bets"],
  [`(?<=[,;] |with |take |put )(\\S+ x|\\$\\S+) behind(?: it| line)?${END}`, "$1 odds"],
  ["(?<=odds on (?:dont )?come )side(?: only)?", ""],
  [
    "lay (?:enough )?(?:odds )?(?:enough )?to win \\$?(\\d+)(?<=odds (?:enough )?to win \\S+)",
    (_, win = "") =>
      LAY_PRICES.map(
        ([points, price]) => `lay odds $${Math.ceil(Number(win) * price)} on ${points}`,
      ).join(" , "),
  ],
  [
    `lay (${STAKE}) (?:on|against) (?=${BOX} or ${BOX} , ${STAKE} (?:on|against) )(${BOX})`,
    "lay $1 odds on $2",
  ],
  [`(?<=odds on [^;.]*), (?:nothing|none) (?:on|against) ${NUMBERS}`, ""],
  ["(?<=odds on [^;.]*)against", "on"],
  [`(?:add|put)(?= (?:${ODDS})(?: in)? odds)`, "take"],
  [`${START}(?:never|dont|do not) (?:take|lay)(?: any)? odds`, "no odds"],
  [`follow(?: it| that| up)*(?: with)(?= (?:${COUNT}) )`, "make"],
  [`(?<=(?:${COUNT}) ${STAKE} )((?:dont )?come)${END}`, "$1 bets"],
  [
    `(?<=come bets [^;.]*), (with (?:${ODDS}|single|double|triple) odds)(?: on both| on each)?`,
    "$1",
  ],
  [`(?<=come bets(?: up| working| going)?(?: at all times)? ), (${STAKE}) each`, "of $1"],
  [
    `(?:(take|lay) )?(${ODDS}) odds on ${NUMBERS}((?: (?:,|and|, and) (?:${ODDS}) on ${NUMBERS})+)`,
    (all, verb = "") =>
      [...all.matchAll(new RegExp(`(${ODDS})(?: odds)? on (${NUMBERS})`, "g"))]
        .map(
          ([, size, numbers = ""]) =>
            `${verb === "lay" ? "lay " : ""}odds ${size} on ${numbers.replace(/or/g, "and")}`,
        )
        .join(" ; "),
  ],
  [
    `(?:(take|lay) )?(${ODDS}) odds (?:, )?(?:or|but) (${ODDS})(?: odds)? ((?:if|when) point is [^;.]+)`,
    "$4 : $1 $3 odds . otherwise $1 $2 odds",
  ],
  [`(?<=odds (?:if|when) point is [^;.]+ otherwise )(${ODDS})${CLOSE}`, "odds $1"],
  ["maximum(?= odds| lay)", "max"],
  [`(max|full|single|double|\\S+ x) lay${END}`, "lay $1 odds"],
  ["(?<=odds (?:on|behind) )(?:those|these|each of (?:them|those)|all of those)", "them"],
  [
    "(?<=odds (?:on|behind) (?:(?:dont )?pass|dont) )side(?: only)?|(?<=odds (?:on|behind) (?:dont )?(?:pass|come|line)(?: line| bets?)? )only|(?<=odds )either way",
    "",
  ],
  [`back(?: up)? (${FLAT}|line)(?: line)?(?: bets?)?(?: up)? with`, "back $1 with"],
  ["back (?:each|every|all)(?= (?:dont )?come )", "back"],
  ["back line with", "back pass with"],
  [`(?<=odds [^;.]*), (?:none|no odds) on (?:${FLAT}|line)`, ""],
  [
    `(?:lay|take) (?:${ODDS}|single|double|triple) odds (?:only )?on (${BOX}(?: (?:,|and|or) ${BOX})+)(?: only)?${CLOSE}`,
    (all, numbers = "") =>
      `${all.replace(/ (only )?on .*/, "")} on ${numbers.replace(/,|or/g, "and")}`,
  ],
  [`(?<=come bets? )(?:have|has) (?:traveled|travelled|moved)`, ""],
  [
    `(?<=until (?:have )?(?:${COUNT})(?: of them)? )(?:are |were )?(?:on numbers|on board|have (?:traveled|travelled))`,
    "established",
  ],
  [`(?<=up to (?:${COUNT}) )of them`, ""],
  [`(?<=(?:come|dc) [^;.]*)(?:, )?(?:only )?one at time`, "up to 1"],
  [`(one|1) (?:more )?(${STAKE}) ((?:dont )?come) bet`, "$1 $2 $3 bets"],
  [
    `${OPENING}(?:only |keep |max )?(?:one|1) (?:dc|(?:dont )?come)(?: bet)?(?: up)? at time`,
    (all) => `max 1 ${/dc|dont/.test(all) ? "dont " : ""}come bets`,
  ],
  [`(?<=until (?:have )?(?:${COUNT}) )dont(?= numbers| points)`, ""],
  ["single odds", "1 x odds"],
  ["double odds", "2 x odds"],
  ["triple odds", "3 x odds"],
  [`(?<=lay [^;.]*odds on [^;.]*(?:,|and) )(${ODDS})(?= odds on ${BOX})`, "lay $1"],
  ["free odds", "odds"],
  ["(?:, |and )?(?:with no|without|no) odds", ", noodds"],
  [
    `${OPENING}(take|lay) (${ODDS}) odds (?=(?:when|after) (?:it|come bet) (?:travels|moves))(\\S+)`,
    (_, verb, size, word) => `${verb === "lay" ? "dont " : ""}come odds ${size} ${word}`,
  ],
  [
    `(?<=odds(?: \\S+){0,4} )(?:when|after|as) (?:it|they|each|each one|come bets?) (?:travels?|moves?)(?: to number)?`,
    "",
  ],
  [
    `(?:[,.] |and )?(?:back|backed|backing)(?: it| them| each| both)?(?: up)? with(?= (?:${ODDS}) odds)`,
    "with",
  ],
  [`(?:back|backed) (?:everything|all|all bets|every bet) with (${ODDS}) odds`, "odds $1"],
  [`back (${FLAT})(?: line)?(?: bets?)? with (${ODDS}) odds`, "$1 odds $2"],
  [`(?:, )?(?:all|both) with (${ODDS})(?: lay)? odds`, ", odds $1"],
  [
    `(?<=(?<![^ ])(${FLAT}) (?:(?!(?:${FLAT}) )[^;:.])*?)(?:each )?(?:with|\\+|plus) (${ODDS})(?: lay| in)? odds(?: behind(?: it)?| on each| each)?`,
    ", $1 odds $2 withflat",
  ],
  [`^with (${ODDS}) odds`, "odds $1"],
  [
    `(?<=odds(?: \\S+){0,2} )(?:on|behind|for) (?:all(?: of them| bets| three| 3)?|everything|both|each(?: one| bet)?|every bet|them|it|point|eachnumber)${END}|(?<=odds )(?:behind|eachnumber)${END}`,
    "",
  ],
  [
    `(?:take |lay |add )?(${ODDS})(?: in)? odds (?:on|behind) (?:each |every |all |both )?(${FLAT}|line)(?: line)?(?: bets?)?(?: and (?:each |every |all |both )?(${FLAT})(?: bets?)?)?`,
    (_, size = "", one = "", other) =>
      `${one} odds ${size}${other ? ` , ${other} odds ${size}` : ""}`,
  ],

  ["dc(?= bets)|dcs", (word) => (word === "dc" ? "dont come" : "dont come bets")],
  [
    `(?:make |keep |place |add |have |maintain |follow with )?(?:up to )?(${COUNT}) (${STAKE}) ((?:dont )?come) bets(?: up| working| going)?(?: at all times)?`,
    "$3 $2 everyroll unless at least $1 $3 bets",
  ],
  [
    `(?:make |keep |place |add |have |maintain |follow with )?(?:up to )?(${COUNT}) ((?:dont )?come) bets?(?: up| working| going)? (?:of |for |at )?(${STAKE})(?: each)?(?: up| working| going)?(?: at all times)?`,
    "$2 $3 everyroll unless at least $1 $2 bets",
  ],
  [
    `${START}(?:make|keep|add|have|maintain) (?:up to )?(${COUNT}) ((?:dont )?come) bets?(?: up| working| going)?(?: at all times)?`,
    "$2 everyroll unless at least $1 $2 bets",
  ],
  [
    `(?:, )?(?:up to|(?:max|maximum|limit)(?: of)?|until(?: there are| have)?) (${COUNT}) ((?:dont )?come) (?:bets?|points|numbers)(?: are)?(?: up| working| established| out| in play)?`,
    "everyroll unless at least $1 $2 bets",
  ],
  [
    `(?<=(?<![^ ])((?:dont )?come|dc) (?:(?!(?:come|dc) )[^;:.])*?)(?:, )?until (?:there are |have )?(${COUNT}) (?:numbers|points)(?: are)?(?: up| working| covered| established)?`,
    (_, kind = "", count) =>
      `everyroll unless at least ${count} ${kind === "come" ? "pass or come" : "dont pass or dont come"} bets`,
  ],
  [
    `(?<=(?<![^ ])((?:dont )?come|dc) (?:(?!(?:come|dc) )[^;:.])*?)(?:, )?(?:until (?:there are |have )?|up to |max )(${COUNT})(?: of them)?(?: are)?(?: up| working| established)?${END}`,
    "everyroll unless at least $2 $1 bets",
  ],
];
