import { play, seededRandom, unwrap } from "../core/index.ts";
import {
  accountOf,
  betWords,
  craps,
  describe,
  isMove,
  parseCommand,
  positionOf,
  TABLES,
} from "./index.ts";
import type { CrapsEvent, CrapsMove, CrapsState, TableRules } from "./index.ts";

/** A practice table played in the command words. "roll 6" stands for faces that make an easy 6. */
export class TestTable {
  state: CrapsState;
  events: CrapsEvent[] = [];
  latest: CrapsEvent[] = [];

  constructor(rules: TableRules = TABLES.casino, racks = [1000], practice = true) {
    this.state = craps.start({ rules, practice });
    racks.forEach((rack, seat) => unwrap(this.move({ type: "sit", rack }, seat)));
  }

  move(move: CrapsMove, seat = 0) {
    const step = play(craps, this.state, seat, move, seededRandom(1));
    if (step.ok) {
      this.state = step.value.state;
      this.latest = step.value.events;
      this.events.push(...this.latest);
    }
    return step;
  }

  attempt(line: string, seat = 0) {
    const total = Number(/^roll (\d+)$/.exec(line)?.[1]);
    const low = Math.max(1, total - 6);
    const command = parseCommand(total ? `roll ${low}-${total - low}` : line);
    if (!command.ok) return command;
    if (!isMove(command.value)) throw new Error(`${line} is not a move.`);
    return this.move(command.value, seat);
  }

  say(script: string, seat = 0) {
    for (const line of script.split("; ")) unwrap(this.attempt(line, seat));
    return this;
  }

  refusal(line: string, seat = 0) {
    const step = this.attempt(line, seat);
    return step.ok ? undefined : step.error;
  }

  account(seat = 0) {
    return accountOf(this.state, seat);
  }

  get position() {
    return positionOf(this.state, 0);
  }

  get bets() {
    return Object.fromEntries(this.position.bets.map((bet) => [betWords(bet), bet.amount]));
  }

  get net() {
    const { total, granted } = this.account()!;
    return total - granted;
  }

  get told() {
    return this.latest.map((event) => describe(event));
  }
}

/** The table after a script such as "pass 10; roll 4". */
export function after(script: string, rules: Partial<TableRules> = {}, rack = 1000) {
  const table = new TestTable({ ...TABLES.casino, ...rules }, [rack]);
  return script === "" ? table : table.say(script);
}
