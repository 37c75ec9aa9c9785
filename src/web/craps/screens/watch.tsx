// A strategy from the lab, played out on the felt with the rule behind each bet.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { counted, ok, type Result } from "../../../core/index.ts";
import {
  dollars,
  signedDollars,
  type CrapsPlayerMove,
  type TableRules,
} from "../../../craps/index.ts";
import type { Table } from "../../../host/api/index.ts";
import {
  parseStrategy,
  type TurnAction,
  type StrategyText,
  type Trace,
} from "../../../lab/index.ts";
import { draftOf, hashOf, requestOf } from "../../lab/draft.ts";
import { type LabPool, useWorkerTask } from "../../lab/use-worker-task.ts";
import { Icon } from "../../shell/icon.tsx";
import { DeadEnd, MuteButton } from "../../shell/masthead.tsx";
import { route } from "../../shell/router.ts";
import { RollPanel } from "../coach/coach-panel.tsx";
import { useController } from "../table/controller.ts";
import { TableFrame } from "../table/table-frame.tsx";
import { stepsInAddress, useScriptedTable, useStepsInAddress } from "./scripted-table.ts";
import "./watch.css";

const BET_PAUSE_MS = 700;
const ROLL_PAUSE_MS = 2200;

/** One thing that the strategy does, or one roll. */
interface PlaybackStep {
  readonly roll: number;
  readonly act?: TurnAction;
  readonly move: CrapsPlayerMove | undefined;
}

interface StrategyPlayback {
  readonly strategy: StrategyText;
  readonly rules: TableRules;
  readonly trace: Trace;
  readonly steps: readonly PlaybackStep[];
}

/** The address is the lab's, with the strategy to `watch` and how often other `dice` were asked for. */
function countIn(hash: string, name: "watch" | "dice"): number {
  return Math.max(0, Math.trunc(Number(new URLSearchParams(hash).get(name))) || 0);
}

function labAddress(hash: string): string {
  return `/lab#${hashOf(draftOf(hash))}`;
}

/** The lab's worker plays the session, so that the page needs no second copy of its engine. */
async function playbackOf(hash: string, pool: LabPool): Promise<Result<StrategyPlayback>> {
  const request = requestOf(draftOf(hash));
  if (!request.ok) return request;
  const { strategies, rules, seed } = request.value;
  const strategy = strategies[countIn(hash, "watch")] ?? strategies[0] ?? { name: "", text: "" };
  const conditions = { ...request.value, seed: seed + countIn(hash, "dice") };
  const parsed = parseStrategy(strategy, conditions);
  if (!parsed.ok) return parsed;
  const trace = await pool.call<Result<Trace>>(0, (lab) =>
    lab.traceParsed(parsed.value, conditions),
  );
  if (!trace.ok) return trace;
  const steps = trace.value.turns.flatMap(({ acts, dice }, at): PlaybackStep[] => [
    ...acts.map((act) => ({ roll: at + 1, act, move: act.change })),
    ...(dice ? [{ roll: at + 1, move: { type: "roll", dice } } as const] : []),
  ]);
  return ok({ strategy, rules, trace: trace.value, steps });
}

function caption({ trace, steps }: StrategyPlayback, done: number): [string, string] {
  const { act, roll = 0 } = steps[done - 1] ?? {};
  if (done >= steps.length) {
    return [
      `${trace.bust ? "Bust" : "Over"} after ${counted(trace.rolls, "roll")}`,
      `It leaves with ${dollars(trace.money)}: ${signedDollars(trace.money - trace.bankroll)}.`,
    ];
  }
  if (act) return [act.line > 0 ? `Line ${act.line}: ${act.rule}` : "Playing out", act.text];
  return [`Roll ${roll} of ${trace.rolls}`, `It started with ${dollars(trace.bankroll)}.`];
}

function withOtherDice(hash: string): string {
  const settings = new URLSearchParams(hash);
  settings.set("dice", String(countIn(hash, "dice") + 1));
  return `/craps/watch#${settings.toString()}`;
}

function Playing({
  table,
  playback,
}: {
  table: Table<"craps">;
  playback: StrategyPlayback;
}): JSX.Element {
  const { strategy, steps } = playback;
  const { hash } = route.peek();
  const controller = useController(
    table,
    () => ({ detail: "One session of many, with play money." }),
    ok,
  );
  const [done, setDone] = useState(() => stepsInAddress(steps.length));
  const [isPlaying, setPlaying] = useState(true);
  const isOver = done >= steps.length;
  useStepsInAddress(done);

  async function step(): Promise<void> {
    const move = steps[done]?.move;
    if (move && (await controller.make(move))) setPlaying(false);
    else setDone(Math.min(done + 1, steps.length));
  }

  useEffect(() => {
    if (!isPlaying || isOver) return undefined;
    const timer = setTimeout(
      () => void step(),
      steps[done - 1]?.move?.type === "roll" ? ROLL_PAUSE_MS : BET_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [done, isPlaying]);

  const [heading, detail] = caption(playback, done);
  const dock = (
    <div class="dock text-dock watch-dock">
      <p>
        <b>{heading}</b> <span class="soft">{detail}</span>
      </p>
      <button
        type="button"
        class="button"
        disabled={isOver}
        onClick={() => (setPlaying(false), void step())}
      >
        Step
      </button>
      <button
        type="button"
        class="button primary"
        disabled={isOver}
        onClick={() => setPlaying(!isPlaying)}
      >
        <Icon name={isPlaying ? "pause" : "play"} /> {isPlaying ? "Pause" : "Play"}
      </button>
    </div>
  );
  const tools = (
    <>
      <span class="bar-lead" />
      <a class="button quiet" href={withOtherDice(hash)}>
        Other dice
      </a>
      <MuteButton />
    </>
  );
  const side = (
    <>
      <ol class="panel coach-bet watch-lines small" aria-label="The strategy" tabIndex={0}>
        {strategy.text
          .trimEnd()
          .split("\n")
          .map((line, at) => (
            <li key={at} aria-current={steps[done - 1]?.act?.line === at + 1}>
              {line}
            </li>
          ))}
      </ol>
      <RollPanel controller={controller} />
    </>
  );
  const back = { href: labAddress(hash) };
  return (
    <TableFrame
      controller={controller}
      title={`Watching ${strategy.name}`}
      back={back}
      tools={tools}
      dock={dock}
      side={side}
    />
  );
}

function Seated({ playback }: { playback: StrategyPlayback }): JSX.Element | null {
  const { rules, trace, steps } = playback;
  const table = useScriptedTable(() => ({
    rules,
    money: trace.bankroll,
    done: steps.slice(0, stepsInAddress(steps.length)).flatMap(({ move }) => move ?? []),
  }));
  return table?.ok ? <Playing table={table.value} playback={playback} /> : null;
}

export default function Watch(): JSX.Element | null {
  const { result: playback, start } = useWorkerTask<StrategyPlayback>();
  useLayoutEffect(() => start((pool) => playbackOf(route.peek().hash, pool)), []);
  if (!playback) return null;
  if (!playback.ok)
    return (
      <DeadEnd title="That strategy can’t be played">
        {playback.error.message} <a href={labAddress(route.peek().hash)}>Open it in the lab</a>
      </DeadEnd>
    );
  return <Seated playback={playback.value} />;
}
