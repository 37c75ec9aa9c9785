import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal, Result } from "../../core/index.ts";
import { MAX_TYPED_NAME } from "../../host/api/index.ts";
import { say, t } from "../language/words.ts";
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
  const [problem, setProblem] = useState<Refusal>();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const saved = await save(name);
    if (!saved.ok) return setProblem(saved.error);
    await refreshPlayers();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>{t("home-name")}</span>
          <input
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            dir="auto"
            maxLength={MAX_TYPED_NAME}
            autocomplete="off"
            autofocus
          />
        </label>
        <p class="bad" role="alert" hidden={!problem}>
          {problem && say(problem)}
        </p>
        <div class="row end">
          <button class="button primary">{t("save")}</button>
        </div>
      </form>
    </Dialog>
  );
}
