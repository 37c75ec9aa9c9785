import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, type Player } from "../../../host/api/index.ts";
import { host } from "../../shell/host.ts";
import { refreshPlayers } from "../../shell/use-players.ts";
import { Problem } from "../sheets/tables.tsx";

export function NewPlayer({
  onAdded,
}: {
  onAdded: (player: Player) => Promise<void>;
}): JSX.Element {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string>();

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const added = await host.call("addPlayer", { name });
    if (!added.ok) return setProblem(added.error.message);
    await onAdded(added.value);
    await refreshPlayers();
  }

  return (
    <form class="stack" onSubmit={add}>
      <div class="sheet-inline">
        <label class="field">
          <span>A new player’s name</span>
          <input
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button class="button">Sit down</button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
