// The table at a glance: the number boxes with the puck, the other bets, and who else is there.
import { listed, type Seat } from "../../core/index.ts";
import {
  accountOf,
  betName,
  betTitle,
  CATALOGUE,
  dollars,
  isWorking,
  pointNumbers,
  positionOf,
  type Bet,
  type BetPosition,
} from "../../craps/index.ts";
import type { TableView } from "../../host/api/index.ts";
import { align, flow, PAGE_WIDTH } from "../layout.ts";
import { widthOf, type Style } from "../style.ts";
import { namesAt } from "./narration.ts";
import { paragraph, type OutputOptions } from "./screen.ts";

/** Inside the frame and its margins. */
const INNER_WIDTH = PAGE_WIDTH - 4;

/** The width of a number's box. Six leave room for the longest label; so do ten, with no don'ts. */
function boxWidth({ rules }: BetPosition): number {
  return pointNumbers(rules).length > 6 ? 6 : 10;
}

/** A stake, in brackets while the bet is off. */
function chips(position: BetPosition, bet: Bet): string {
  return isWorking(position, bet) ? dollars(bet.amount) : `(${dollars(bet.amount)})`;
}

/** Whether a bet is drawn under its number. One too large for its box is listed instead. */
function isInBox(position: BetPosition, bet: Bet): boolean {
  const isOnNumber = bet.number !== undefined && CATALOGUE[bet.kind].family !== "one-roll";
  return isOnNumber && chips(position, bet).length <= boxWidth(position);
}

/** A label, and then a cell under each number. */
function boxRow(position: BetPosition, label: string, cell: (number: number) => string): string {
  const width = boxWidth(position);
  const cells = pointNumbers(position.rules).map((number) => align(cell(number), width, "centre"));
  return align(label, INNER_WIDTH - width * cells.length) + cells.join("");
}

/** The numbers, with the puck on the point or beside them. */
function numbersRow(position: BetPosition, style: Style): string {
  const { point } = position.puck;
  const puck = boxWidth(position) > 6 ? ` ON ${point} ` : `ON ${point}`;
  return boxRow(position, point === null ? style.puck(" OFF ") : "", (number) =>
    number === point ? style.puck(puck) : style.strong(String(number)),
  );
}

/** A row for each kind of bet that the player has on the numbers. */
function betRows(position: BetPosition, style: Style): string[] {
  const boxed = position.bets.filter((bet) => isInBox(position, bet));
  return [...new Set(boxed.map(({ kind }) => kind))].map((kind) =>
    boxRow(position, betTitle({ kind }), (number) => {
      const bet = boxed.find((each) => each.kind === kind && each.number === number);
      return bet ? style.accent(chips(position, bet)) : style.quiet("·");
    }),
  );
}

/** The numbers that a side bet has marked so far. */
function marksOf({ marks = [] }: Bet): string {
  return marks.length > 0 ? ` (has ${marks.join(" ")})` : "";
}

/** The bets that stand on no number, side by side. */
function otherRows(position: BetPosition, style: Style): string[] {
  const labels = position.bets
    .filter((bet) => !isInBox(position, bet))
    .map((bet) => `${betTitle(bet)} ${style.accent(chips(position, bet))}${marksOf(bet)}`);
  return flow(labels, INNER_WIDTH, "   ");
}

/** The frame's lower edge, with words set into its right end. */
function lowerEdge(words: string, { good: felt }: Style): string {
  const rule = "─".repeat(Math.max(0, INNER_WIDTH - widthOf(words) - 1));
  return `${felt(`╰${rule}`)} ${words} ${felt("─╯")}`;
}

/** The felt, 80 columns wide. */
function drawFelt(position: BetPosition, money: string, style: Style): string[] {
  const { good: felt } = style;
  const rows = [
    numbersRow(position, style),
    ...betRows(position, style),
    ...otherRows(position, style),
  ];
  const isAnyOff = position.bets.some((bet) => !isWorking(position, bet));
  const withKey = `${style.quiet("(in brackets: off)")}  ${money}`;
  return [
    felt(`╭${"─".repeat(INNER_WIDTH + 2)}╮`),
    ...rows.map((row) => `${felt("│")} ${align(row, INNER_WIDTH)} ${felt("│")}`),
    lowerEdge(isAnyOff && widthOf(withKey) < INNER_WIDTH ? withKey : money, style),
  ];
}

/** The point and the player's bets, in sentences. */
function tableInWords(position: BetPosition): string {
  const { point } = position.puck;
  const bets = position.bets.map((bet) => {
    const off = isWorking(position, bet) ? "" : " (off)";
    return `${dollars(bet.amount)} on ${betName(bet)}${off}${marksOf(bet)}`;
  });
  const held = bets.length > 0 ? `You have ${listed(bets)}.` : "You have no bets.";
  return `${point === null ? "There is no point." : `The point is ${point}.`} ${held}`;
}

/** Each other player's money, and whether they have the dice, are ready or are away. */
function othersInWords(view: TableView<"craps">, own: Seat): string[] {
  const { state, seats } = view;
  const others = state.players.filter(({ seat }) => seat !== own);
  return others.map(({ seat, rack, ready }) => {
    const onFelt = (accountOf(state, seat)?.total ?? rack) - rack;
    const doing = seat === state.shooter ? ", with the dice" : ready ? ", ready" : "";
    const away = seats[seat]?.present ? "" : ", away";
    return `${namesAt(view, own)(seat)}: rack ${dollars(rack)}, bets ${dollars(onFelt)}${doing}${away}.`;
  });
}

/** The table as the player in seat `own` sees it. Classic has too little on it to draw. */
export function pictureOf(output: OutputOptions, view: TableView<"craps">, own: Seat): string[] {
  const position = positionOf(view.state, own);
  const { rack = 0, total = 0 } = accountOf(view.state, own) ?? {};
  const money = `Rack ${dollars(rack)}, bets ${dollars(total - rack)}, total ${dollars(total)}`;
  const felt =
    output.plain || position.rules.layout === "classic"
      ? paragraph(output, `${tableInWords(position)} ${money}.`)
      : drawFelt(position, money, output.style);
  return [...felt, ...othersInWords(view, own).flatMap((line) => paragraph(output, line, "quiet"))];
}
