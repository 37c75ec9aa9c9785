// Reads a change to bets that another line makes: a press, a take-down, a call, a move or a new stake.
import { isSpread, parseCommand, type Spot, type TableRules } from "../../craps/index.ts";
import type { DraftAction, DraftAdjustment, DraftSelection, StakeChange } from "./draft.ts";
import { COUNT } from "./idioms/patterns.ts";
import { takeLadder, wholeAmount } from "./read-amount.ts";
import { notAnAction, readBet } from "./read-bet.ts";
import { targetsOf, totalsNamed } from "./read-event.ts";
import { type Amount, literal } from "./syntax.ts";
import { attempt, partsOf, shape, spanOf, textOf, type Tokens, without } from "./tokens.ts";

type Parts = Readonly<Record<string, Tokens | undefined>>;

interface Chosen {
  readonly on: DraftSelection;
  readonly only?: DraftAdjustment["only"];
}

const IT =
  /^(it|that|bet|bet eachnumber|stake|amount|bet size|next bet|that bet|winners?|win|number|eachnumber|(number|bet|one|whatever|whichever)( one| number)?( that)? (hits?|won|wins|rolled)|winning number)$/;
const THEM = /^(them|both|both of them|them both|both (bets|numbers)|each|numbers)$/;

/** The bets that some words choose. With no words, it is `unsaid`. */
function chosenBy(words: Tokens | undefined, unsaid: DraftSelection): Chosen | undefined {
  const tokens = without(words ?? [], ["exceptpoint"]);
  const only = tokens.length < (words?.length ?? 0) ? ({ only: "not-point" } as const) : {};
  const text = textOf(tokens);
  if (text === "") return { on: unsaid, ...only };
  if (IT.test(text)) return { on: "it", ...only };
  if (THEM.test(text)) return { on: "them", ...only };
  if (/^(all|everything|bets)$/.test(text)) return { on: [], ...only };
  if (/^((place )?bet on |place )?point( number| bet)?$/.test(text))
    return { on: [{ kind: "across" }], only: "point" };
  const named = tokens.slice(
    /^(all of|bets? on) /.test(text) ? 2 : /^(all|both) /.test(text) ? 1 : 0,
  );
  const on = targetsOf(named);
  return on && !named.some((word) => word.text === "or") ? { on, ...only } : undefined;
}

/** A figure alone may be a number's name, so an amount with no "by" must show that it is one. */
const SIZED = "(?:\\$\\S+ |\\S+ (?:units?|u) |unit |half |\\S+ % )";
const BETS = "(?<bets>.+? )??";
const BY = `(?:(?:by|with|using) (?<by>.+? )|(?<sized>${SIZED}))?(?:each |eachnumber )?`;
const CAP = "(?:up to (?<top>.+? ))?(?:each )?";

/** What each shape does with its parts. It gives nothing if they can't be read that way. */
type Reader = (parts: Parts, clause: Tokens, rules: TableRules) => DraftAction[] | undefined;

function adjustment(verb: DraftAdjustment["verb"], unsaid: DraftSelection): Reader {
  return ({ bets, other = bets, by, sized = by, top, style, lasts }, clause) => {
    const isEach = verb === "press" && clause.at(-1)?.text === "each" && !top && !by;
    const chosen = chosenBy(other, isEach ? "them" : unsaid);
    const size = textOf(sized ?? []);
    const isHalf = /^(half|50 %|half (of )?(bet|it))$/.test(size);
    const isWin =
      verb === "press" && /^((all|full|whole|entire) (of )?)?(winnings|win|payout)$/.test(size);
    const [amount, upTo] = [sized, top].map((tokens) => tokens && wholeAmount(tokens));
    const named = (["half", "power", "parlay"] as const).find((each) => each === style?.[0]?.text);
    if (!chosen || (top && !upTo) || (sized && (named || !(amount || isHalf || isWin))))
      return undefined;
    const how = isHalf ? "half" : isWin ? "parlay" : named;
    const change = {
      style: how,
      by: how ? undefined : amount,
      upTo,
      lasts: lasts !== undefined || isWin,
    };
    return [{ is: "adjust", at: spanOf(clause), verb, ...chosen, ...change }];
  };
}

function restake(
  changeOf: (parts: Parts) => StakeChange | undefined,
  unsaid: DraftSelection = "it",
): Reader {
  return (parts, clause) => {
    const { bets, top } = parts;
    const [chosen, change, upTo] = [
      chosenBy(bets, unsaid),
      changeOf(parts),
      top && wholeAmount(top),
    ];
    if (!chosen || chosen.only || !change || (top && !upTo)) return undefined;
    return [{ is: "restake", at: spanOf(clause), on: chosen.on, change, upTo }];
  };
}

function byAmount(is: "+" | "-" | "to"): (parts: Parts) => StakeChange | undefined {
  return ({ by, sized = by }) => {
    const amount = sized && wholeAmount(sized);
    return amount && { is, amount };
  };
}

