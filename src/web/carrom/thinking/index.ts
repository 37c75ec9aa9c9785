// The computer and hints think in a worker, one question at a time, so the page never waits.
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  type CarromState,
  describeHint,
  type Hint,
  type Level,
  type PlayerMove,
  type Strike,
} from "../../../carrom/index.ts";
import { canonicalJson } from "../../../core/index.ts";
import { phrase, type Words } from "../../../words/index.ts";
import { announce } from "../../shell/messages.tsx";
import { createWorkerPool } from "../../shell/worker-pool.ts";
import { freshSeed } from "../fresh-random.ts";
import type { ComputerWorkerApi } from "./worker.ts";

const pool = createWorkerPool<ComputerWorkerApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  "game-no-worker",
);

/** The move of whichever seat is to act: a stroke, a due, the rack or a replay. */
export function chooseMove(state: CarromState, level: Level): Promise<PlayerMove> {
  return pool.call<PlayerMove>(0, (worker) => worker.move(state, level, freshSeed()));
}

function hintFor(state: CarromState): Promise<Hint | undefined> {
  return pool.call(0, (worker) => worker.hint(state));
}

export interface ShownHint {
  readonly strike?: Strike;
  readonly words: Words;
}

async function think(state: CarromState): Promise<ShownHint> {
  const found = await hintFor(state).catch(() => undefined);
  if (!found) return { words: phrase("game-hint-none") };
  return { strike: found.strike, words: describeHint(found) };
}

const LOOKING: ShownHint = { words: phrase("game-hint-looking") };

/** A board comes anew from the host whenever anything at its table changes, so its facts count. */
function positionKey({ board }: CarromState): string {
  return canonicalJson(board);
}

/**
 * A hint, and the ways to ask for one and to drop it. It lasts while the position stays as it was.
 * `prepare` gives the position to think about, or nothing if no hint may be shown.
 */
export function useHint(
  state: CarromState,
  prepare: () => Promise<CarromState | undefined> = async () => state,
): [hint: ShownHint | undefined, ask: () => Promise<void>, drop: () => void] {
  const [found, setFound] = useState<{ key: string; hint: ShownHint }>();
  const [isLooking, setLooking] = useState(false);
  const key = useMemo(() => positionKey(state), [state.board]);
  const isStale = found !== undefined && found.key !== key;
  useEffect(() => (isStale ? setFound(undefined) : undefined), [isStale]);
  async function ask(): Promise<void> {
    setLooking(true);
    const position = await prepare();
    const hint = position && (await think(position));
    setLooking(false);
    if (!position || !hint) return;
    setFound({ key: positionKey(position), hint });
    announce(hint.words);
  }
  const shown = isStale ? undefined : found?.hint;
  return [isLooking ? LOOKING : shown, ask, () => setFound(undefined)];
}
