import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ok, refuse, type Result } from "../../../core/index.ts";
import {
  STARTING_MONEY,
  TABLES,
  type Dice,
  type CrapsPlayerMove,
  type Stake,
} from "../../../craps/index.ts";
import type { Table, TableView } from "../../../host/api/index.ts";
import { announce } from "../../shell/messages.tsx";
import { useController } from "../table/controller.ts";
import { chosenChip } from "../table/settings.ts";
import { TableScreen } from "../table/table-screen.tsx";
import { stepsInAddress, useScriptedTable, useStepsInAddress } from "./scripted-table.ts";
import "./lesson.css";

interface LessonStep {
  readonly text: string;
  /** The bet to make, or else the dice that the next roll will show. The last step has neither. */
  readonly bet?: Stake;
  readonly dice?: Dice;
}

const LESSON_CHIP = 5;
const PASS: Stake = { kind: "pass", amount: LESSON_CHIP };

const LESSON: readonly LessonStep[] = [
  { text: "Most players bet with the dice, on the pass line. Tap it to put down $5.", bet: PASS },
  {
    text: "The puck says OFF, so the next roll is a come-out. A 7 or an 11 wins at once. The dice are set for this lesson. Press Roll.",
    dice: [3, 4],
  },
  { text: "A natural: your $5 won $5 more. Bet the pass line again.", bet: PASS },
  { text: "On a come-out, 2, 3 and 12 are “craps”, and lose at once. Roll.", dice: [1, 2] },
  { text: "That one lost. Bet the pass line once more.", bet: PASS },
  { text: "Any other total becomes the point. Roll.", dice: [2, 4] },
  {
    text: "The puck is ON the 6. Now a 6 wins, a 7 loses, and your bet has to stay. You may back it with odds, the one bet with no house edge. Tap Odds, by your chips.",
    bet: { kind: "pass-odds", amount: 10 },
  },
  {
    text: "You have $10 in odds. Until a 6 or a 7 comes, no total matters to you. Roll.",
    dice: [4, 5],
  },
  { text: "A 9 changes nothing. Roll again.", dice: [3, 3] },
  {
    text: "The point is made. The line paid even money, and the odds 6 to 5, since there are six ways to roll a 7 and five to roll a 6. Bet the pass line again.",
    bet: PASS,
  },
  { text: "A new come-out. Roll for a point.", dice: [1, 3] },
  { text: "The point is 4, and a 7 is twice as likely. Roll.", dice: [2, 5] },
  {
    text: "Seven out: the line loses, and the dice pass on. That is the whole game. With fair dice the pass line wins a little under half the time.",
  },
];

/** The move that a step asks for. */
function moveOf({ bet, dice }: LessonStep): CrapsPlayerMove {
  return bet ? { type: "bet", wagers: [bet] } : { type: "roll", ...(dice && { dice }) };
}

/** Turns an attempt at a step into the step's own move, and refuses anything else. */
function lessonMove(step: LessonStep | undefined, move: CrapsPlayerMove): Result<CrapsPlayerMove> {
  if (!step?.bet && !step?.dice)
    return refuse("lesson-over", "The lesson is over. A real table has fair dice.");
  if (move.type === "roll" && move.dice)
    return refuse(
      "set-dice",
      "The dice are set for this lesson. Use your own at the practice table.",
    );
  const kind = "wagers" in move ? move.wagers[0]?.kind : undefined;
  const isAttempt = step.bet
    ? kind === step.bet.kind || (kind === "odds" && step.bet.kind === "pass-odds")
    : move.type === "roll";
  if (isAttempt) return ok(moveOf(step));
  return refuse(
    "not-this-step",
    step.bet ? "For the lesson, tap the area that is lit." : "For the lesson, press Roll.",
  );
}

/** Sitting down is the first entry, and each step adds one. */
const stepsDone = ({ lastEntry }: TableView<"craps">): number => lastEntry - 1;

function Taught({ table }: { table: Table<"craps"> }): JSX.Element {
  const opening = { detail: "This is play money, and the dice are set." };
  const controller = useController(
    table,
    () => opening,
    (move) => lessonMove(LESSON[stepsDone(table.view)], move),
  );
  const done = stepsDone(controller.presenter.view.value);
  const { text = "", bet, dice } = LESSON[done] ?? {};
  useEffect(() => announce(text), [text]);
  useEffect(() => void (chosenChip.value = LESSON_CHIP), []);
  useStepsInAddress(done);
  const card = (
    <section class="table-card" aria-label="Lesson" data-asks={dice && "roll"}>
      <p class="table-card-title">
        Step {done + 1} of {LESSON.length}
      </p>
      <p>{text}</p>
      {!bet && !dice && (
        <div class="row">
          <a class="button primary" href="/craps">
            Go to a table
          </a>
          <a class="button" href="/craps/drill">
            Payout drill
          </a>
        </div>
      )}
    </section>
  );
  return (
    <TableScreen
      controller={controller}
      features={{}}
      title="First lesson"
      card={card}
      lit={bet ? [bet.kind] : []}
    />
  );
}

export default function Lesson(): JSX.Element | null {
  const table = useScriptedTable(() => ({
    rules: TABLES.casino,
    money: STARTING_MONEY,
    done: LESSON.slice(0, stepsInAddress(LESSON.length - 1)).map(moveOf),
  }));
  return table?.ok ? <Taught table={table.value} /> : null;
}
