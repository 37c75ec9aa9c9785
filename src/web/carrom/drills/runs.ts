// Each learner's run at each drill, kept in the browser from the moment that a stroke is let go.
import { signal } from "@preact/signals";
import { type DrillName, type DrillRun, drillStanding } from "../../../carrom/index.ts";
import { z } from "../../../protocol/zod.ts";
import { phrase } from "../../../words/index.ts";
import { toast } from "../../shell/messages.tsx";
import { onRememberedElsewhere, remember } from "../../shell/remembered.ts";
import { recallEach } from "../learner/index.ts";
import { freshSeed } from "../fresh-random.ts";

const KEY = "carrom.drills";
/** The seed of the last run that was scored. It is kept apart, so that no other tab starts afresh. */
const SCORED = "carrom.drills-scored";

const strikeSchema = z.object({ x: z.number(), y: z.number(), vx: z.number(), vy: z.number() });
const runSchema = z.object({ seed: z.int(), turn: z.number(), strikes: z.array(strikeSchema) });

/** Rises whenever another tab saves a run, so that neither tab can play a stroke over again. */
export const savesElsewhere = signal(0);
onRememberedElsewhere(KEY, () => savesElsewhere.value++);

export function newRun(): DrillRun {
  return { seed: freshSeed(), turn: 0, strikes: [] };
}

/** `learner` is a player's id, or "" for no name. A damaged run gives way to a new one. */
export function recallRun(drill: DrillName, learner: string): DrillRun {
  const { data: run } = runSchema.safeParse(recallEach(KEY)[`${drill} ${learner}`]);
  return run && drillStanding(drill, run) ? run : newRun();
}

export function rememberRun(drill: DrillName, learner: string, run: DrillRun): void {
  const isSaved = remember(KEY, { ...recallEach(KEY), [`${drill} ${learner}`]: run });
  if (!isSaved && run.strikes.length === 1) toast(phrase("drill-unsaved"));
}

/** True only the first time that it is asked of a run, in any tab. */
export function claimScore(drill: DrillName, learner: string, { seed }: DrillRun): boolean {
  const scored = recallEach(SCORED);
  if (scored[`${drill} ${learner}`] === seed) return false;
  remember(SCORED, { ...scored, [`${drill} ${learner}`]: seed });
  return true;
}
