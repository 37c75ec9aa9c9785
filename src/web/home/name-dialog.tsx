import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../core/index.ts";
import { MAX_NAME_LENGTH } from "../../host/api/index.ts";
import { Dialog } from "../shell/dialog.tsx";
import { refreshPlayers } from "../shell/use-players.ts";

interface NameDialogProps {
  title: string;
  initial?: string;
  save: (name: string) => Promise<Result<unknown>>;
  onClose: () => void;
}

export function NameDialog({ title, initial = "", save, onClose }: NameDialogProps): JSX.Element {
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState("");
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const saved = await save(name);
    if (!saved.ok) return setProblem(saved.error.message);
    await refreshPlayers();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>Name</span>
          <input
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            autofocus
          />
        </label>
        <p class="bad" role="alert" hidden={!problem}>
          {problem}
        </p>
        <div class="row end">
          <button class="button primary">Save</button>
        </div>
      </form>
    </Dialog>
  );
}
