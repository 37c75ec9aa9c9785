import { onTestFinished } from "vitest";
import { startParlour } from "../support/command.ts";

export const QUIETLY = ["--no-open", "--port", "0"];

/** The built `parlour`, serving until the test stops it or ends. */
export async function serve(data: string, args = QUIETLY, env: NodeJS.ProcessEnv = {}) {
  const running = startParlour(data, args, env);
  function stop(signal: NodeJS.Signals) {
    running.child.kill(signal);
    return running.ended;
  }
  onTestFinished(async () => {
    await stop("SIGKILL");
  });
  const [, port] = await running.waitFor(/http:\/\/localhost:(\d+) /);
  return { ...running, port: Number(port), stop };
}
