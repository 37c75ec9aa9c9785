// The coach's figures in words. The page and the terminal show nothing of a bet but these.
import { betName, isSameSpot } from "../catalogue/catalogue.ts";
import { dollars } from "../money.ts";
import { percentText } from "../odds/fraction.ts";
import type { Advice, Price, Quote, Standing } from "./quote.ts";

/** What a card shows of a bet: three figures, and the sentences under them. */
export interface AdviceText {
  readonly pays: string;
  readonly chance: string;
  readonly edge: string;
  readonly sentences: readonly string[];
  readonly cheaper?: string;
}

/** An average cost: "7¢", "$1.25". */
export function costText(cost: number): string {
  const cents = Math.round(Math.abs(cost) * 100);
  if (cents === 0 && cost !== 0) return "under 1¢";
  if (cents < 100) return `${cents}¢`;
  return `${dollars(Math.floor(cents / 100))}.${String(cents % 100).padStart(2, "0")}`;
}

/** The cheaper bet for the same job, in a sentence. */
function cheaperText({ spot, cheaper }: Quote): string | undefined {
  if (!cheaper) return undefined;
  const [stake, edge] = [dollars(cheaper.stake), percentText(cheaper.edge)];
  if (isSameSpot(cheaper.spot, spot)) return `At ${stake} the edge is ${edge}.`;
  const rests = cheaper.isResting ? " On a come-out you would have to call it on." : "";
  return `${stake} on ${betName(cheaper.spot)} wins whenever this does, with an edge of ${edge}.${rests}`;
}

/** A quote in a few sentences. It tells what a bet costs, and never urges one. */
export function describeQuote(quoted: Quote): string {
  const { spot, stake, pays, commission, chance, edge, cost } = quoted;
  const less = commission > 0 ? `, less ${dollars(commission)} commission` : "";
  const odds = `A bet on ${betName(spot)} wins ${percentText(chance, 1)} of the time, and pays ${pays}${less}.`;
  const each = `${costText(cost)} on each ${dollars(stake)} bet`;
  const price =
    cost === 0
      ? "The house has no edge on it."
      : `The house edge is ${percentText(edge)}: on average it ${cost > 0 ? "costs" : "gains"} ${each}.`;
  return [odds, price, cheaperText(quoted) ?? []].flat().join(" ");
}

/** What a bet costs. `whose` is "your " for chips that are on the felt. */
function costSentence({ stake, cost }: Price, whose: string): string {
  if (cost === 0) return "A fair bet: on average it costs nothing.";
  return `On average ${whose}${dollars(stake)} here ${cost > 0 ? "costs" : "gains"} ${costText(cost)}.`;
}

/** How a bet that is under way stands, beside what it was. */
function standingSentences({ stake, chance, cost }: Quote, { worth }: Standing): string[] {
  const price = `${cost < 0 ? "gained" : "cost"} ${costText(cost)}`;
  return [
    `As it stands now, your ${dollars(stake)} is worth ${costText(worth)} on average.`,
    `When you made it, it had a chance of ${percentText(chance, 1)} and ${price}: that is its edge.`,
  ];
}

/** The coach's card on a bet. */
export function adviceText({ quoted, isHeld, standing, raised }: Advice): AdviceText {
  const { pays, chance, edge, commission, examplePoint } = quoted;
  const cheaper = cheaperText(quoted);
  const sentences = [
    examplePoint ? `These figures are for a point of ${examplePoint}.` : [],
    standing ? standingSentences(quoted, standing) : costSentence(quoted, isHeld ? "your " : ""),
    commission > 0 ? `That counts ${dollars(commission)} commission.` : [],
    raised ? `Raised to ${dollars(raised.stake)}, the edge is ${percentText(raised.edge)}.` : [],
  ].flat();
  const figures = { chance: percentText(standing?.chance ?? chance, 1), edge: percentText(edge) };
  return { pays, ...figures, sentences, ...(cheaper && { cheaper }) };
}
