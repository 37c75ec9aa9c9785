export { Board } from "./board.tsx";
export { focusBoard } from "./focus.ts";
export { hasStruck, showHand } from "./hand/learning.ts";
export { playFanfare } from "./motion/fanfare.ts";
export { CoinPicture, NamePlates } from "./picture.tsx";
export { BoardSettings, instructionFor, useInstructions } from "./settings.tsx";
export type * from "./types.ts";
