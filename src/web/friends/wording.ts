import type { Reaction } from "../../host/api/index.ts";

export const REACTION_WORDS: Record<Reaction, string> = {
  hello: "Hello!",
  nice: "Nice one!",
  unlucky: "Unlucky!",
  wow: "Wow!",
  thanks: "Thanks!",
  "good-game": "Good game!",
};
