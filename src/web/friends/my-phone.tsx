import type { JSX } from "preact";
import { ok, type Result } from "../../core/index.ts";
import { linkOf } from "../shell/address.ts";
import { CopyLink } from "../shell/copy-link.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { hasServer } from "../shell/has-server.ts";
import { householdKey } from "../shell/session.ts";
import { NeedsServer } from "./needs-server.tsx";
import { SharedLink } from "./shared-link.tsx";

async function joinPath(): Promise<Result<string>> {
  const made = await householdKey();
  return made.ok ? ok(`/#join=${made.value.key}`) : made;
}

export function MyPhone({ onClose }: { onClose: () => void }): JSX.Element {
  if (!hasServer) {
    return (
      <Dialog title="Play on my phone" onClose={onClose}>
        <p>
          Open this link on your phone. To take your games along, back up here and restore there.
        </p>
        <CopyLink label="Link for your phone" link={linkOf("/")} />
        <a class="button" href="/backup">
          Back up
        </a>
        <NeedsServer />
      </Dialog>
    );
  }
  return (
    <Dialog title="Play on my phone" onClose={onClose}>
      <SharedLink label="Link for your phone" path={joinPath}>
        Point your phone's camera here. It gets your players, their money and your games, so keep
        this link to yourself. It lasts 15 minutes.
      </SharedLink>
    </Dialog>
  );
}
