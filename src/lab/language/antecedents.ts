// Finds the bets that "it" and "both" point back to, where they aren't those of the bet line above.
import type { Target } from "../../craps/index.ts";
import {
  betsIn,
  betsNamedIn,
  type DraftAction,
  type DraftBet,
  type DraftSteps,
  type Lowering,
  spotsIn,
  staysUp,
} from "./draft.ts";
import { isAbout, nameOf, type Restaking } from "./stake-counter.ts";
import type { Span } from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import { eventsIn, governed, isSame, replaceActions } from "./tree.ts";

const OF_IT = /\bit (loses|lost|misses|missed|wins|won|hits)\b/i;
const WITH_COME_OUT =
  /^[^#]*\b((including|even)( on| during| for| the)* come.?out|come.?outs?( rolls?)? included)/i;
const ALL_THE_TIME = /(^|[.;])\W*(keep|leave|have) [^.;$]*working (all the time|at all times)/i;

const inOrder = (one: Span, other: Span): number =>
  one.line - other.line || one.column - other.column;

/** The bets that the change before this one names, unless something else has been said since. */
function lastChanged(
  at: Span,
  steps: DraftSteps,
  lines: readonly string[],
): readonly Target[] | undefined {
  const last = governed(steps)
    .filter(({ action }) => inOrder(action.at, at) < 0)
    .toSorted((one, other) => inOrder(one.action.at, other.action.at))
    .at(-1);
  if (!last) return undefined;
  const { action, path } = last;
  if (action.is !== "restake" && (action.is !== "adjust" || action.verb !== "press"))
    return undefined;
  const named = betsNamedIn(path);
  if (typeof action.on !== "string" && action.on.length > 0)
    return !named || isSame(named, action.on) ? action.on : undefined;
  const goesOn = OF_IT.test(lines[action.at.line - 1] ?? "");
  return named ?? (goesOn ? lastChanged(action.at, steps, lines) : undefined);
}

/**
 * After "if the horn hits, double it", "when it loses" and "back to $4" are still about the horn.
 * It gives nothing where the `usual` bets stand, and `isDoubtful` where either could be meant.
 */
export function carriedOver(
  { action: { at, change } }: Restaking,
  usual: readonly DraftBet[],
  bets: readonly DraftBet[],
  steps: DraftSteps,
  lines: readonly string[],
): { readonly bets: DraftBet[]; readonly isDoubtful: boolean } | undefined {
  const named = lastChanged(at, steps, lines);
  const carried = named ? bets.filter((bet) => isAbout(named, bet)) : [];
  const [[one], [other]] = [carried, usual];
  if (!one || carried.some((bet) => usual.includes(bet))) return undefined;
  const [isOwnStake, isOtherStake] = [carried, usual].map((each) =>
    each.some(({ size }) => change.is === "to" && isSame(size, change.amount)),
  );
  const isOfIt = OF_IT.test(lines[at.line - 1] ?? "");
  if (other && isOtherStake && !isOwnStake) {
    if (!isOfIt) return undefined;
    throw new ParseError(
      at,
      `This could be about ${nameOf(one)} or ${nameOf(other)}.`,
      `Name the bet, as in "when ${nameOf(one)} loses" or "when ${nameOf(other)} wins".`,
    );
  }
  return { bets: carried, isDoubtful: !isOfIt && (!isOwnStake || isOtherStake === true) };
}

/** A call for "both" or "them" is for more than the one bet on the line above. */
export function withCallsShared(steps: DraftSteps, { lines, warn }: Lowering): DraftSteps {
  const bets = betsIn(steps);
  return replaceActions(steps, (action: DraftAction, path): DraftSteps => {
    if (action.is !== "adjust" || (action.verb !== "on" && action.verb !== "off")) return [action];
    const text = lines[action.at.line - 1] ?? "";
    // Only a call that is made at a come-out holds for come-outs.
    const isForComeOuts = WITH_COME_OUT.test(text) || ALL_THE_TIME.test(text);
    if (action.verb === "on" && path.length > 0 && isForComeOuts) {
      const suggestion = 'On a line of its own, write "everything works on the come-out".';
      throw new ParseError(action.at, "This may not be called at a come-out.", suggestion);
    }
    const isOfHits = eventsIn(path).some(({ is }) => is === "hit");
    if (action.on !== "them" || isOfHits || betsNamedIn(path)) return [action];
    const above = bets.filter(
      (bet) => bet.at.line <= action.at.line && spotsIn([bet]).some(staysUp),
    );
    const nearest = spotsIn(above.filter(({ at }) => at.line === above.at(-1)?.at.line));
    const spots = spotsIn(above);
    const call = action.verb === "on" ? "working" : "off";
    if (nearest.length > 1 && spots.length > nearest.length) {
      const message = `This is taken to be about the bets on line ${above.at(-1)?.at.line}. For all of them, write "everything ${call}".`;
      warn(action.at.line, message);
    }
    if (nearest.length > 1 || spots.length < 2) return [action];
    if (spots.length === 2) return [{ ...action, on: spots }];
    const suggestion = `Write "everything ${call}", or name the bets, as in "place bets ${call}".`;
    throw new ParseError(action.at, "This doesn't say which bets it is for.", suggestion);
  });
}
