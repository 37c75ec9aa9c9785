import { device, styleFor } from "./settings.tsx";
import type { Task } from "./types.ts";

export const KEY_INSTRUCTIONS = {
  strike:
    "A and D place the striker, Left and Right aim, Up and Down set the power, and Enter strikes. Hold Shift for fine steps.",
  due: "The arrow keys move the coin, and Enter puts it down.",
  arrange:
    "N and P choose a piece, the arrow keys move it, and Delete takes it off. Hold Shift for fine steps.",
  watch: "",
} as const;

export const STRIKE_INSTRUCTIONS = {
  point:
    "Drag the striker along its line. Point to aim, hold the button for power, and let go to strike. Escape cancels.",
  pull: "Slide the striker along its line. Pull back from anywhere, and let go to strike. Move slowly for fine aim.",
  careful:
    "Place the striker, press the board where you aim, and nudge. Then set the power and strike.",
} as const;

/** A line on how to do a task, for the device and the settings in use. */
export function useInstructions(task: Pick<Task, "kind"> | undefined): string {
  if (!task || task.kind === "watch") return "";
  if (device.value === "keys") return KEY_INSTRUCTIONS[task.kind];
  if (task.kind === "due") return "Move the coin to a dotted place, and put it down.";
  if (task.kind === "arrange") return "Drag the pieces about. Drop one in a pocket to take it off.";
  return STRIKE_INSTRUCTIONS[styleFor(device.value === "touch")];
}
