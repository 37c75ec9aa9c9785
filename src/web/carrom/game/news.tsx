// The one line of words: whatever matters most now, in as few words as will do.
import type { JSX } from "preact";
import { coloursIn, seatToMove, type CarromState } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { ABSENT_PLAYER_MS, mySeats, seatsAt, type TableView } from "../../../host/api/index.ts";
import { phrase, type Words } from "../../../words/index.ts";
import { say } from "../../language/words.ts";
import { Icon, type IconName } from "../../shell/icon.tsx";
import { CoinPicture } from "../board/index.ts";
import { RobotFace } from "../menu/art/people.tsx";
import type { LoggedEvent } from "./presenter.ts";
import {
  absenceOf,
  namesAtEntry,
  rulingHeadline,
  seatName,
  shortComputerName,
  yourSeat,
} from "./wording.ts";
import "./news.css";

export interface GameNews {
  readonly words: Words;
  readonly icon?: IconName;
  readonly tone?: "problem" | "advice";
}

/** Why nothing is happening, when the game waits for somebody who isn't here. */
export function waitingNews(view: TableView<"carrom">, state: CarromState): GameNews | undefined {
  const seat = seatToMove(state);
  const sitter = seat === null ? undefined : view.seats[seat];
  if (sitter?.kind === "open") {
    return { icon: "people", words: phrase("game-wait-seat") };
  }
  if (seat === null || !absenceOf(view, seat)) return undefined;
  const name = seatName(view, seat);
  if (absenceOf(view, seat) === "coming") {
    return { icon: "people", words: phrase("game-wait-join", { name }) };
  }
  const away = phrase("game-is-away", { name });
  const wait = phrase("game-wait-minutes", { count: ABSENT_PLAYER_MS / 60_000 });
  const advice = sitter?.hasLeft ? phrase("game-see-friends") : wait;
  return { icon: "people", words: mySeats(view).length > 0 ? [away, advice] : away };
}

export function NewsLine({ news }: { news: GameNews }): JSX.Element {
  return (
    <span class={`news ${news.tone ?? ""}`}>
      {news.icon && <Icon name={news.icon} />}
      {say(news.words)}
    </span>
  );
}

interface StrokeByProps {
  view: TableView<"carrom">;
  seat: Seat;
  entryNumber: number;
}

/** A headline names nobody, so a stroke that wasn't yours is tagged with its player. */
function StrokeBy({ view, seat, entryNumber }: StrokeByProps): JSX.Element | null {
  if (seat === yourSeat(view)) return null;
  const name = namesAtEntry(view, entryNumber)(seat);
  const seats = seatsAt(view, entryNumber);
  const level = seats[seat]?.level;
  // Cut short, "Player 1" and "Player 2" would be the same.
  if (!level) return <bdi class={`news-by ${seats[seat]?.name ? "" : "numbered"}`}>{name}</bdi>;
  return (
    <span class="news-by" role="img" aria-label={name}>
      <RobotFace level={level} />
      {shortComputerName(seats, seat)}
    </span>
  );
}

interface LastRulingProps {
  view: TableView<"carrom">;
  log: readonly LoggedEvent[];
}

/** What went in, as pictures, and what came of it. A result is left to its card. */
export function LastRuling({ view, log }: LastRulingProps): JSX.Element | null {
  const last = log.findLast(({ event }) => !("winners" in event));
  if (!last) return null;
  const { event, key, entryNumber } = last;
  const drop = event.type === "stroke" ? event.drop : undefined;
  return (
    <span key={key} class="news">
      {event.type === "stroke" && (
        <StrokeBy view={view} seat={event.seat} entryNumber={entryNumber} />
      )}
      {drop?.striker && <span class="coin-picture news-striker" />}
      {drop?.queen && <CoinPicture colour="queen" />}
      {drop && coloursIn(drop).map((colour, index) => <CoinPicture key={index} colour={colour} />)}
      {rulingHeadline(view, last)}
    </span>
  );
}
