// What one stroke has to teach, if anything.
import type { Random } from "../../core/index.ts";
import { distance, type Pocket, type Strike } from "../board.ts";
import { DEGREE, type Evaluation, speedOf } from "../computer/index.ts";
import { type Rest, simulate, type Simulation } from "../physics/index.ts";
import { type CarromState, type Foul, foulOf } from "../rules/index.ts";
import { atSpeed, correctAim, correctPower } from "./corrections.ts";
import { diagnose, type Diagnosis, type Intent } from "./diagnose.ts";
import { type LikelyPot, likelyPots, meantPot, type PossibleAim, type PotKind } from "./intent.ts";
import { lessonFor } from "./lesson-for.ts";
import { firstHitOf, followsRoute, isSameRoute, routesOf } from "./route.ts";
import type { Steadiness } from "./steadiness.ts";
import { Adviser, evaluateStrike, potsFairly, type Suggestion } from "./suggestions.ts";

export interface StruckStroke {
  readonly before: CarromState;
  readonly strike: Strike;
  /** Where the record says that the pieces stopped. */
  readonly outcome?: Pick<Simulation, "striker"> & { readonly coins: readonly Rest[] };
}

/** The coin and the pocket that a moment is about. */
export interface MomentPot extends Intent {
  readonly pocket: Pocket;
  readonly kind: PotKind;
}

export type Finding =
  /** It did just what it was aimed to do. */
  | { readonly kind: "best"; readonly pot: MomentPot; readonly covers: boolean }
  /** It missed a pot that this hand usually makes. */
  | {
      readonly kind: "miss";
      readonly pot: MomentPot;
      readonly diagnosis: Diagnosis;
      readonly better: Suggestion;
    }
  /** It missed a hard pot, which is no mistake. It `isSound` if nothing much easier was on. */
  | {
      readonly kind: "try";
      readonly pot: MomentPot;
      readonly diagnosis: Diagnosis;
      readonly isSound: boolean;
    }
  /** It nearly made this pot, but may not have been meant for it. */
  | { readonly kind: "guess"; readonly pot: MomentPot; readonly diagnosis: Diagnosis }
  /** A far easier pot was on: another one, this one from another place, or one of the two. */
  | {
      readonly kind: "choice" | "place" | "unclear";
      readonly pot: MomentPot;
      readonly better: Suggestion;
    }
  /** It broke a rule, or made a pot that had to wait. */
  | { readonly kind: "rule"; readonly rule: Foul | "queen-too-soon" | "last-coin-too-soon" };

export interface WeighedFinding {
  readonly finding: Finding;
  /** How much it deserves to be told. Only the order matters. */
  readonly weight: number;
}

/** A better choice comes off this much more often, and leaves at least this many coins more. */
const MUCH_LIKELIER = 0.3;
const MUCH_BETTER = 1;
/** A stroke is credited with any pot that it was this likely to be meant for. */
const PLAUSIBLE = 0.1;
const WORTH_A_GUESS = 0.02;
/** With a pot this likely, the review asks about it rather than say that it can't tell. */
const WORTH_ASKING = 0.25;
/** A choice is sound with this share of the easiest pot's slack. */
const SOUND = 0.6;
/** In mm. */
const ANOTHER_PLACE = 40;
/** Geometry finds a pot off a frame to within this angle. */
const NEARLY = 2 * DEGREE;

const potOf = ({ coin, pocket, kind, strike }: Suggestion): MomentPot => ({
  coin,
  pocket,
  kind,
  model: strike,
});

const potsFor = (aims: readonly PossibleAim[], { accuracy, hitting }: Steadiness): LikelyPot[] =>
  likelyPots(aims, { degrees: accuracy.aim, hitting });

const isSamePot = ({ route }: LikelyPot, { coin, pocket }: Suggestion): boolean =>
  route.coin === coin && route.pocket === pocket;

