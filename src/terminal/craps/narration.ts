// Events as lines to print.
import { listed, printable, type Seat } from "../../core/index.ts";
import {
  betName,
  describe,
  dollars,
  signedDollars,
  totalOf,
  type CrapsEvent,
  type Dice,
  type Rolled,
} from "../../craps/index.ts";
import type { TableView, WhileAway } from "../../host/api/index.ts";
import type { Tone, Style } from "../style.ts";
import { paragraph, type OutputOptions } from "./screen.ts";

/** The three rows of pips on each face, from 1 to 6. */
const PIPS = [
  ["     ", "  ●  ", "     "],
  ["●    ", "     ", "    ●"],
  ["●    ", "  ●  ", "    ●"],
  ["●   ●", "     ", "●   ●"],
  ["●   ●", "  ●  ", "●   ●"],
  ["●   ●", "●   ●", "●   ●"],
];

/** One die, in five lines. */
function drawDie(face: number, { bad: red, strong }: Style): string[] {
  const rows = (PIPS[face - 1] ?? []).map((pips) => `${red("│")} ${strong(pips)} ${red("│")}`);
  return [red("╭───────╮"), ...rows, red("╰───────╯")];
}

/** Both dice side by side, with a caption beside each row of pips. */
function drawDice(dice: Dice, captions: readonly string[], style: Style): string[] {
  const right = drawDie(dice[1], style);
  return drawDie(dice[0], style).map((left, row) =>
    `  ${left} ${right[row]}   ${captions[row - 1] ?? ""}`.trimEnd(),
  );
}

/** Names each seat for the player in `own`, who is "You". */
export function namesAt(view: TableView, own: Seat): (seat: Seat) => string {
  return (seat) => (seat === own ? "You" : printable(view.seats[seat]?.name ?? "A player"));
}

/** What the dice did to the player's bets while they had the table closed. */
export function whileAwayText({ rolls, bets }: WhileAway): string {
  const results = bets.map(({ net, ...spot }) => {
    const outcome =
      net === 0 ? "broke even" : `${net > 0 ? "won" : "lost"} ${dollars(Math.abs(net))}`;
    return `${outcome} on ${betName(spot)}`;
  });
  const outcome = bets.length > 0 ? `You ${listed(results)}.` : "No bet of yours was decided.";
  return `While you were away, the dice rolled ${rolls === 1 ? "once" : `${rolls} times`}. ${outcome}`;
}

/** What became of the point, unless the dealer's call has just said so. */
function pointCaption({ point, nextPoint, dice }: Rolled): string {
  if (point === null) return nextPoint === null ? "No point is set." : "";
  if (nextPoint !== null) return `The point is still ${point}.`;
  return totalOf(dice) === point ? "" : `The point was ${point}.`;
}

/** Both dice, their total, the dealer's call and the point. */
function rollLines(output: OutputOptions, roll: Rolled & CrapsEvent): string[] {
  const { dice } = roll;
  const [total, call, point] = [totalOf(dice), describe(roll), pointCaption(roll)];
  if (output.plain)
    return [`Rolled ${dice.join(" and ")}, total ${total}. ${call} ${point}`.trim()];
  const captions = [`${dice.join(" + ")} = ${total}`, output.style.strong(call), point];
  return drawDice(dice, captions, output.style);
}

/** Colour for the player's own wins and losses. Others' doings stay in the background. */
function toneOf(event: CrapsEvent, own: Seat): Tone | undefined {
  if (event.seat !== own) return "quiet";
  if (event.type === "note") return "accent";
  if (event.type === "won") return "good";
  return event.type === "lost" ? "bad" : undefined;
}

/** What the roll came to, when several bets were won or lost. */
function netLines(output: OutputOptions, events: readonly CrapsEvent[], own: Seat): string[] {
  const nets = events.flatMap((event) => (event.seat === own && "net" in event && event.net) || []);
  const net = nets.reduce((sum, each) => sum + each, 0);
  return nets.length > 1 ? paragraph(output, `In all: ${signedDollars(net)}.`, "strong") : [];
}

/** The lines that tell the player in seat `own` what one move did. */
export function narrate(
  output: OutputOptions,
  events: readonly CrapsEvent[],
  view: TableView,
  own: Seat,
): string[] {
  const nameOf = namesAt(view, own);
  const lines = events
    .filter(({ type, seat }) => type !== "note" || seat === own)
    .flatMap((event) =>
      event.type === "rolled"
        ? rollLines(output, event)
        : paragraph(output, describe(event, nameOf), toneOf(event, own)),
    );
  return [...lines, ...netLines(output, events, own)];
}
