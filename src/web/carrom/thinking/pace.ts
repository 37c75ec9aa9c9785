import { WORK_PER_SECOND } from "../../../carrom/index.ts";

/** Turns seconds into work on this device, so that a slow phone thinks less instead of longer. */
export class WorkPacer {
  private readonly seconds: () => number;
  /** It starts low: nothing is compiled yet, and the device is unknown. */
  private workPerSecond = WORK_PER_SECOND / 3;

  constructor(seconds: () => number) {
    this.seconds = seconds;
  }

  within<Answer>(allowed: number, think: (work: number) => Answer): Answer {
    const work = allowed * this.workPerSecond;
    const start = this.seconds();
    const answer = think(work);
    const measured = work / (this.seconds() - start);
    // The limits keep a level's strength much the same everywhere, even after a frozen tab.
    this.workPerSecond = Math.min(WORK_PER_SECOND, Math.max(WORK_PER_SECOND / 20, measured));
    return answer;
  }
}