/** A second knock from the striker is no luck, if the same aim pots the coin without one. */
function wentAsMeant({ before, strike }: StruckStroke, { route }: LikelyPot): boolean {
  const { pieces } = before.board;
  const taken = routesOf(pieces, strike).find(({ coin }) => coin === route.coin);
  if (!taken || isSameRoute(taken, route)) return taken !== undefined;
  const contacts = taken.contacts.filter((contact) => contact !== `off ${pieces.length}`);
  const follows = (each: Strike): boolean => followsRoute(pieces, each, route);
  return isSameRoute({ ...taken, contacts }, route) && correctPower(strike, follows) !== undefined;
}

/** A record made with other physics may not, and then nothing true can be said of the stroke. */
function playsAsRecorded({ before, strike, outcome }: StruckStroke): boolean {
  const dropped = ({ coins, striker }: NonNullable<StruckStroke["outcome"]>): string =>
    [...coins, striker].map(({ pocketed }) => pocketed).join();
  return !outcome || dropped(outcome) === dropped(simulate(before.board.pieces, strike));
}

/** The harder the pot and the more that hung on it, the better. */
function praiseFor({ strike }: StruckStroke, meant: LikelyPot, result: Evaluation): WeighedFinding {
  const { reason, ending } = result.ruling;
  const { coin, pocket } = meant.route;
  const covers = reason === "queen-covered";
  const stakes = covers || reason === "queen-pocketed" || ending ? 2 : 1;
  return {
    finding: { kind: "best", pot: { coin, pocket, kind: meant.kind, model: strike }, covers },
    // Doubt counts heavily, since the hardest pots are the likeliest to be luck.
    weight: (stakes * meant.belief ** 8) / Math.sqrt(meant.slack),
  };
}

function tooSoon({ ruling: { reason } }: Evaluation): WeighedFinding | undefined {
  if (reason === "last-coin-before-queen" || reason === "last-coin-returns") {
    return { finding: { kind: "rule", rule: "last-coin-too-soon" }, weight: 9 };
  }
  if (reason !== "queen-without-right") return undefined;
  return { finding: { kind: "rule", rule: "queen-too-soon" }, weight: 3 };
}

/** The stroke gets the benefit of every doubt: of its luck, and of whatever it may have meant. */
function poorChoice(
  adviser: Adviser,
  { strike }: StruckStroke,
  likely: readonly LikelyPot[],
  result: Evaluation,
): WeighedFinding | undefined {
  const better = adviser.easiest();
  if (!better) return undefined;
  const plausible = likely.filter(({ belief }) => belief >= PLAUSIBLE);
  const credits = [strike, ...plausible.map((pot) => pot.strike)].map((each) =>
    adviser.prospectsOf(each),
  );
  const value = Math.max(result.value, ...credits.map((it) => it.value));
  const gain = better.chance - Math.max(...credits.map((it) => it.chance));
  if (gain < MUCH_LIKELIER || adviser.prospectsOf(better.strike).value - value < MUCH_BETTER) {
    return undefined;
  }
  const meant = meantPot(likely);
  const isSame = meant !== undefined && isSamePot(meant, better);
  if (isSame && distance(strike, better.strike) < ANOTHER_PLACE) return undefined;
  const known = isSame ? "place" : "choice";
  return {
    finding: { kind: meant ? known : "unclear", pot: potOf(better), better },
    weight: (meant ? 4 : 3) + gain,
  };
}

