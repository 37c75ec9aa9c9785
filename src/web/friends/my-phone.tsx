import type { JSX } from "preact";
import { ok, type Result } from "../../core/index.ts";
import { Dialog } from "../shell/dialog.tsx";
import { householdKey } from "../shell/session.ts";
import { SharedLink } from "./shared-link.tsx";

async function joinPath(): Promise<Result<string>> {
  const made = await householdKey();
  return made.ok ? ok(`/#join=${made.value.key}`) : made;
}

export function MyPhone({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Play on my phone" onClose={onClose}>
      <SharedLink label="Link for your phone" path={joinPath}>
        Point your phone's camera here. It gets your players, their money and your games, so keep
        this link to yourself. It lasts 15 minutes.
      </SharedLink>
    </Dialog>
  );
}
