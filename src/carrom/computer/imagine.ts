// A stroke played in the head, by the game's own physics and its own judge.
import { type Point, strikeFrom } from "../board.ts";
import { simulate } from "../physics/index.ts";
import { type Drop, dropOf, isBackShot, judge, type Ruling } from "../rules/index.ts";
import { appraise } from "./appraise.ts";
import type { Situation } from "./situation.ts";

export interface Imagined {
  readonly drop: Drop;
  readonly ruling: Ruling;
  readonly value: number;
  /** Whether it pots something and plays on at no cost, or wins. */
  readonly succeeds: boolean;
  /** What it cost to imagine. */
  readonly work: number;
}

/** Setting up and appraising a stroke take about as long as this many of its events. */
const OVERHEAD_EVENTS = 12;
/** An event takes time for each piece on the board, and for about this many more. */
const OVERHEAD_PIECES = 8;

export function imagine(situation: Situation, offset: number, velocity: Point): Imagined {
  const { coins, standing } = situation;
  const strike = strikeFrom(0, offset, velocity);
  const result = simulate(coins, strike);
  const drop = dropOf(result, isBackShot(0, strike));
  const ruling = judge(standing, drop);
  const left = result.coins.filter(({ pocketed }) => !pocketed);
  return {
    drop,
    ruling,
    value: appraise(situation, left, drop, ruling),
    succeeds:
      ruling.ending?.winner === "us" || (ruling.turnGoesOn && drop.touched && !drop.striker),
    work: (result.events + OVERHEAD_EVENTS) * (coins.length + OVERHEAD_PIECES),
  };
}
