// How the game stands, for every side at once: a strip on a phone, and cards on a wide screen.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import {
  type CarromState,
  type CoinColour,
  awaitedCover,
  coinsOf,
  forSide,
  colourOf,
  coloursIn,
  holderOf,
  nextSeat,
  pointsHeld,
  seatsOf,
  seatToMove,
  type Side,
  sideOf,
  sidesOf,
  tallyOf,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { TableView } from "../../../host/api/index.ts";
import { numeral, t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { announce } from "../../shell/messages.tsx";
import { CoinPicture } from "../board/index.ts";
import { frameLayout, useFit } from "../frame/index.ts";
import { RobotFace } from "../menu/art/people.tsx";
import { Progress } from "./progress.tsx";
import {
  absenceOf,
  hasColours,
  seatName,
  shortComputerName,
  turnWords,
  yourSeat,
} from "./wording.ts";
import "./strip.css";

/** A heading with more letters than this is set smaller. */
const LONG_TURN = 18;

interface SidesProps {
  view: TableView<"carrom">;
  state: CarromState;
  /** What the stroke now playing has pocketed so far. Only the trays follow it. */
  sunk: ReadonlySignal<readonly CoinColour[]>;
}

interface SideProps extends SidesProps {
  side: Side;
}

interface SitterProps {
  view: TableView<"carrom">;
  seat: Seat;
  /** It is the partner's turn. */
  isWaiting: boolean;
  /** A partner is named beside them, so names may be cut short. */
  isPaired?: boolean;
  /** Words that stand in for the name. */
  label?: string;
}

function Sitter({ view, seat, isWaiting, isPaired, label }: SitterProps): JSX.Element {
  const level = view.seats[seat]?.level;
  const name = label ?? seatName(view, seat);
  const isShort = level && frameLayout.value !== "wide";
  return (
    <span class={`side-sitter ${isWaiting ? "soft" : ""}`}>
      {level && <RobotFace level={level} />}
      {isShort && (
        <span class={isPaired ? "" : "whole"} dir="auto" aria-hidden="true">
          {shortComputerName(view.seats, seat)}
        </span>
      )}
      <bdi class={isShort ? "visually-hidden" : label && "whole"}>{name}</bdi>
      {view.notes.help[seat]?.handicap && (
        <span
          class="side-handicap"
          role="img"
          aria-label={t("game-has-handicap")}
          title={t("game-has-handicap")}
        >
          <Icon name="scales" />
        </span>
      )}
      {absenceOf(view, seat) === "away" && <small>{t("game-away")}</small>}
    </span>
  );
}

/** The coins that are down, and a hollow for each that is still to come. */
function Tray({ state, sunk: { value: sunk }, side }: SideProps): JSX.Element {
  const { board, setup } = state;
  const { trays, queen } = board;
  const arriving = sunk.filter((it) => it !== "queen" && holderOf(state, it) === side);
  const coins = [...coloursIn(forSide(trays, side)), ...arriving];
  const hollows = hasColours(state) ? Math.max(0, coinsOf(setup, side) - coins.length) : 0;
  const hasQueen = queen.status === "covered" && queen.side === side;
  const awaitsCover =
    awaitedCover(state)?.side === side ||
    (sunk.includes("queen") && sideOf(setup, board.seat) === side);
  const { white, black } = tallyOf(coins.map((colour) => ({ colour })));
  const label = [
    t("game-pocketed", { white, black }),
    hasQueen && t("game-queen-covered"),
    awaitsCover && t("game-queen-waits"),
  ];
  return (
    <div
      class="side-tray"
      style={{ "--places": coins.length + hollows + 1 }}
      role="img"
      aria-label={label.filter(Boolean).join(" ")}
    >
      {coins.map((colour, index) => (
        <span key={index}>
          <CoinPicture colour={colour} />
        </span>
      ))}
      {Array.from({ length: hollows }, (_, index) => (
        <span key={`hollow ${index}`} class="hollow" />
      ))}
      {(hasQueen || awaitsCover) && (
        <span class={`queen ${hasQueen ? "" : "uncovered"}`}>
          <CoinPicture colour="queen" />
        </span>
      )}
    </div>
  );
}

/** The points, where they decide the game. In one board of colours, the tray says it all. */
function pointsOf(state: CarromState, side: Side): number | undefined {
  if (!hasColours(state)) return pointsHeld(state.board, side);
  return state.setup.rules.gameBoards > 1 ? state.match.game.scores[side] : undefined;
}

function SideCard(props: SideProps): JSX.Element {
  const { view, state, side } = props;
  const { board, setup, phase } = state;
  const isWide = frameLayout.value === "wide";
  const mover = phase === "stroke" || phase === "due" ? seatToMove(state) : null;
  const seats = seatsOf(setup, side);
  const isOnTurn = mover !== null && seats.includes(mover);
  const owed = forSide(board.owed, side);
  const points = pointsOf(state, side);
  const colour = hasColours(state) ? colourOf(board, side) : undefined;
  // A phone has room for one partner: the one who strikes now, or next.
  const striker = mover === null || isOnTurn ? mover : nextSeat(setup, mover);
  const isOneNamed = !isWide && striker !== null && seats.includes(striker);
  const named = isOneNamed ? [striker] : seats;
  const card = useFit<HTMLLIElement>();
  return (
    <li ref={card} class="side" aria-current={isOnTurn}>
      {colour && (
        <span class="side-colour" role="img" aria-label={t("game-colour", { colour })}>
          <CoinPicture colour={colour} />
        </span>
      )}
      <p class="side-names">
        {isOnTurn && !isWide && mover === yourSeat(view) ? (
          <Sitter view={view} seat={mover} isWaiting={false} label={t("game-your-turn")} />
        ) : (
          named.map((seat) => (
            <Sitter
              key={seat}
              view={view}
              seat={seat}
              isWaiting={isOnTurn && seat !== mover}
              isPaired={named.length > 1}
            />
          ))
        )}
      </p>
      {owed > 0 && (
        <p class="side-dues" role="img" aria-label={t("game-dues", { count: owed })}>
          −{numeral(owed)}
        </p>
      )}
      {points !== undefined && (
        <p class="side-score">
          <span class="visually-hidden">{t("game-points")} </span>
          <strong>{numeral(points)}</strong>
        </p>
      )}
      <Tray {...props} />
    </li>
  );
}

export function Strip({
  clocks,
  ...props
}: SidesProps & { clocks: ComponentChildren }): JSX.Element {
  const { view, state } = props;
  const isWide = frameLayout.value === "wide";
  const title = turnWords(view, state);
  useEffect(() => {
    if (state.phase === "stroke" || state.phase === "due")
      announce(t("game-spoken", { heading: title }));
  }, [seatToMove(state), state.phase]);
  return (
    <div class="strip">
      <h1
        class={isWide ? `strip-turn ${title.length > LONG_TURN ? "long" : ""}` : "visually-hidden"}
      >
        {title}
      </h1>
      {isWide && (
        <p class="strip-progress soft small">
          <Progress state={state} />
        </p>
      )}
      <ul
        class="strip-sides"
        dir="ltr"
        data-sides={sidesOf(state.setup).length}
        aria-label={t("game-score")}
      >
        {sidesOf(state.setup).map((side) => (
          <SideCard key={side} {...props} side={side} />
        ))}
      </ul>
      <div class="strip-clocks">{clocks}</div>
    </div>
  );
}
