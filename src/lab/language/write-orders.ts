// Turns a draft's bets and changes into orders, once it is known which bets "it" and "them" are.
import type { Spot, Target } from "../../craps/index.ts";
import {
  betsIn,
  betsNamedIn,
  type DraftAction,
  type DraftAdjustment,
  type DraftBet,
  type DraftRestake,
  type DraftSteps,
  flatSpots,
  isAmong,
  isBoxBet,
  type Lowering,
  spotsIn,
  staysUp,
} from "./draft.ts";
import { result } from "./read-event.ts";
import { amountIn, byNumber, countersInUnits, isInUnits, withSpreadSettled } from "./stakes.ts";
import {
  type Amount,
  type Condition,
  isConstant,
  literal,
  type Order,
  type StrategyAction,
  type StrategyStep,
  termsOf,
} from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import {
  compared,
  eventsIn,
  governed,
  happened,
  isSame,
  isLosing,
  isWinning,
  kept,
  replaceActions,
  required,
  type Steps,
  sum,
  under,
} from "./tree.ts";

type Path = readonly Condition[];
type Orders = Steps<StrategyAction>;

class OrderWriter {
  /** The take-downs that are said to last for the rest of the shooter. */
  readonly lasting = new Set<StrategyAction>();
  private readonly bets: readonly DraftBet[];
  private readonly spots: readonly Spot[];
  private readonly inUnits: ReadonlySet<string>;
  private readonly lowering: Lowering;
  private readonly downs: readonly DraftAdjustment[];
  /** The conditions of the lines that give bets new stakes. */
  private readonly setting: readonly Path[];

  constructor(steps: DraftSteps, lowering: Lowering) {
    this.bets = betsIn(steps);
    this.spots = spotsIn(this.bets);
    this.inUnits = countersInUnits(steps, lowering.counters);
    this.lowering = lowering;
    this.downs = governed(steps).flatMap(({ action }) =>
      action.is === "adjust" && action.verb === "down" ? action : [],
    );
    this.setting = governed(steps)
      .filter(
        ({ action }) =>
          action.is === "wager" || (action.is === "restake" && action.change.is !== "start-over"),
      )
      .flatMap(({ path }) => (path.length > 0 ? [path] : []));
  }

  write(action: DraftAction, path: Path): Orders {
    switch (action.is) {
      case "wager":
        return [this.bet(action)];
      case "adjust":
        return this.adjust(action, path);
      case "restake":
        return this.restake(action, path);
      case "repeat":
        return [{ is: "collect", next: "repeat", at: action.at }];
      case "limit":
      case "skip-point":
      case "series-cap":
      case "restart-at-end":
      case "stay-down":
      case "switch":
        return [];
      case "leave": {
        const down = this.downs.find(
          ({ on }) =>
            typeof on !== "string" &&
            this.spots.some((spot) => isAmong(on, spot) && isAmong(action.on, spot)),
        );
        if (!down) return [];
        throw new ParseError(
          action.at,
          `Line ${down.at.line} takes this down too.`,
          'In that line, name the bets that come down, as in "take down the place bets".',
        );
      }
      case "no-odds":
        if (action.numbers || !this.bets.some(({ on }) => on[0]?.kind === "odds")) return [];
        throw new ParseError(
          action.at,
          "Another line takes odds on every bet.",
          'In that line, name the odds that you want, as in "come odds 2x".',
        );
      default:
        return [action];
    }
  }

  /** Only place bets are fitted. Units are $6 on the 6 and 8, and a worked-out stake is made proper. */
  private fitOf(amount: Amount | undefined, isPress: boolean): Pick<Order, "fit"> {
    if (!amount || !this.spots.some(({ kind }) => kind === "place")) return {};
    if (isInUnits(amount, this.inUnits)) return { fit: "units" };
    const isWorkedOut = isPress
      ? !isConstant(amount)
      : termsOf(amount).some(({ is }) => is === "share" || is === "winnings");
    return isWorkedOut ? { fit: "proper" } : {};
  }

