import { signal } from "@preact/signals";
import type { Result } from "../../core/index.ts";
import type { Player } from "../../host/api/index.ts";
import { host } from "./host.ts";
import { succeeded } from "./messages.tsx";
import { rememberedPerTab } from "./remembered.ts";
import { ifChanged, useLoader } from "./use-list.ts";

const players = signal<Player[] | undefined>(undefined);

async function loadPlayers(): Promise<Result<unknown>> {
  const answer = await host.call("players", {});
  if (answer.ok) players.value = ifChanged(players.peek(), answer.value);
  return answer;
}

/** Call it after adding, renaming or removing a player, or to see their money as it is now. */
export async function refreshPlayers(): Promise<void> {
  succeeded(await loadPlayers());
}

/** The household's saved players; `undefined` until they have first been fetched. */
export function usePlayers(): Player[] | undefined {
  useLoader(loadPlayers, false);
  return players.value;
}

/** The same, following changes made in another tab or in the terminal. */
export function useLivePlayers(): { players: Player[] | undefined; hasFailed: boolean } {
  return { hasFailed: useLoader(loadPlayers, true).hasFailed, players: players.value };
}

/** The id of the player who last sat down in this tab, and so is the likeliest to be playing. */
export const lastPlayer = rememberedPerTab("last-player", "");
