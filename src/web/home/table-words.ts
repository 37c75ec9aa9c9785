// How a game is described in the lists on home and on a player's page.
import { seatsOf, setupName, type Side, sideOf, sidesOf, SLAM_NAMES } from "../../carrom/index.ts";
import { capitalised } from "../../core/index.ts";
import { isGame, mySeats, seatsAt, type TableSummary } from "../../host/api/index.ts";
import { listOf, type Words } from "../../words/index.ts";
import { intlHasWords } from "../../words/translator.ts";
import { everyoneAt, sitterName } from "../friends/sitters.ts";
import { locale, numeral, say, t } from "../language/words.ts";

type CarromSummary = TableSummary<"carrom">;

const HEAD_COUNTS = { 2: "home-two", 3: "home-three", 4: "home-four" } as const;

export function tableTitle(table: TableSummary): string {
  const match = table.notes?.tournament;
  if (match) return t("match-of-round", { round: match.round });
  if (isGame(table, "carrom"))
    return t("home-pair", { first: t("carrom"), second: setupName(table.setup) });
  return isGame(table, "craps")
    ? t("home-pair", { first: t("craps"), second: capitalised(table.setup.rules.name) })
    : "";
}

function sideNames({ setup, seats }: CarromSummary, side: Side): Words {
  return listOf(seatsOf(setup, side).map((seat) => sitterName(seats, seat)));
}

/** "Ann and Cy v Bo and Di", or who stands at a craps table. */
export function tableCompany(table: TableSummary): string {
  if (!isGame(table, "carrom")) return say(listOf(everyoneAt(table.seats)));
  if (table.seats.every(({ kind, name }) => kind === "person" && name === null)) {
    return t(HEAD_COUNTS[table.setup.players]);
  }
  const [first = "", second = "", third] = sidesOf(table.setup).map((side) =>
    sideNames(table, side),
  );
  return third ? t("home-versus-3", { first, second, third }) : t("home-versus", { first, second });
}

/** What `leaveTable` will do. */
export function discardWords(table: TableSummary): string {
  if (table.game === "craps") {
    return t("home-discard-craps");
  }
  if (table.seats.every(({ kind, mine }) => kind !== "person" || mine)) {
    return t("home-discard-ends");
  }
  return mySeats(table).length > 0 ? t("home-discard-seat") : t("home-discard-list");
}

/** A line of a history. */
export interface PastGameWords {
  readonly result: string;
  readonly company: string;
  /** Slams, and the help that a win or a slam had. */
  readonly marks: readonly string[];
}

/** The scores, with this side's first. */
function scoreFor(scores: readonly number[], side: Side): string {
  return [scores[side]!, ...scores.toSpliced(side, 1)].map((score) => numeral(score)).join("–");
}

function sideResult({ result }: CarromSummary, side: Side): string {
  if (!result || result.abandoned) return t("home-unfinished");
  const hasWon = result.winner === side;
  if (result.claimed) return hasWon ? t("home-won-left") : t("home-lost-away");
  // With three sides, one that neither conceded nor won is placed by its score.
  const hasConceded = result.conceded && !hasWon && (result.concededBy ?? side) === side;
  if (hasConceded) return t("home-lost-conceded");
  if (result.conceded && hasWon) return t("home-won-conceded");
  const { scores, winner, concededBy } = result;
  const rivals = scores.filter((_, other) => other !== concededBy);
  const hasDrawn = winner === null && scores[side] === Math.max(...rivals);
  const score = scoreFor(scores, side);
  if (hasDrawn) return t("home-drew", { score });
  return t(hasWon ? "home-won" : "home-lost", { score });
}

function marksOf({ setup, result, notes }: CarromSummary, sides: readonly Side[]): string[] {
  const slams = (result?.slams ?? []).filter(({ side }) => sides.includes(side));
  const honoured = sides.filter(
    (side) => side === result?.winner || slams.some((slam) => slam.side === side),
  );
  const help = notes.help.filter((_, seat) => honoured.includes(sideOf(setup, seat)));
  return [
    ...slams.map(({ slam }) => say(SLAM_NAMES[slam])),
    help.some(({ hints }) => hints > 0) && t("home-with-hints"),
    help.some(({ undos }) => undos > 0) && t("home-with-undo"),
    help.some(({ handicap }) => handicap) && t("home-with-handicap"),
  ].filter((mark) => mark !== false);
}

function playedOn(side: Side, game: CarromSummary): PastGameWords {
  const marks = marksOf(game, [side]);
  return { result: sideResult(game, side), company: tableCompany(game), marks };
}

/** A finished game as one player had it, who may have come late or left early. */
export function playedBy(playerId: string, game: CarromSummary): PastGameWords {
  const seat = game.seats.findIndex((each) => each.playerId === playerId);
  const left = seat < 0 && game.formerSitters.findLast((each) => each.playerId === playerId);
  const side = sideOf(game.setup, left ? left.seat : seat);
  const words = playedOn(side, game);
  if (left) {
    const { result } = game;
    const ending = result?.winner === side ? "home-left-won" : "home-left-lost";
    return {
      ...words,
      result: t(!result || result.winner === null ? "home-left-level" : ending),
      company: tableCompany({ ...game, seats: seatsAt(game, left.until) }),
    };
  }
  const isShared = game.formerSitters.some(
    (each) => each.seat === seat && each.playerId !== playerId,
  );
  return isShared ? { ...words, result: t("home-played-part", { result: words.result }) } : words;
}

/** A finished game as this household had it. Where it played both sides, the winner is named. */
export function playedHere(game: CarromSummary): PastGameWords {
  const { setup, result } = game;
  const [side, ...others] = new Set(mySeats(game).map((seat) => sideOf(setup, seat)));
  if (side !== undefined && others.length === 0) return playedOn(side, game);
  const words = { company: tableCompany(game), marks: marksOf(game, sidesOf(setup)) };
  if (!result || result.abandoned) return { ...words, result: t("home-unfinished") };
  if (result.winner === null)
    return { ...words, result: t("home-drawn", { score: scoreFor(result.scores, 0) }) };
  const winners = {
    names: sideNames(game, result.winner),
    count: seatsOf(setup, result.winner).length,
  };
  const score = scoreFor(result.scores, result.winner);
  return {
    ...words,
    result: result.conceded
      ? t("home-winner-conceded", winners)
      : t("home-winner", { ...winners, score }),
  };
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** "5 minutes ago" for recent times, and the date for the rest. */
export function when(time: number, now: number = Date.now()): string {
  const age = now - time;
  if (age < MINUTE_MS) return t("home-just-now");
  if (!intlHasWords(locale())) return inFigures(time);
  const relative = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" });
  if (age < HOUR_MS) return relative.format(-Math.floor(age / MINUTE_MS), "minute");
  if (age < DAY_MS) return relative.format(-Math.floor(age / HOUR_MS), "hour");
  return new Date(time).toLocaleDateString(dateLocale(), { dateStyle: "medium" });
}

/** "2026-12-31 16:40", which is how Swedish writes it, and needs no words. */
function inFigures(time: number): string {
  return new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
}

/** The browser's own form of the page's language, if it has one: countries order dates differently. */
function dateLocale(): string {
  const [language] = locale().split("-");
  const own = new Intl.DateTimeFormat().resolvedOptions().locale;
  return own.split("-")[0] === language ? own : locale();
}

export function playMoney(dollars: number): string {
  return numeral(dollars, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    maximumFractionDigits: 0,
  });
}