  private bet({ verb, on, size = literal(0), only, at }: DraftBet): StrategyAction {
    const amount = amountIn(size);
    const isShare = amount !== undefined && termsOf(amount).some(({ is }) => is === "share");
    // A share of a small sum would be under the table's minimum.
    const stake = isShare ? sum(amount, "max", { is: "minimum" }) : size;
    const fit = on.some(({ kind }) => kind === "place") ? this.fitOf(amount, false) : {};
    return { is: verb, on, size: stake, ...fit, ...(only && { only }), at };
  }

  /** The bets on the nearest line above that makes any which stay up. */
  private above({ at }: DraftAction): readonly Spot[] {
    const staying = this.bets.filter(({ on }) => flatSpots(on).some(staysUp));
    const choices =
      staying.length > 0 ? staying : this.bets.filter(({ on }) => flatSpots(on).length > 0);
    const line = (choices.findLast((bet) => bet.at.line <= at.line) ?? choices[0])?.at.line;
    return spotsIn(choices.filter((bet) => bet.at.line === line));
  }

  /** The bets that a change is for. `ifWon` keeps it to those that have just won. */
  private subjectOf(
    action: DraftAdjustment | DraftRestake,
    path: Path,
  ): { targets: readonly Target[]; ifWon: boolean } {
    const { on } = action;
    if (typeof on !== "string") return { targets: on, ifWon: false };
    const [named, events] = [betsNamedIn(path), eventsIn(path)];
    const isOfHits = events.some(({ is }) => is === "hit");
    if (on === "them") {
      const isNamed = named && (named.length > 1 || action.is === "restake");
      return {
        targets: isNamed ? named : isOfHits ? this.spots.filter(isBoxBet) : this.above(action),
        ifWon: false,
      };
    }
    const isPress = action.is === "adjust" && action.verb === "press";
    const isOfTotal =
      events.some(({ is }) => is === "total" || is === "pair") && this.spots.some(isBoxBet);
    if (events.some(isWinning) || isOfTotal || (isPress && !events.some(isLosing)))
      return { targets: named ?? [], ifWon: true };
    return { targets: named ?? this.above(action), ifWon: false };
  }

  /** Some steps for each of some bets, to be taken when that bet has just won. */
  private forWinners(
    targets: readonly Target[],
    path: Path,
    stepsFor: (spot: Spot) => Orders,
  ): Orders {
    const isOfHits = eventsIn(path).some(({ is }) => is === "hit");
    const spots = this.spots.filter(
      (spot) => (isOfHits ? isBoxBet(spot) : staysUp(spot)) && isAmong(targets, spot),
    );
    const isKnown = spots.length === 1 && targets.length === 1;
    return spots.flatMap((spot) => under(isKnown ? [] : [result([spot], "won")], stepsFor(spot)));
  }

  private adjust(action: DraftAdjustment, path: Path): Orders {
    const { verb, by, style, upTo, only, at } = action;
    const { targets, ifWon } = this.subjectOf(action, path);
    const fit =
      verb === "press" || verb === "down"
        ? this.fitOf(by ?? (upTo && isConstant(upTo) ? upTo : undefined), verb === "press")
        : {};
    // A top that is given in dollars is not in the units of the press.
    const isMixed = fit.fit === "units" && upTo && !isInUnits(upTo);
    const orderFor = (on: readonly Target[] | "winners", top = upTo): Orders => {
      const order = {
        is: verb,
        on,
        ...(by && { by }),
        ...(style && { style }),
        ...(top && { upTo: top }),
        ...fit,
        ...(only && { only }),
        at,
      };
      if (action.lasts && verb === "down") this.lasting.add(order);
      return [order];
    };
    if (isMixed) {
      const forSpot = (spot: Spot): Orders => {
        const isSixOrEight = spot.kind === "place" && (spot.number === 6 || spot.number === 8);
        return orderFor(
          [spot],
          isSixOrEight ? sum(sum(upTo, "*", literal(5)), "/", literal(6)) : upTo,
        );
      };
      return ifWon
        ? this.forWinners(targets, path, forSpot)
        : this.spots.filter((spot) => staysUp(spot) && isAmong(targets, spot)).flatMap(forSpot);
    }
    if (!ifWon)
      return orderFor(
        verb === "press" && targets.length === 0 ? this.spots.filter(staysUp) : targets,
      );
    if (verb === "down") return this.forWinners(targets, path, (spot) => orderFor([spot]));
    const isEvery = this.spots
      .filter((spot) => style === "parlay" || staysUp(spot))
      .every((spot) => isAmong(targets, spot));
    if (isEvery) return orderFor("winners");
    const named = this.spots.filter((spot) => isAmong(targets, spot));
    return style === "parlay" || named.length === 1
      ? orderFor(targets)
      : this.forWinners(targets, path, (spot) => orderFor([spot]));
  }

