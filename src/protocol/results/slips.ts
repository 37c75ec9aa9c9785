// What can be read, but may not be what the organiser meant.
import { quoted } from "../../core/index.ts";
import type { EntrantId } from "../../tournament/index.ts";
import { PLACES_ONLY } from "./cells.ts";
import type { FiledMatch } from "./read.ts";
import { noteRow, type RowNote } from "./refusals.ts";
import { wordsIn } from "./roster.ts";

/** The same for a match and for its mirror image. */
function matchKey({ sides: [id, opponent], score }: FiledMatch): string {
  if (opponent === null || id < opponent) return [id, opponent, score].join();
  return [opponent, id, typeof score === "object" ? score.toReversed() : score].join();
}

/** A file with no rounds may have a row for each player of each match. */
export function listedOnce(matches: readonly FiledMatch[]): {
  matches: readonly FiledMatch[];
  notes: RowNote[];
} {
  const unanswered = new Map<string, number>();
  const mirrors = new Set<FiledMatch>();
  for (const match of matches) {
    const [id, opponent] = match.sides;
    if (opponent === null || match.score === "unplayed") continue;
    if (match.round !== undefined) return { matches, notes: [] };
    const key = matchKey(match);
    const [balance, step] = [unanswered.get(key) ?? 0, id < opponent ? 1 : -1];
    if (balance * step < 0) mirrors.add(match);
    unanswered.set(key, balance + step);
  }
  const [first, second] = mirrors;
  // One mirror image alone may be a return match with the same score.
  if (!first || !second || [...unanswered.values()].some(Boolean)) return { matches, notes: [] };
  const notes = [noteRow(first, "results-both-sides")];
  return { matches: matches.filter((match) => !mirrors.has(match)), notes };
}

function repeats(matches: readonly FiledMatch[]): RowNote[] {
  const firstRows = new Map<string, number>();
  return matches.flatMap((match) => {
    if (match.round !== undefined || match.score === "unplayed") return [];
    const earlier = firstRows.get(matchKey(match));
    if (earlier) return noteRow(match, "results-repeat", { earlier });
    firstRows.set(matchKey(match), match.number);
    return [];
  });
}

/** Such a match can't be checked for somebody who plays twice in a round. */
function missingRounds(matches: readonly FiledMatch[]): RowNote[] {
  if (!matches.some(({ round }) => typeof round === "number")) return [];
  return matches
    .filter(({ round, score }) => round === undefined && score !== "unplayed")
    .map((match) => noteRow(match, "results-no-round"));
}

/** More than the last board can bring a game to, even one of 29 points. */
const HIGH_SCORE = 45;

function highScores(matches: readonly FiledMatch[]): RowNote[] {
  const notes = matches.flatMap((match) => {
    const score = typeof match.score === "object" ? Math.max(...match.score) : 0;
    return score > HIGH_SCORE ? noteRow(match, "results-high", { score }) : [];
  });
  // Where most are high, the club adds up several games.
  return notes.length > Math.max(1, matches.length / 2) ? [] : notes;
}

const FINAL = /^(?:(?:the |grand )?finals?|फ़?ाइनल|இறுதி(?: மேட்ச்)?|ফাইনাল|ෆයිනල්|فائنل):?$/;

function plainFinal(matches: readonly FiledMatch[]): RowNote[] {
  const final = matches.find(({ round }) => typeof round === "string" && FINAL.test(round));
  return final ? [noteRow(final, "results-final", { label: quoted(PLACES_ONLY) })] : [];
}

/** Names that differ only in accents, punctuation, spaces or the order of words share one of these. */
function looseKeys(name: string): string[] {
  const words = wordsIn(name);
  return words.length > 0 ? [words.join(""), words.toSorted().join(" ")] : [];
}

