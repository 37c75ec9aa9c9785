export { Board } from "./board.tsx";
export { CoinPicture } from "./coin-picture.tsx";
export { useInstructions } from "./instructions.ts";
export { BoardSettings } from "./settings.tsx";
export type * from "./types.ts";
