import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Coin } from "../../../../carrom/index.ts";
import { announce } from "../../../shell/messages.tsx";
import type { Surface } from "../input/surface.ts";
import type { Stage } from "../motion/stage.ts";
import { device } from "../settings.tsx";

/** What the board hands to the component that runs its task. */
export interface TaskProps<Task> {
  readonly task: Task;
  readonly pieces: readonly Coin[];
  readonly stage: Stage;
  readonly surface: Surface;
}

const PAUSE_MS = 500;

/** A line that lies over the board's far frame. */
export function Notice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="board-notice" role="status">
      {children && <p>{children}</p>}
    </div>
  );
}

/** Tells a screen reader what the keys have done, once they pause. */
export function useKeyCommentary(describe: () => string, causes: readonly unknown[]): void {
  useEffect(() => {
    if (device.peek() !== "keys") return undefined;
    const timer = setTimeout(() => announce(describe()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, causes);
}