/** Names a letter or a bracket apart share one of these. Numbers and initials tell people apart. */
function nearKeys(name: string): string[] {
  const words = wordsIn(name.replace(/[([].*?[)\]]/g, ""));
  const isTag = (word: string): boolean => word.length === 1 || /\d/.test(word);
  const tags = words.filter(isTag).join();
  const letters = words
    .filter((word) => !isTag(word))
    .join("")
    .slice(0, 100);
  const shorter = Array.from(
    { length: letters.length < 4 ? 0 : letters.length },
    (_, at) => letters.slice(0, at) + letters.slice(at + 1),
  );
  return [letters, ...shorter].map((each) => `${each} ${tags}`);
}

/** Whether each word of one name starts a word of the other, as in "A. Rao" and "Mrs Asha Rao". */
function isShortFor(short: readonly string[], full: readonly string[]): boolean {
  let left = full;
  const fits = short.every((word) => {
    const at = left.findIndex((it) => it.startsWith(word) && (it === word || !/\d/.test(it)));
    if (at >= 0) left = left.toSpliced(at, 1);
    return at >= 0;
  });
  // Initials alone fit too many.
  return fits && short.some((word) => word.length > 2 || (word.length > 1 && full.includes(word)));
}

/** Each player's matches. */
type Played = readonly (readonly FiledMatch[])[];

function lookAlikes(names: readonly string[], played: Played): RowNote[] {
  const most = Math.max(...played.map(({ length }) => length));
  // A match with no round is an occasion of its own.
  const occasions = played.map((own) => new Set(own.map((match) => match.round ?? match)));
  function mayBeOne(id: EntrantId, other: EntrantId): boolean {
    const own = [...occasions[id]!];
    const isTooBusy = typeof own[0] === "object" && own.length + occasions[other]!.size > most;
    return !isTooBusy && !own.some((occasion) => occasions[other]!.has(occasion));
  }
  const [byLoose, byNear] = [new Map<string, EntrantId>(), new Map<string, EntrantId>()];
  // Longest first, so that an initial doesn't take another word's place.
  const words = names.map((name) => wordsIn(name).toSorted((a, b) => b.length - a.length));
  return names.flatMap((name, id) => {
    const own = words[id]!;
    const shortened = words
      .slice(0, id)
      .flatMap((other, at) => (isShortFor(own, other) || isShortFor(other, own) ? at : []));
    const [loose, near] = [looseKeys(name), nearKeys(name)];
    const twin =
      loose.flatMap((key) => byLoose.get(key) ?? [])[0] ??
      [...new Set(near.flatMap((key) => byNear.get(key) ?? [])), ...shortened].find((it) =>
        mayBeOne(id, it),
      );
    for (const key of loose) byLoose.set(key, id);
    for (const key of near) byNear.set(key, id);
    if (twin === undefined) return [];
    return noteRow(played[id]![0]!, "results-alike", { name, other: names[twin]! });
  });
}

/** Each may be a name, or a rest that earns nothing, so none is read as a bye. */
const MAYBE_BYE =
  /^(?:rest(?:ing|s)?|na|nill?|null|x+|bu?y|byee|free|dummy|ghost|blank|empty|vacant|off|no(?:match|game)|sit(?:s|ting)?out|wo)\d*$/;

/** Such a word that never wins, and any name that plays more than once and never scores. */
function maybeByes(names: readonly string[], played: Played): RowNote[] {
  return names.flatMap((name, id) => {
    const scores = played[id]!.flatMap(({ sides, score }) =>
      typeof score === "object" ? [sides[0] === id ? score : score.toReversed()] : [],
    );
    const isSuspect = MAYBE_BYE.test(wordsIn(name).join(""))
      ? scores.every(([own, other]) => own <= other)
      : scores.filter(([, other]) => other > 0).length > 1 && scores.every(([own]) => own === 0);
    return isSuspect ? noteRow(played[id]![0]!, "results-maybe-bye", { name }) : [];
  });
}

export function likelySlips(names: readonly string[], matches: readonly FiledMatch[]): RowNote[] {
  const played = names.map((): FiledMatch[] => []);
  for (const match of matches)
    for (const id of match.sides) if (id !== null) played[id]!.push(match);
  return [
    lookAlikes(names, played),
    maybeByes(names, played),
    repeats(matches),
    missingRounds(matches),
    highScores(matches),
    plainFinal(matches),
  ].flat();
}
