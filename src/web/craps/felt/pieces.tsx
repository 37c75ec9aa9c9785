// What lies on the cloth: chips, the puck and the dice.
import type { JSX } from "preact";
import {
  betWords,
  isSameSpot,
  isWorking,
  positionOf,
  signedDollars,
  type Bet,
  type BetKind,
  type BetResult,
} from "../../../craps/index.ts";
import type { FeltLayout } from "../layout/areas.ts";
import { atPoint, journey, within, type FeltPoint } from "../layout/geometry.ts";
import { Chips, Puck } from "../pieces/chips.tsx";
import { Die } from "../pieces/dice.tsx";
import { seatColour, type FeltState } from "./felt-state.ts";
import { placeAfterMove, spotOf, type Pile } from "./piles.ts";
import "./pieces.css";

/** Bets that share a place with others are told apart by a lammer. */
const LAMMERS: Partial<Record<BetKind, string>> = {
  buy: "buy",
  lay: "lay",
  put: "put",
  "place-to-lose": "lose",
  "come-odds": "odds",
  "dont-come-odds": "odds",
};

function lammerOf({ kind, number, marks }: Bet): string | undefined {
  if (marks) return `${marks.length} made`;
  return kind === "dont-come" && number ? "DC" : LAMMERS[kind];
}

interface PiecesProps {
  readonly layout: FeltLayout;
  readonly feltState: FeltState;
}

function resultOf({ roll }: FeltState, { seat, bet }: Pile): BetResult | undefined {
  if (roll?.phase !== "settling") return undefined;
  return roll.events
    .filter((event) => "bet" in event)
    .find((event) => event.seat === seat && isSameSpot(event.bet, bet));
}

/** The racks are along the near rail, or at the end of a table that has no height to spare. */
function rackPoint({ shape, width, height }: FeltLayout): FeltPoint {
  return shape === "low" ? { x: -30, y: height / 2 } : { x: width / 2, y: height + 14 };
}

/** How a pile leaves its place, if it does, and where for. */
function fateOf(
  layout: FeltLayout,
  pile: Pile,
  result: BetResult | undefined,
  isOwn: boolean,
): [string, FeltPoint] {
  switch (result?.type) {
    case "lost":
      return ["fate-lost", { x: layout.width * 0.55, y: -20 }];
    case "moved":
      return ["fate-moved", placeAfterMove(layout, pile, result.number, isOwn)];
    case "won":
    case "pushed":
    case "returned":
      return ["stays" in result && result.stays ? "" : "fate-returned", rackPoint(layout)];
    default:
      return ["", pile.at];
  }
}

function Stack({ layout, feltState, pile }: PiecesProps & { pile: Pile }): JSX.Element {
  const { seat, bet, at, shown, holder } = pile;
  const isOwn = seat === feltState.seat;
  const result = resultOf(feltState, pile);
  const [fate, to] = fateOf(layout, pile, result, isOwn);
  const isNamed = isOwn && !("mat" in holder);
  const size = `felt-piece felt-stack ${isNamed ? "" : "felt-stack-small"}`;

  const lammer = lammerOf(bet);
  return (
    <>
      <div
        class={`${size} ${fate}`}
        style={journey(at, to)}
        data-chips={betWords(bet)}
        data-seat={seat}
      >
        <Chips amount={shown} />
        {isNamed && lammer && <span class="lammer">{lammer}</span>}
        {isNamed && !isWorking(positionOf(feltState.state, seat), bet) && (
          <span class="lammer lammer-off">off</span>
        )}
        {!isOwn && (
          <span class="lammer" style={{ "--lammer": seatColour(seat) }}>
            {seat + 1}
          </span>
        )}
      </div>
      {result && result.net > 0 && (
        <div
          class={`${size} fate-paid`}
          style={journey({ x: at.x - (isOwn ? 26 : 12), y: at.y + 3 }, rackPoint(layout))}
        >
          <Chips amount={result.net} />
        </div>
      )}
    </>
  );
}

/** What the roll did for the player in each area. */
function Results({
  feltState,
  piles,
}: {
  feltState: FeltState;
  piles: readonly Pile[];
}): JSX.Element {
  const own = piles.filter(({ seat }) => seat === feltState.seat);
  const labels = [...new Set(own.map(({ holder }) => holder))].map((holder, at) => {
    const here = own.filter((pile) => pile.holder === holder);
    const net = here.reduce((sum, pile) => sum + (resultOf(feltState, pile)?.net ?? 0), 0);
    const { x, y } = spotOf(holder);
    return (
      net !== 0 && (
        <span
          key={at}
          class={`felt-result ${net < 0 ? "felt-result-lost" : ""}`}
          style={atPoint({ x, y: Math.max(y, 24) })}
        >
          {signedDollars(net)}
        </span>
      )
    );
  });
  return <>{labels}</>;
}

function puckPoint(layout: FeltLayout, point: number | null): FeltPoint | undefined {
  const numeral = layout.areas.find(
    ({ bet, style }) => style === "numeral" && bet === `place ${point}`,
  );
  return numeral ? within(numeral.box, 0.5, -0.08) : layout.puck;
}

export function Pieces({
  layout,
  feltState,
  piles,
}: PiecesProps & { piles: readonly Pile[] }): JSX.Element {
  const { state, roll } = feltState;
  const point = roll?.phase === "settling" ? roll.nextPoint : state.point;
  const puck = puckPoint(layout, point);
  const dice = roll?.dice ?? state.lastRoll;
  return (
    <div aria-hidden="true">
      {puck && (
        <div class="felt-piece felt-puck" style={atPoint(puck)}>
          <Puck on={point !== null} />
        </div>
      )}
      {piles.map((pile) => (
        <Stack
          key={`${pile.seat} ${betWords(pile.bet)}`}
          layout={layout}
          feltState={feltState}
          pile={pile}
        />
      ))}
      <Results feltState={feltState} piles={piles} />
      {layout.dice && dice && (
        <div
          class={`felt-dice ${roll?.phase === "tumbling" ? "dice-thrown" : ""}`}
          style={atPoint(layout.dice)}
        >
          <Die face={dice[0]} />
          <Die face={dice[1]} />
        </div>
      )}
    </div>
  );
}
