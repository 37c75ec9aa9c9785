// Plain words for bets, and for what a roll does to them.
import { listed } from "../../core/index.ts";
import {
  betName,
  CATALOGUE,
  isBetKind,
  isOdds,
  isSpread,
  spotAt,
  type Target,
  TOTALS,
} from "../../craps/index.ts";
import type { RollEvent } from "./syntax.ts";

function targetName({ kind, number }: Target): string {
  if (kind === undefined) return number === undefined ? "any bet" : `the bet on the ${number}`;
  if (isSpread(kind)) return kind === "across" ? "the place and buy bets" : `the ${kind} numbers`;
  if (!isBetKind(kind))
    return `${kind === "odds" ? "the odds" : "the lay odds"}${number ? ` on the ${number}` : ""}`;
  const isSeveral = number === undefined && CATALOGUE[kind].numbers !== undefined && !isOdds(kind);
  return isSeveral ? `the ${CATALOGUE[kind].name} bets` : betName(spotAt(kind, number));
}

/** "place 6 and 8", "the field or the pass line". */
export function betsText(targets: readonly Target[], word: "and" | "or" = "and"): string {
  const names = targets.map(targetName);
  const stem = /^.* (?=\d[\d-]*$)/.exec(names[0] ?? "")?.[0] ?? "";
  const isAlike = names.every(
    (name) => name.startsWith(stem) && /^\d[\d-]*$/.test(name.slice(stem.length)),
  );
  return isAlike
    ? (word === "and" && names.length > 1 ? stem.replace("the bet on", "the bets on") : stem) +
        listed(
          names.map((name) => name.slice(stem.length)),
          word,
        )
    : listed(names, word);
}

/** An event as it follows "when", and as it follows "the second". */
export function eventWords(event: RollEvent): readonly [clause: string, noun: string] {
  switch (event.is) {
    case "total": {
      const totals = listed(event.totals.map(String), "or");
      return event.totals.length === TOTALS.length
        ? ["the dice roll", "roll"]
        : [`the last roll was ${totals}`, `roll of ${totals}`];
    }
    case "pair":
      return ["the last roll was a pair", "pair"];
    case "point-set":
      return ["the point has just been set", "point set"];
    case "point-made":
      return ["the point has just been made", "point made"];
    case "seven-out":
      return ["the shooter sevens out", "seven-out"];
    case "hit":
      return ["a place or buy bet wins", "hit"];
    case "win":
      return ["a roll wins you money", "win"];
    case "loss":
      return ["a roll loses you money", "loss"];
    case "result": {
      const [verb, noun] = {
        won: ["wins", "win"],
        lost: ["loses", "loss"],
        pushed: ["pushes", "push"],
      }[event.outcome];
      const bets = betsText(event.targets, "or")
        .replace(/^the (.+) bets$/, "a $1 bet")
        .replace(/^the (..+side) numbers$/, "an $1 number");
      return [`${bets} ${verb}`, `${noun} of ${bets}`];
    }
  }
}

const NUMBERED = /\b(place|buy|lay|hard) (\d+)\b(?! and \d|, \d| or \d)/g;

/** Phrases that differ only in the bet that they are about, as one form with those bets' kind and numbers. */
export function alikeIn(
  phrases: readonly string[],
): { form: string; kind: string; numbers: string[] }[] {
  const forms = phrases.map((phrase) => {
    const [bet = "", ...others] = new Set(phrase.match(NUMBERED));
    return {
      phrase,
      bet,
      form: others.length > 0 ? phrase : phrase.replace(NUMBERED, "that $1 bet"),
    };
  });
  return forms
    .filter(({ form }, at) => forms.findIndex((other) => other.form === form) === at)
    .map(({ phrase, bet, form }) => {
      const alike = forms.filter((each) => each.form === form);
      const numbers = [...new Set(alike.map((each) => each.bet.replace(/\D+/, "")))];
      return { form: numbers.length > 1 ? form : phrase, kind: bet.replace(/\d+/, ""), numbers };
    });
}

/** "when place 6 or 8 wins and the stake on it is $30", for a phrase that is said of each. */
export function withAlikeJoined(phrases: readonly string[]): string[] {
  return alikeIn(phrases).map(({ form, kind, numbers }) =>
    form.replace(/that \w+ bet/, kind + listed(numbers, "or")).replace(/that \w+ bet/g, "it"),
  );
}
