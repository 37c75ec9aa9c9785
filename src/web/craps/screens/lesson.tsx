import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { STARTING_MONEY, TABLES } from "../../../craps/index.ts";
import type { Table, TableView } from "../../../host/api/index.ts";
import { announce } from "../../shell/messages.tsx";
import { LESSON, LESSON_CHIP, moveOf, lessonMove } from "../coach/lesson-steps.ts";
import { useController } from "../table/controller.ts";
import { chosenChip } from "../table/settings.ts";
import { TableScreen } from "../table/table-screen.tsx";
import { stepsInAddress, useScriptedTable, useStepsInAddress } from "./scripted-table.ts";
import "./lesson.css";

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
