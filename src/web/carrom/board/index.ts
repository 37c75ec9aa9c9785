export { Board } from "./board.tsx";
export { CoinPicture } from "./coin-picture.tsx";
export { useInstructions } from "./instructions.ts";
export { NamePlates } from "./name-plates.tsx";
export { BoardSettings } from "./settings.tsx";
export type * from "./types.ts";
