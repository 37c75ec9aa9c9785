import { describe, dollars, signedDollars } from "../../craps/index.ts";
import { type TurnAction, type Trace, type TraceTurn, withCommas } from "../../lab/index.ts";
import { align, PAGE_WIDTH, wrap } from "../layout.ts";
import type { Style } from "../style.ts";
import { shortName, sideBySide } from "./report.ts";

const INDENT = "      ";
const ACT_WIDTH = 36;

function actLine({ line, rule, text }: TurnAction, { quiet }: Style): string {
  const action = `${INDENT}${align(text, ACT_WIDTH)}  `;
  const reason = line === 0 ? rule : `line ${line}: ${rule}`;
  const room = PAGE_WIDTH - action.length;
  return (
    action + quiet(reason.length > room ? `${reason.slice(0, Math.max(8, room - 1))}…` : reason)
  );
}

function rollLines(turn: TraceTurn, count: number, { strong, good, bad }: Style): string[] {
  const { dice, total, point, net, money, results } = turn;
  const thrown = `${total}${dice ? ` (${dice.join("-")})` : ""}`;
  const call = `${align(String(count), 4, "right")}  Roll ${thrown} ${point === null ? "on the come-out" : `with the point on ${point}`}`;
  const change = net === 0 ? "" : (net > 0 ? good : bad)(signedDollars(net));
  return [
    strong(align(call, 54)) + align(change, 12, "right") + align(dollars(money), 14, "right"),
    ...results.flatMap((result) =>
      wrap(describe({ ...result, seat: 0 }), PAGE_WIDTH - INDENT.length - 2).map(
        (line) => `${INDENT}  ${line}`,
      ),
    ),
  ];
}

/** One session, roll by roll, with the rule behind each bet. */
export function traceLines(trace: Trace, style: Style): string[] {
  let count = 0;
  const turns = trace.turns.flatMap((turn) => [
    ...turn.acts.map((act) => actLine(act, style)),
    ...(turn.total === null ? [] : rollLines(turn, ++count, style)),
  ]);
  return [style.strong(shortName(trace.strategy)), ...turns, ""];
}

function endingOf({ bust, stopped, money, bankroll }: Trace): string {
  const standing = bust
    ? "bust"
    : money > bankroll
      ? "ahead"
      : money < bankroll
        ? "behind"
        : "even";
  return stopped ? `stopped, ${standing}` : standing;
}

/** What single sessions came to, side by side. */
export function endingLines(traces: readonly Trace[], { strong }: Style): string[] {
  const rows: [string, (trace: Trace) => string][] = [
    ["", ({ strategy }) => strong(shortName(strategy))],
    ["Rolls played", ({ rolls }) => withCommas(rolls)],
    ["Final money", ({ money }) => dollars(money)],
    ["Result", ({ money, bankroll }) => signedDollars(money - bankroll)],
    ["Ending", endingOf],
    ["Wagered", ({ wagered }) => dollars(wagered)],
    ["Deepest dip", ({ dip }) => dollars(dip)],
    ["Highest gain", ({ peak }) => dollars(peak)],
  ];
  return sideBySide(
    rows.map(([label]) => label),
    traces.map((trace) => rows.map(([, text]) => text(trace))),
  );
}
