import type { JSX } from "preact";
import { EXAMPLES } from "../../../lab/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Lines } from "./editor.tsx";

interface PhrasebookProps {
  onChoose: (line: string) => void;
  onClose: () => void;
}

export function Phrasebook({ onChoose, onClose }: PhrasebookProps): JSX.Element {
  return (
    <Dialog title="Phrases" class="lab-wide-dialog" onClose={onClose}>
      <p>
        Write what you would tell the dealer, one thing to a line. The lines are read from the top
        before every roll, and a bet that you can’t afford is skipped. Choose a phrase to add it.
      </p>
      <div class="lab-phrases">
        {EXAMPLES.map(({ line, meaning }) => (
          <button key={line} type="button" onClick={() => onChoose(line)}>
            <Lines text={line} /> <span class="lab-remark small">{meaning}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
