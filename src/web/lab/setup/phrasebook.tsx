import { Fragment, type JSX } from "preact";
import { EXAMPLES } from "../../../lab/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Lines } from "./editor.tsx";

export function Phrasebook({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Phrases" class="lab-wide-dialog" onClose={onClose}>
      <p>
        Write what you would tell the dealer, one thing to a line. The lines are read from the top
        before every roll. A bet that is already up is left alone, and one that you can’t afford is
        skipped.
      </p>
      <dl class="lab-phrases" tabIndex={0} aria-label="Examples">
        {EXAMPLES.map(({ line, meaning }) => (
          <Fragment key={line}>
            <dt>
              <Lines text={line} />
            </dt>
            <dd class="soft">{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
