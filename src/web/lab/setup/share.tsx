import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyLink } from "../../shell/copy-link.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { sharedAddress } from "../../shell/session.ts";
import { type LabDraft, hashOf } from "../draft.ts";

export function Share({ draft }: { draft: LabDraft }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="link" /> Share
      </button>
      {isOpen && (
        <Dialog title="Share this question" onClose={() => setOpen(false)}>
          <p>The link holds your strategies and settings. Whoever opens it gets the same answer.</p>
          <CopyLink label="Link to this question" link={sharedAddress(`/lab#${hashOf(draft)}`)} />
          <p class="soft small">
            It opens for anyone who can reach this Parlour. In another Parlour, keep the part from
            “/lab” on.
          </p>
        </Dialog>
      )}
    </>
  );
}
