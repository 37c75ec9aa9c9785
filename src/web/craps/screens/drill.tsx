import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { seededRandom } from "../../../core/index.ts";
import {
  betTitle,
  dollars,
  drillQuestion,
  parseDollars,
  TABLES,
  type TableRules,
} from "../../../craps/index.ts";
import { tableRulesSchema } from "../../../protocol/craps.ts";
import { Masthead } from "../../shell/masthead.tsx";
import { currentAddress, navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { Chips } from "../pieces/chips.tsx";
import { Die } from "../pieces/dice.tsx";
import { tableTitle } from "../sheets/table-choices.ts";
import { Problem } from "../sheets/tables.tsx";
import "./drill.css";
import "./screens.css";

const SEEDS = 1e9;

/** The address holds the question's seed, the score before it and any answer, through a reload. */
interface DrillProgress {
  readonly seed: number;
  readonly asked: number;
  readonly right: number;
  readonly given?: number | undefined;
}

function show({ given, ...counts }: DrillProgress): void {
  const address = currentAddress();
  for (const [name, count] of Object.entries(counts)) address.searchParams.set(name, String(count));
  if (given === undefined) address.searchParams.delete("given");
  else address.searchParams.set("given", String(given));
  navigate(address.href, { replace: true });
}

/** The table that the address describes, or else the casino table. */
function tableIn(json: string | null): TableRules {
  try {
    return tableRulesSchema.parse(JSON.parse(json ?? ""));
  } catch {
    return TABLES.casino;
  }
}

function Question({
  rules,
  seed,
  asked,
  right,
  given,
}: DrillProgress & { rules: TableRules }): JSX.Element {
  const { bet, dice, question, answer, explanation } = useMemo(
    () => drillQuestion(rules, seededRandom(seed), right),
    [rules, seed, right],
  );
  const [problem, setProblem] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const isAnswered = given !== undefined;
  const score = { asked: asked + Number(isAnswered), right: right + Number(given === answer) };
  useLayoutEffect(() => input.current?.focus(), []);

  function submit(event: Event): void {
    event.preventDefault();
    if (isAnswered) return show({ seed: seed + 1, ...score });
    const typed = parseDollars(input.current?.value ?? "");
    setProblem(typed.ok ? undefined : typed.error.message);
    if (typed.ok) show({ seed, asked, right, given: typed.value });
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="craps-rail drill-table" aria-hidden="true">
        <div class="cloth">
          <span class="drill-bet">
            {betTitle(bet)}
            <span class="drill-chips">
              <Chips amount={bet.amount} />
              {isAnswered && <Chips amount={answer} />}
            </span>
          </span>
          <span class="drill-dice dice-thrown">
            <Die face={dice[0]} />
            <Die face={dice[1]} />
          </span>
        </div>
      </div>
      <p id="drill-question">{question}</p>
      <div class="sheet-inline">
        <label class="field">
          <span>The winnings, without the stake</span>
          <input
            ref={input}
            defaultValue={given?.toString()}
            inputMode="numeric"
            autocomplete="off"
            readOnly={isAnswered}
            aria-describedby="drill-question"
          />
        </label>
        <button class="button primary">{isAnswered ? "Next" : "Check"}</button>
      </div>
      <Problem text={problem} />
      <p role="status">
        {isAnswered && (
          <>
            <b class={given === answer ? "good" : "bad"}>
              {given === answer ? "Right." : `No, ${dollars(answer)}.`}
            </b>{" "}
            {explanation}
          </>
        )}
      </p>
      {score.asked > 0 && (
        <p class="small soft">
          {score.right} right out of {score.asked}
        </p>
      )}
    </form>
  );
}

export default function Drill(): JSX.Element {
  const { query } = route.value;
  const count = (name: string): number =>
    Math.trunc(Math.abs(Number(query.get(name))) % SEEDS) || 0;
  const progress = {
    seed: count("seed"),
    asked: count("asked"),
    right: count("right"),
    given: query.has("given") ? count("given") : undefined,
  };
  const rules = useMemo(() => tableIn(query.get("table")), [query.get("table")]);
  const hasSeed = query.has("seed");
  useTitle("Payout drill");
  useLayoutEffect(() => {
    if (!hasSeed) show({ ...progress, seed: Math.floor(Math.random() * SEEDS) });
  }, [hasSeed]);
  return (
    <>
      <Masthead />
      <main class="page craps-narrow stack">
        <h1>Payout drill</h1>
        {rules !== TABLES.casino && <p class="soft">At the {tableTitle(rules)}.</p>}
        {hasSeed && <Question key={progress.seed} rules={rules} {...progress} />}
      </main>
    </>
  );
}