function missedPot(
  adviser: Adviser,
  { before, strike }: StruckStroke,
  meant: LikelyPot,
): WeighedFinding | undefined {
  const { route, kind, slack } = meant;
  const { coin, pocket } = route;
  const { view, pots } = adviser;
  if (!view.targets.some((it) => it === view.coins[coin])) return undefined;
  const follows = (each: Strike): boolean => followsRoute(before.board.pieces, each, route);
  const model = [meant.strike, atSpeed(meant.strike, 0.8 * speedOf(meant.strike))]
    .map((each) => correctAim(each, follows, NEARLY)?.strike)
    .find((each) => each !== undefined);
  // A pot that the rules would punish, such as a cover in the wrong pocket, is not one to work on.
  if (model && !potsFairly(before, model)) return undefined;
  const pot = { coin, pocket, kind, ...(model && { model }) };
  const diagnosis = diagnose(before, strike, pot);
  if (!diagnosis || diagnosis.mistake === "way") return undefined;

  const { mistake } = diagnosis;
  const better =
    model && mistake !== "place" && adviser.hasHope(slack)
      ? adviser.bestOf([{ coin, pocket, kind, strike: model }])
      : undefined;
  if (better) {
    return { finding: { kind: "miss", pot, diagnosis, better }, weight: 4 + better.chance };
  }
  const isSound = meant.isOpen && mistake !== "place" && slack >= SOUND * (pots[0]?.slack ?? 0);
  // The nearest misses are the kindest to show, and power is the easiest thing to mend.
  const nearness = mistake === "soft" || mistake === "striker" ? 1 : slack / (slack + meant.error);
  return {
    finding: { kind: "try", pot, diagnosis, isSound },
    weight: meant.belief ** 4 * (nearness + (isSound ? 0.3 : 0)),
  };
}

type StrokeReader = (
  stroke: StruckStroke,
  aims: readonly PossibleAim[],
  steadiness: Steadiness,
  random: Random,
) => WeighedFinding | undefined;

export const findingOf: StrokeReader = (stroke, aims, steadiness, random) => {
  const { before, strike } = stroke;
  const foul = foulOf(before, strike);
  if (foul) return { finding: { kind: "rule", rule: foul }, weight: 3.5 };
  if (before.board.breakTries !== null || !playsAsRecorded(stroke)) return undefined;

  const adviser = new Adviser(before, steadiness.accuracy, random);
  const result = evaluateStrike(adviser.view, strike);
  const likely = potsFor(aims, steadiness);
  const meant = meantPot(likely);
  if (meant && !result.drop.striker && wentAsMeant(stroke, meant)) {
    return potsFairly(before, strike) ? praiseFor(stroke, meant, result) : tooSoon(result);
  }
  // A fluke earns neither praise nor blame.
  if (result.succeeds) return undefined;
  // If the striker followed the coin in, or never reached one, its power is the thing to mend.
  const isOfPower = result.drop.striker
    ? meant && wentAsMeant(stroke, meant)
    : !firstHitOf(before.board.pieces, strike);
  const missed = meant && isOfPower ? missedPot(adviser, stroke, meant) : undefined;
  if (missed && lessonFor(missed.finding) === "power")
    return { ...missed, weight: missed.weight + 0.5 };
  const choice = poorChoice(adviser, stroke, likely, result);
  if (meant) return choice ?? missed ?? missedPot(adviser, stroke, meant);
  const belief = likely[0]?.belief ?? 0;
  const guess = choice && belief >= WORTH_ASKING && guessOf(stroke, aims, steadiness, random);
  return guess ? { ...guess, weight: belief } : choice;
};

/** How a stroke of unknown purpose missed its likeliest pot. Its weight is below zero. */
export const guessOf: StrokeReader = (stroke, aims, steadiness, random) => {
  const { before, strike } = stroke;
  const [likeliest] = potsFor(aims, steadiness);
  if (!likeliest?.isOpen || likeliest.belief < WORTH_A_GUESS) return undefined;
  if (!playsAsRecorded(stroke) || potsFairly(before, strike)) return undefined;
  const missed = missedPot(new Adviser(before, steadiness.accuracy, random), stroke, likeliest);
  if (!missed || !("diagnosis" in missed.finding)) return undefined;
  const { pot, diagnosis } = missed.finding;
  return { finding: { kind: "guess", pot, diagnosis }, weight: likeliest.belief - 1 };
};
