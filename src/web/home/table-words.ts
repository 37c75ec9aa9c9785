// How a game is described in the lists on home and on a player's page.
import { seatsOf, setupName, type Side, sideOf, sidesOf, SLAM_NAMES } from "../../carrom/index.ts";
import { capitalised, listed } from "../../core/index.ts";
import { isGame, mySeats, seatsAt, type TableSummary } from "../../host/api/index.ts";
import { everyoneAt, sitterName } from "../friends/sitters.ts";
import { say } from "../language/words.ts";

type CarromSummary = TableSummary<"carrom">;

const HEAD_COUNTS = { 2: "Two players", 3: "Three players", 4: "Four players" };

export function tableTitle(table: TableSummary): string {
  if (isGame(table, "carrom")) return `Carrom · ${say(setupName(table.setup))}`;
  return isGame(table, "craps") ? `Craps · ${capitalised(table.setup.rules.name)}` : "";
}

function sideNames({ setup, seats }: CarromSummary, side: Side): string {
  return listed(seatsOf(setup, side).map((seat) => sitterName(seats, seat)));
}

/** "Ann and Cy v Bo and Di", or who stands at a craps table. */
export function tableCompany(table: TableSummary): string {
  if (!isGame(table, "carrom")) return listed(everyoneAt(table.seats));
  if (table.seats.every(({ kind, name }) => kind === "person" && name === null)) {
    return HEAD_COUNTS[table.setup.players];
  }
  return sidesOf(table.setup)
    .map((side) => sideNames(table, side))
    .join(" v ");
}

/** What `leaveTable` will do. */
export function discardWords(table: TableSummary): string {
  if (table.game === "craps") {
    return "Your players leave with their money. A bet that has to stay keeps its player there.";
  }
  if (table.seats.every(({ kind, mine }) => kind !== "person" || mine)) {
    return "The game ends with no result. This can't be undone.";
  }
  return mySeats(table).length > 0
    ? "You give up your seat. Your friends can fill it, or claim the win."
    : "It leaves your list. Your friends keep the game.";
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
  return [scores[side], ...scores.toSpliced(side, 1)].join("–");
}

function sideResult({ result }: CarromSummary, side: Side): string {
  if (!result || result.abandoned) return "Left unfinished";
  const hasWon = result.winner === side;
  if (result.claimed) return hasWon ? "Won: they left" : "Lost: away too long";
  // With three sides, one that neither conceded nor won is placed by its score.
  const hasConceded = result.conceded && !hasWon && (result.concededBy ?? side) === side;
  if (hasConceded) return "Lost: conceded";
  if (result.conceded && hasWon) return "Won: they conceded";
  const { scores, winner, concededBy } = result;
  const rivals = scores.filter((_, other) => other !== concededBy);
  const hasDrawn = winner === null && scores[side] === Math.max(...rivals);
  if (hasDrawn) return `Drew ${scoreFor(scores, side)}`;
  return `${hasWon ? "Won" : "Lost"} ${scoreFor(scores, side)}`;
}

function marksOf({ setup, result, notes }: CarromSummary, sides: readonly Side[]): string[] {
  const slams = (result?.slams ?? []).filter(({ side }) => sides.includes(side));
  const honoured = sides.filter(
    (side) => side === result?.winner || slams.some((slam) => slam.side === side),
  );
  const help = notes.help.filter((_, seat) => honoured.includes(sideOf(setup, seat)));
  return [
    ...slams.map(({ slam }) => say(SLAM_NAMES[slam])),
    help.some(({ hints }) => hints > 0) && "With hints",
    help.some(({ undos }) => undos > 0) && "With undo",
    help.some(({ handicap }) => handicap) && "With a handicap",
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
    const ending = result?.winner === side ? "Won" : "Lost";
    return {
      ...words,
      result: `Left early · ${!result || result.winner === null ? "No winner" : ending}`,
      company: tableCompany({ ...game, seats: seatsAt(game, left.until) }),
    };
  }
  const isShared = game.formerSitters.some(
    (each) => each.seat === seat && each.playerId !== playerId,
  );
  return isShared ? { ...words, result: `${words.result} · Played part` } : words;
}

/** A finished game as this household had it. Where it played both sides, the winner is named. */
export function playedHere(game: CarromSummary): PastGameWords {
  const { setup, result } = game;
  const [side, ...others] = new Set(mySeats(game).map((seat) => sideOf(setup, seat)));
  if (side !== undefined && others.length === 0) return playedOn(side, game);
  const words = { company: tableCompany(game), marks: marksOf(game, sidesOf(setup)) };
  if (!result || result.abandoned) return { ...words, result: "Left unfinished" };
  if (result.winner === null) return { ...words, result: `Drawn ${result.scores.join("–")}` };
  const how = result.conceded ? "by concession" : scoreFor(result.scores, result.winner);
  return { ...words, result: `${sideNames(game, result.winner)} won ${how}` };
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** "5 minutes ago" for recent times, and the date for the rest. */
export function when(time: number, now: number = Date.now()): string {
  const age = now - time;
  const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (age < MINUTE_MS) return "just now";
  if (age < HOUR_MS) return relative.format(-Math.floor(age / MINUTE_MS), "minute");
  if (age < DAY_MS) return relative.format(-Math.floor(age / HOUR_MS), "hour");
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}