/** With no bet named, "regress to $12" is for all of them, and "regress it to $12" for one. */
const toStake: Reader = (parts, clause, rules) => {
  const { bets, by = [], verb } = parts;
  const isEach = by.some(({ text }) => text === "each");
  const unsaid =
    /press|raise|increase|up/.test(textOf(verb ?? [])) || (textOf(verb ?? []) === "go" && !isEach)
      ? "it"
      : "them";
  if (/^(base|start|original)$/.test(textOf(by)))
    return restake(() => ({ is: "reset" }), unsaid)(parts, clause, rules);
  const [ladder, length] = takeLadder(by) ?? [];
  if (ladder && length === by.length)
    return restake(() => ({ is: "ladder", ladder }))(parts, clause, rules);
  const chosen = chosenBy(bets, unsaid);
  const amount = wholeAmount(without(by, ["each"]));
  if (
    amount &&
    chosen &&
    (typeof chosen.on === "string" ||
      chosen.on.length === 0 ||
      /^place( bets)?$/.test(textOf(bets ?? [])))
  ) {
    return restake(() => ({ is: "to", amount }), unsaid)(parts, clause, rules);
  }
  const isAll = chosen && (typeof chosen.on === "string" || chosen.on.length === 0);
  const named = isAll ? by : clause.slice(verb?.length ?? 1);
  return attempt(() => readBet("set", named, rules))?.map((action) => ({
    ...action,
    at: spanOf(clause),
  }));
};

const moveBet: Reader = ({ bets, to = [] }, clause) => {
  const chosen = chosenBy(bets, "it");
  const named = targetsOf(to);
  if (!chosen || !named || chosen.on === "them") return undefined;
  const from =
    chosen.on === "it"
      ? ({ on: [{ kind: "across" }], only: "point" } as const)
      : { on: chosen.on, ...(chosen.only && { only: chosen.only }) };
  const [{ kind: own = "place" } = {}] = from.on;
  const spots = named.flatMap(({ kind = isSpread(own) ? "place" : own, number }): Spot[] =>
    number !== undefined &&
    (kind === "place" || kind === "buy" || kind === "lay" || kind === "hard")
      ? [{ kind, number }]
      : [],
  );
  const isOneEach =
    spots.length === 1 || to.some(({ text }) => text === "or") || spots.length === from.on.length;
  if (spots.length < named.length || !isOneEach || from.on.length === 0) return undefined;
  return [{ is: "move", at: spanOf(clause), ...from, to: spots }];
};

function steps(sign: number): (parts: Parts) => StakeChange {
  return ({ count }) => ({ is: "step", by: sign * (count?.[0]?.value ?? 1) });
}

const STEPS = `(?:(?<count>(?:${COUNT}) )(?:steps? |levels? |numbers? |places? )?|step |level )(?:(?:in|on|along) (?:list|sequence|progression) )?`;
const LASTS = "(?<lasts>restofshooter )?";
const AGAIN = "(?:restofshooter )?(?<lasts>repeatedly )?";

