// Where each bet's chips stand.
import type { Seat } from "../../../core/index.ts";
import { betWords, CATALOGUE, type Bet, type CrapsState, type Spot } from "../../../craps/index.ts";
import type { BetArea, MatTab, FeltLayout } from "../layout/areas.ts";
import { isOnMat } from "../layout/felts.ts";
import { within, type FeltPoint } from "../layout/geometry.ts";

export type PileHolder = BetArea | MatTab;

export interface Pile {
  readonly seat: Seat;
  readonly bet: Bet;
  readonly holder: PileHolder;
  readonly at: FeltPoint;
  /** The dollars on top. Piles that share one place count up, so the top one shows their sum. */
  readonly shown: number;
}

/** Odds on a number stand with their flat bet. */
function standsAs(spot: Spot): string {
  const [flat] = CATALOGUE[spot.kind].backs ?? [];
  return flat && spot.number !== undefined ? `${flat} ${spot.number}` : betWords(spot);
}

/** The area that holds a bet's chips, or else the tab of the mat that does. */
export function holderOf(layout: FeltLayout, spot: Spot): PileHolder | undefined {
  const words = standsAs(spot);
  return (
    layout.areas.find(({ bet, holds = [bet] }) => holds.includes(words)) ??
    layout.matTabs.find(({ mat }) => isOnMat(mat, words))
  );
}

/** Where the player's own chips stand. On a number they keep low, to leave it legible. */
export function spotOf(holder: PileHolder): FeltPoint {
  if ("mat" in holder) return within(holder.box, 0.84, 0.3);
  return (
    holder.spot ??
    (holder.style === "numeral" ? within(holder.box, 0.56, 0.72) : within(holder.box))
  );
}

const SHOULDER = 24;
const CHIP = 34;

/** Several bets in one area stand shoulder to shoulder, with odds heeled behind. */
function ownPlace(holder: PileHolder, bets: readonly Bet[], bet: Bet): FeltPoint {
  const { x, y } = spotOf(holder);
  if ("mat" in holder || bets.length === 1) return { x, y };
  const step = Math.min(
    SHOULDER * 1.3,
    Math.max(holder.box.width - CHIP, SHOULDER) / (bets.length - 1),
  );
  const heel = CATALOGUE[bet.kind].family === "odds" ? -7 : 0;
  return { x: x + (bets.indexOf(bet) - (bets.length - 1) / 2) * step, y: y + heel };
}

/** Everyone else has a place of their own in each area, by seat, as at a real table. */
function otherPlace({ box }: PileHolder, seat: Seat): FeltPoint {
  const perRow = box.width > 260 ? 8 : 4;
  const step = Math.min(28, (box.width - 22) / (perRow - 1));
  // Seats that fill first stand furthest apart.
  const column = perRow === 8 ? seat : ([0, 3, 1, 2][seat % 4] ?? 0);
  const y = seat < perRow ? box.y + box.height - 14 : box.y + 11;
  return { x: box.x + 11 + column * step, y };
}

/** Every bet that has a place in a layout, with the chips of seat `own` last, to be on top. */
export function pilesOn(layout: FeltLayout, state: CrapsState, own: Seat | undefined): Pile[] {
  const players = state.players.toSorted((a, b) => Number(a.seat === own) - Number(b.seat === own));
  return players.flatMap(({ seat, bets }) =>
    bets.flatMap((bet) => {
      const holder = holderOf(layout, bet);
      if (!holder) return [];
      const together = bets.filter((other) => holderOf(layout, other) === holder);
      const at = seat === own ? ownPlace(holder, together, bet) : otherPlace(holder, seat);
      const isHeaped = seat !== own || "mat" in holder;
      const counted = isHeaped ? together.slice(0, together.indexOf(bet) + 1) : [bet];
      return { seat, bet, holder, at, shown: counted.reduce((sum, { amount }) => sum + amount, 0) };
    }),
  );
}

/** Where a travelling bet comes to stand. */
export function placeAfterMove(
  layout: FeltLayout,
  pile: Pile,
  number: number,
  isOwn: boolean,
): FeltPoint {
  const holder = holderOf(layout, { kind: pile.bet.kind, number }) ?? pile.holder;
  return isOwn ? spotOf(holder) : otherPlace(holder, pile.seat);
}
