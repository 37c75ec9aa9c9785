import { capitalised, type Seat } from "../../core/index.ts";
import type { BetResult } from "../betting/settle.ts";
import { betName } from "../catalogue/catalogue.ts";
import { isPair, totalOf } from "../dice.ts";
import { dollars, STARTING_MONEY } from "../money.ts";
import type { CrapsEvent, Rolled } from "../table/state.ts";
import { NUMBER_WORDS } from "./phrases.ts";

type SeatEventType = "sat" | "left" | "topped-up" | "fresh" | "ready" | "new-shooter" | "broke";
type CrapsEventOfType<Type> = CrapsEvent & { readonly type: Type };

/** A total as a dealer names it: "Eight, the hard way", "Yo eleven". */
function nameRoll({ dice }: Omit<Rolled, "type">): string {
  const total = totalOf(dice);
  if (total === 11) return "Yo eleven";
  const word = capitalised(NUMBER_WORDS[total] ?? "");
  if (total % 2 === 1 || total === 2 || total === 12) return word;
  return `${word}, the ${isPair(dice) ? "hard" : "easy"} way`;
}

/** What the dealer calls out for a roll. */
export function dealerCall(roll: Omit<Rolled, "type">): string {
  const { point, nextPoint } = roll;
  const total = totalOf(roll.dice);
  const name = nameRoll(roll);
  if (point === null && nextPoint !== null) return `${name}. The point is ${nextPoint}.`;
  if (total === point) return `${name}. The point is made.`;
  if (point !== null) return total === 7 ? "Seven out." : `${name}.`;
  return total === 7 || total === 11 ? `${name}, a natural.` : `${name}, craps.`;
}

/** A win, with its commission and whether the bet stays. */
function describeWin(
  { bet, net, commission, stays }: BetResult & { type: "won" },
  who: string,
): string {
  const on = betName(bet);
  if (net === 0 && !stays)
    return `${who} got ${dollars(bet.amount)} back from ${on}: the win rounds down to nothing.`;
  const after = commission > 0 ? `, after ${dollars(commission)} commission` : "";
  return `${who} won ${dollars(net)} on ${on}${after}.${stays ? " The bet stays up." : ""}`;
}

/** What a roll did to one bet. */
function describeResult(result: BetResult, who: string): string {
  const [stake, on] = [dollars(result.bet.amount), betName(result.bet)];
  const chips = `${who === "You" ? "Your" : `${who}'s`} ${stake} on ${on}`;
  switch (result.type) {
    case "won":
      return describeWin(result, who);
    case "lost":
      return `${who} lost ${dollars(-result.net)} on ${on}.`;
    case "pushed":
      return `${chips} is a push, and comes back.`;
    case "returned":
      return `${chips} was off, and comes back.`;
    case "was-off":
      return `${chips} was off, and stays up.`;
    case "moved":
      return `${chips} moves to the ${result.number}.`;
    case "marked":
      return `${chips} marks the ${result.number}.`;
  }
}

/** A bet made, raised, cut or taken down. */
function describeStake({ spot, from, to }: CrapsEventOfType<"staked">, who: string): string {
  const on = betName(spot);
  if (from === 0) return `${who} bet ${dollars(to)} on ${on}.`;
  if (to === 0) return `${who} took back ${dollars(from)} from ${on}.`;
  return `${who} ${to > from ? "raised" : "cut"} ${on} from ${dollars(from)} to ${dollars(to)}.`;
}

/** Comings, goings and money that isn't won or lost. */
function describeSeat(event: CrapsEventOfType<SeatEventType>, who: string): string {
  const [is, has] = who === "You" ? ["are", "have"] : ["is", "has"];
  switch (event.type) {
    case "sat":
    case "left":
      return `${who} ${event.type === "sat" ? "sat down" : "left"} with ${dollars(event.total)}.`;
    case "topped-up":
      return `${who} topped up with ${dollars(event.amount)}.`;
    case "fresh":
      return `${who} took a fresh ${dollars(STARTING_MONEY)}${event.abandoned > 0 ? `, giving up ${dollars(event.abandoned)} in bets` : ""}.`;
    case "ready":
      return `${who} ${is} ${event.ready ? "ready" : "still betting"}.`;
    case "new-shooter":
      return `${who} ${has} the dice.`;
    case "broke":
      return `${who} ${has} no money left.`;
  }
}

/** An event in a sentence or two. A seat whose name is "You" is spoken to, as a lone player is. */
export function describe(event: CrapsEvent, nameOf: (seat: Seat) => string = () => "You"): string {
  const who = nameOf(event.seat);
  if ("bet" in event) return describeResult(event, who);
  switch (event.type) {
    case "rolled":
      return dealerCall(event);
    case "note":
      return event.message;
    case "staked":
      return describeStake(event, who);
    case "called":
      return `${who} called ${betName(event.spot)} ${event.working ? "on" : "off"}.`;
    default:
      return describeSeat(event, who);
  }
}
