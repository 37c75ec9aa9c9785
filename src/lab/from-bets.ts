import {
  type Bet,
  betWords,
  CATALOGUE,
  dollars,
  flatBehind,
  isWorking,
  limitsOf,
  OPENING_PUCK,
  type BetPosition,
  spotAt,
} from "../craps/index.ts";

const HEADING = "# Keeps up the chips that were on the table.";

/** Odds follow their flat bet to whatever number it gets, so they are written as a multiple. */
function oddsLine(position: BetPosition, bet: Bet): string {
  if (bet.amount === limitsOf(position, bet).most) return `${bet.kind} max`;
  return `${bet.kind} ${Math.ceil((100 * bet.amount) / flatBehind(position, bet)) / 100}x`;
}

function betLine(position: BetPosition, bet: Bet): string {
  const { family, travels } = CATALOGUE[bet.kind];
  if (family === "odds") return oddsLine(position, bet);
  if (!travels) return `${betWords(bet)} ${dollars(bet.amount)}`;
  const count = position.bets.filter(({ kind }) => kind === bet.kind).length;
  return `when there are fewer than ${count} ${bet.kind} bets: ${bet.kind} ${dollars(bet.amount)}`;
}

function callLines(position: BetPosition, bet: Bet): string[] {
  const { kind, number, called, amount } = bet;
  const isUsual =
    called === "on" && isWorking({ ...position, puck: OPENING_PUCK }, { kind, amount });
  if (!called || isUsual) return [];
  const words = CATALOGUE[kind].family === "odds" ? kind : betWords(spotAt(kind, number));
  return [`call ${words} ${called}`];
}

/** A strategy that keeps up the bets now on the felt, as a start for writing one's own. */
export function strategyFromBets(position: BetPosition): string {
  const { bets } = position;
  if (bets.length === 0) return "# There were no chips on the table.\npass 1 unit\n";
  // Come bets and their odds move about, so the first of each kind speaks for the rest.
  const distinct = bets.filter((bet) => {
    const { travels, family } = CATALOGUE[bet.kind];
    return (!travels && family !== "odds") || bet === bets.find(({ kind }) => kind === bet.kind);
  });
  const lines = distinct.map((bet) => betLine(position, bet));
  return [HEADING, ...lines, ...distinct.flatMap((bet) => callLines(position, bet)), ""].join("\n");
}
