import { ok, quoted, refuse, type Refused, type Result, tidyText } from "../../core/index.ts";
import { type Dice, FACES } from "../dice.ts";
import { dollars, MAX_AMOUNT } from "../money.ts";

/** A sign, a dollar sign, figures with or without thousands commas, and cents. */
const MONEY = /^(-?)\$? ?(-?)(\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d*))? ?(?:\$|dollars?)?$/;

/** Refuses an amount, with the reason. */
function refuseAmount(message: string): Refused {
  return refuse("bad-amount", message);
}

/** Reads whole dollars as people write them: "10", "$10", "10.00", "1,000". */
export function parseDollars(text: string): Result<number> {
  const typed = tidyText(text).trim().replace(/\s+/g, " ").toLowerCase();
  if (typed === "") return refuseAmount("Type an amount in whole dollars, such as 10.");
  const [, before, after, figures = "", cents = ""] = MONEY.exec(typed) ?? [];
  if (figures + cents === "") {
    return refuseAmount(`${quoted(typed)} is not an amount. Use plain figures, such as 10.`);
  }
  if (before || after) return refuseAmount("An amount can't be negative. The least is $1.");
  // Three noughts after a point are more likely a thousand, written the European way, than cents.
  if (!/^0{0,2}$/.test(cents)) {
    return refuseAmount(`${quoted(typed)} is not whole dollars. Write it like 10 or 1,000.`);
  }
  const amount = Number(figures.replaceAll(",", ""));
  if (amount > MAX_AMOUNT) return refuseAmount(`An amount is at most ${dollars(MAX_AMOUNT)}.`);
  return amount === 0 ? refuseAmount("An amount has to be at least $1.") : ok(amount);
}

/** Reads a stake: dollars, "all" of the rack, or the "max" that the limit allows. */
export function parseAmount(text: string): Result<number | "all" | "max"> {
  const word = text.trim().toLowerCase();
  if (/^(all([ -]in)?|everything)$/.test(word)) return ok("all");
  return /^(max|maximum|full)$/.test(word) ? ok("max") : parseDollars(text);
}

/** Reads rolls written as faces: "3-4,6-6", "3+4 6+6", "34 66" or "3 4". */
export function parseDiceList(text: string): Result<Dice[]> {
  const faces = tidyText(text).replace(/(?<=\d) ?[-+/] ?(?=\d)/g, "");
  const groups = faces.split(/[\s,;]+/).filter(Boolean);
  const pairs = groups.length === 2 && groups.join("").length === 2 ? [groups.join("")] : groups;
  if (pairs.length === 0 || pairs.some((pair) => !/^\d\d$/.test(pair))) {
    return refuse(
      "bad-dice",
      `${quoted(text.trim())} is not dice. Give both faces of each roll, as in 3-4.`,
    );
  }
  const rolls = pairs.map((pair): Dice => [Number(pair[0]), Number(pair[1])]);
  const wrong = rolls.flat().find((face) => !FACES.includes(face));
  return wrong === undefined
    ? ok(rolls)
    : refuse("bad-dice", `A die shows 1 to 6, never ${wrong}.`);
}

/** Reads one roll. "11" and "12" could be totals, so they need their dash. */
export function parseDice(text: string): Result<Dice> {
  if (/^1[012]$/.test(text.trim())) {
    return refuse("bad-dice", `Give both faces, as in 5-6, rather than the total ${text.trim()}.`);
  }
  const rolls = parseDiceList(text);
  if (!rolls.ok) return rolls;
  const [dice, ...more] = rolls.value;
  return dice && more.length === 0 ? ok(dice) : refuse("bad-dice", "Give one roll at a time.");
}
