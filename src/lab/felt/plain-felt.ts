import {
  amountOn,
  type Bet,
  type BetPosition,
  type BetResult,
  betsKey,
  isDecision,
  isSameSpot,
  onTable,
  OPENING_PUCK,
  type Puck,
  settleRoll,
  type Spot,
} from "../../craps/index.ts";
import {
  type Felt,
  type FeltCell,
  type Restore,
  ruleOn,
  type Ruling,
  type SpotOrder,
} from "./felt.ts";
import { type FeltLayout, THROWS } from "./layout.ts";
import { type Expectation, sumOf } from "./worth.ts";

/** The last roll, and the bets as it found them and as its turn began. */
interface PlainRoll {
  readonly results: readonly BetResult[];
  readonly net: number;
  readonly opened: BetPosition;
  readonly rolled: BetPosition;
}

function cellOn(felt: PlainFelt, spot: Spot): FeltCell {
  return {
    spot,
    get amount() {
      return amountOn(felt.position().bets, spot);
    },
    get result() {
      return felt.results.find((result) => isDecision(result) && isSameSpot(result.bet, spot));
    },
  };
}

/** Hands the whole position to the rules engine every time. It is slow, and takes no short cut. */
export class PlainFelt implements Felt {
  readonly emptied = Number.NaN;
  readonly cells: readonly FeltCell[];
  private now: BetPosition;
  /** As the last roll left it. */
  private opened: BetPosition;
  private last: PlainRoll;
  private offered: readonly Bet[] = [];
  private readonly layout: FeltLayout;
  readonly clear: Restore;

  constructor(layout: FeltLayout) {
    const empty = { rules: layout.rules, puck: OPENING_PUCK, bets: [] };
    this.now = this.opened = empty;
    this.last = { results: [], net: 0, opened: empty, rolled: empty };
    this.layout = layout;
    this.cells = layout.spots.map((spot) => cellOn(this, spot));
    this.clear = this.snapshot();
  }

  get puck(): Puck {
    return this.now.puck;
  }

  get onFelt(): number {
    return onTable(this.now.rules, this.now.bets);
  }

  /** All that the last roll did, and not only what it decided. */
  get results(): readonly BetResult[] {
    return this.last.results;
  }

  get net(): number {
    return this.last.net;
  }

  get wagered(): number {
    return this.results.filter(isDecision).reduce((sum, { bet }) => sum + bet.amount, 0);
  }

  get expectedGain(): number {
    return this.expected("gain");
  }

  get expectedAction(): number {
    return this.expected("action");
  }

  mayEnd(): boolean {
    return true;
  }

  ask({ intend }: SpotOrder, figure: number, top: number): Ruling {
    const ruling = ruleOn(this.now, intend(this.now, figure, top));
    this.offered = ruling.bets;
    return ruling;
  }

  accept(): void {
    this.now = { ...this.now, bets: this.offered };
  }

  undo(): void {
    this.now = this.opened;
  }

  roll(thrown: number): void {
    const { now, opened } = this;
    const { bets, puck, results, net } = settleRoll(now, THROWS[thrown]!);
    this.last = { results, net, opened, rolled: now };
    this.now = this.opened = { rules: now.rules, puck, bets };
  }

  position(): BetPosition {
    return this.now;
  }

  worth(): Expectation {
    return this.layout.appraiser.worthOfAll(this.now);
  }

  key(): string {
    return betsKey(this.now.bets);
  }

  snapshot(): Restore {
    const { now, opened, last } = this;
    return () => ([this.now, this.opened, this.last] = [now, opened, last]);
  }

  private expected(part: keyof Expectation): number {
    const { appraiser } = this.layout;
    const { opened, rolled } = this.last;
    const drift = sumOf(rolled.bets.map((bet) => appraiser.driftOf(rolled.puck, bet)));
    return appraiser.worthOfAll(rolled)[part] - appraiser.worthOfAll(opened)[part] + drift[part];
  }
}
