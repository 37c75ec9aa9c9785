import type { LabProgress } from "../../lab/index.ts";
import { shortName } from "./report.ts";

export interface ProgressBar {
  readonly update: (progress: LabProgress) => void;
  readonly stop: () => void;
}

const STEPS = 1000;

/** A bar on standard error that clears itself. There is none unless that is a terminal. */
export async function startProgress(): Promise<ProgressBar | undefined> {
  if (!process.stderr.isTTY || process.env["TERM"] === "dumb") return undefined;
  const { default: bars } = await import("cli-progress");
  const bar = new bars.SingleBar(
    {
      format: "{bar} {percentage}%  {doing}  Ctrl-C cancels",
      barsize: 24,
      clearOnComplete: true,
      linewrap: true,
    },
    bars.Presets.shades_classic,
  );
  bar.start(STEPS, 0, { doing: "starting" });
  return {
    update({ strategy, stage, fraction }) {
      const doing = `${stage === "exact" ? "solving" : "sampling"} ${shortName(strategy)}`;
      bar.update(Math.floor(fraction * STEPS), { doing });
    },
    stop: () => bar.stop(),
  };
}
