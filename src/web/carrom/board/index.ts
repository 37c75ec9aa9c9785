export { Board } from "./board.tsx";
export { CoinPicture, NamePlates } from "./picture.tsx";
export { BoardSettings, useInstructions } from "./settings.tsx";
export type * from "./types.ts";
