import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Player } from "../../host/api/index.ts";
import { succeeded } from "./messages.tsx";
import { host } from "./host.ts";

const players = signal<Player[] | undefined>(undefined);

/** Call it after adding, renaming or removing a player, or to see their money as it is now. */
export async function refreshPlayers(): Promise<void> {
  const answer = await host.call("players", {});
  if (succeeded(answer)) players.value = answer.value;
}

/** The household's saved players; `undefined` until they have first been fetched. */
export function usePlayers(): Player[] | undefined {
  useEffect(() => void refreshPlayers(), []);
  return players.value;
}