const CHANGES: readonly (readonly [string, Reader])[] = [
  [
    `(?:(?:move|go|step) (?:up|forward|ahead|on|right)|advance) (?:${STEPS})?|up (?=\\S+ step)${STEPS.replace("<count>", ":")}`,
    restake(steps(1)),
  ],
  [
    "(?:(?:move|go|advance) (?:on |up )?to |bet )?next (?:step|level|number|bet|stake)(?: (?:in|on) (?:list|sequence|progression))? ",
    restake(steps(1)),
  ],
  [`(?:(?:move|go|step|drop) (?:back|down|left)|back) (?:${STEPS})?`, restake(steps(-1))],
  [
    `(?<verb>(?:press|raise|increase|regress|reduce|decrease|lower|drop|cut|set|reset|go|go up|take|change|down) )${BETS}(?:back )?(?:down )?(?<!up )to (?<by>.+ )`,
    toStake,
  ],
  ["(?<verb>(?:set|regress) )(?<by>.*[\\d@].* )", toStake],
  [
    `(?<style>half |power )?(?:press|raise(?! \\S+ bet)) ${BETS}(?:up (?!to))?${BY}${CAP}${AGAIN}`,
    adjustment("press", "it"),
  ],
  [`(?<style>parlay )${BETS}${CAP}${AGAIN}`, adjustment("press", "it")],
  ["add (?<by>(?:all |half )?(?:of )?(?:winnings|win) )to (?<bets>.+ )", adjustment("press", "it")],
  [`double (?:up (?!to))?${BETS}${CAP}(?:repeatedly )?`, restake(() => ({ is: "times", by: 2 }))],
  [`triple ${BETS}${CAP}`, restake(() => ({ is: "times", by: 3 }))],
  [
    `(?:increase|raise) ${BETS}(?:by )?(?<percent>\\d+ )% ${CAP}`,
    restake(({ percent }) => ({ is: "times", by: 1 + (percent?.[0]?.value ?? 0) / 100 })),
  ],
  [`halve ${BETS}`, restake(() => ({ is: "times", by: 0.5 }))],
  [
    `(?:increase|raise|go up|move up|up|bump) ${BETS}(?:up (?!to))?${BY}${CAP}`,
    restake(byAmount("+")),
  ],
  [`add (?<by>.+? )(?:to (?<bets>.+? ))?${CAP}`, restake(byAmount("+"))],
  [`(?:decrease|lower|go down|move down|drop) ${BETS}(?:down )?${BY}`, restake(byAmount("-"))],
  [`(?:reduce|down|regress) (?:(?<bets>(?:it|bet|stake|next bet) ))?${BY}`, restake(byAmount("-"))],
  [
    "(?:subtract|take off|remove) (?<sized>" + SIZED + "|\\S+ (?=from))(?:from (?<bets>.+ ))?",
    restake(byAmount("-")),
  ],
  [
    `(?:regress|cut|reduce|take|take down|down) ${BETS}(?:down )?(?:by |in )?(?<by>half )(?:down )?`,
    adjustment("down", "them"),
  ],
  [`(?:reset|regress) ${BETS}`, restake(() => ({ is: "reset" }), "them")],
  [
    `(?:take down|down|remove|clear|cut|reduce) ${BETS}(?:by (?<by>.+? ))?${LASTS}`,
    adjustment("down", []),
  ],
  [`(?:take )?${BETS}(?:comes? |stays? )?down (?:by (?<by>.+? ))?${LASTS}`, adjustment("down", [])],
  ...(["off", "on"] as const).flatMap((verb) => {
    const word = verb === "on" ? "(?:back )?(?:on|working|work) " : "(?:off|not working) ";
    return [
      `(?:turn |call )?${word}${BETS}${LASTS}`,
      `(?:turn |call |take |keep |leave |have )?${BETS}(?:are |is |stay |go )?${word}${LASTS}`,
    ].map((source) => [source, adjustment(verb, [])] as const);
  }),
  [`move ${BETS}(?:over )?to (?<to>.+ )`, moveBet],
  ["(?:bet|stake) (?<by>.+ )", restake(byAmount("to"))],
  [
    "cross (?:off|out) ends (?:of list )?|cross ends (?:off|out) |(?:remove|cancel) ends ",
    restake(() => ({ is: "cross-off", end: "ends" })),
  ],
  ["cross (?:off|out) 1th (?:number )?", restake(() => ({ is: "cross-off", end: "first" }))],
  ["cross (?:off|out) last (?:number )?", restake(() => ({ is: "cross-off", end: "last" }))],
  [
    "(?:add|append|write) (?:it|bet|stake|loss|ends|(?:lost |losing )?amount(?: lost| bet)?) (?:to|at|on) (?:end|list|end of list) ",
    restake(() => ({ is: "append" })),
  ],
  ["startover |reset list ", restake(() => ({ is: "start-over" }), [])],
  [
    "(?:(?:bet|use|follow|press|progression|sequence) )?(?<by>[$\\d.]+,\\S+ (?:units? )?)(?:progression |sequence |system )?",
    (parts, clause, rules) => toStake({ ...parts, verb: [] }, clause, rules),
  ],
];

const SHAPES = CHANGES.map(([source, reader]) => [shape(source), reader] as const);

/** At the table, a figure after a bet's name may be dollars: "press 6 12", "down field 5". */
function readWithFigure(clause: Tokens): DraftAction[] | undefined {
  const text = textOf(clause);
  if (
    !/^(press|raise|down|take down|remove|cut|reduce) [^,]* \d+$/.test(text) ||
    / (by|to|on|for|it) /.test(text)
  )
    return undefined;
  const parsed = parseCommand(text);
  const command = parsed.ok ? parsed.value : undefined;
  if (command?.type !== "press" && command?.type !== "down") return undefined;
  if (command.amount === undefined || "size" in command || "winners" in command) return undefined;
  const by: Amount = literal(command.amount);
  return [{ is: "adjust", at: spanOf(clause), verb: command.type, on: command.targets, by }];
}

/** Reads a change to bets, if the words are one. */
export function readChange(clause: Tokens, rules: TableRules): DraftAction[] | undefined {
  const sized = readWithFigure(clause);
  if (sized) return sized;
  for (const [pattern, reader] of SHAPES) {
    const parts = partsOf(clause, pattern);
    const actions = parts && reader(parts, clause, rules);
    if (actions) return actions;
  }
  const isChange =
    /^(press|parlay|down|take down|regress|set|move|off|reduce|raise|cut|remove|clear)( |$)/.test(
      textOf(clause),
    );
  if (isChange && !totalsNamed(clause)) throw notAnAction(clause);
  return undefined;
}
