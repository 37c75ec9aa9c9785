import type { JSX } from "preact";
import { craps, TABLES, type Bet, type CrapsState } from "../../craps/index.ts";
import { Felt } from "./felt/felt.tsx";
import { feltLayout, feltOptionsOf } from "./layout/felts.ts";

const BETS: Bet[] = [
  { kind: "pass", amount: 10 },
  { kind: "come", number: 5, amount: 10 },
  { kind: "pass-odds", amount: 50 },
  { kind: "come-odds", number: 5, amount: 25 },
  { kind: "place", number: 8, amount: 30 },
  { kind: "place", number: 9, amount: 15 },
  { kind: "hard", number: 8, amount: 2 },
  { kind: "field", amount: 5 },
];

const STATE: CrapsState = {
  ...craps.start({ rules: TABLES.casino, practice: false }),
  point: 6,
  lastRoll: [4, 2],
  players: [{ seat: 0, rack: 0, granted: 0, bets: BETS, ready: false, undo: [], previous: [] }],
};

/** The real table in the middle of a hand, as wide as its parent. Nothing in it takes focus. */
export default function CrapsPicture(): JSX.Element {
  return (
    <div class="craps-rail craps-picture" aria-hidden="true">
      <div class="cloth">
        <Felt
          layout={feltLayout("wide", feltOptionsOf(STATE.rules))}
          feltState={{ state: STATE, seat: 0 }}
        />
      </div>
    </div>
  );
}