  /** Changes the stakes of bets that stay up. The others' changes have become counters. */
  private restake(action: DraftRestake, path: Path): Orders {
    const { change, at, on, upTo } = action;
    const base = { is: "adjust", at, on, upTo } as const;
    if (change.is === "+") return this.adjust({ ...base, verb: "press", by: change.amount }, path);
    if (change.is === "-") return this.adjust({ ...base, verb: "down", by: change.amount }, path);
    if (change.is === "times" && change.by === 2)
      return this.adjust({ ...base, verb: "press" }, path);
    if (change.is === "times" && change.by < 1)
      return this.adjust({ ...base, verb: "down", style: "half" }, path);
    if (change.is !== "to" && change.is !== "reset" && change.is !== "start-over") {
      throw new ParseError(
        at,
        "No bet has a stake that this can change.",
        'For a bet that stays up, write "press it" or "press it by 1 unit".',
      );
    }
    const isFresh =
      eventsIn(path).some(isLosing) || required(path).some(({ is }) => is === "new-shooter");
    const isSetAlready =
      change.is === "start-over" && this.setting.some((other) => isSame(other, path));
    if (isSetAlready) return [];
    const orders =
      isFresh && change.is !== "to"
        ? []
        : this.restaked(action, path, change.is === "to" ? change.amount : undefined);
    if (path.length === 0 && change.is !== "to") {
      throw new ParseError(
        at,
        "This doesn't say when.",
        'Add the moment, as in "after 2 hits: go back to the base bets".',
      );
    }
    return orders.length > 0 ? orders : [{ is: "collect", next: "first-stake", at }];
  }

  /** Sets bets to a stake, or to the stakes that they were first given. */
  private restaked(action: DraftRestake, path: Path, size: Amount | undefined): Orders {
    const { terms } = this.lowering;
    const { targets, ifWon } = this.subjectOf(action, path);
    const firsts = this.bets.filter((bet) =>
      flatSpots(bet.on).some(
        (spot) => staysUp(spot) && this.bets.find((each) => isAmong(each.on, spot)) === bet,
      ),
    );
    const set = (bet: DraftBet): Orders =>
      replaceActions(
        withSpreadSettled({ ...bet, verb: "set", at: action.at, size: size ?? bet.size }, terms),
        (each) => this.write(each, path),
      );
    const setOne = (spot: Spot): Orders =>
      firsts
        .flatMap((bet) => byNumber(bet, terms))
        .filter((bet) => isAmong(bet.on, spot))
        .slice(0, 1)
        .flatMap((bet) => set({ ...bet, on: [spot] }));
    if (ifWon) return this.forWinners(targets, path, setOne);
    return firsts.flatMap((bet) => {
      const spots = flatSpots(bet.on).filter((spot) => isAmong(targets, spot));
      return spots.length === flatSpots(bet.on).length ? set(bet) : spots.flatMap(setOne);
    });
  }
}

const FIRST_POINT: Path = [happened({ is: "point-set" }), compared(kept("points"), "=", 0)];

/** The strategy's steps, and those of its take-downs that are said to last. */
export function ordersFor(
  draft: DraftSteps,
  lowering: Lowering,
): { steps: readonly StrategyStep[]; lasting: ReadonlySet<StrategyAction> } {
  const writer = new OrderWriter(draft, lowering);
  const calls: StrategyStep[] = [];
  const steps = replaceActions(draft, (action, path) => {
    // Bets that are off for the rest of a shooter outlive the seven-out, and work again for the next.
    if (action.is === "adjust" && action.verb === "off" && action.lasts) {
      calls.push(...under(FIRST_POINT, writer.write({ ...action, verb: "on" }, [])));
    }
    return writer.write(action, path);
  });
  return { steps: [...calls, ...steps], lasting: writer.lasting };
}
