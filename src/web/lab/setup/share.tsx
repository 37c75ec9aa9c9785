import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyLink } from "../../shell/copy-link.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { hasServer } from "../../shell/has-server.ts";
import { Icon } from "../../shell/icon.tsx";
import { sharedAddress } from "../../shell/session.ts";
import { hashOf, type LabDraft, withSettings } from "../draft.ts";
import { logOf, MOST_IN_A_LINK } from "../session/typed-log.ts";

/** The link to one view of a question, and what it can promise. Only "dice" needs the rolls. */
function sharedView(draft: LabDraft, view: string): { address: string; promise: string } {
  const log = view === "dice" ? logOf(draft) : "";
  const rolls = log.length > MOST_IN_A_LINK ? "" : log;
  const address = `/lab${view && `/${view}`}#${hashOf(withSettings(draft, { rolls }))}`;
  if (rolls !== log) {
    return {
      address,
      promise:
        "The link holds your strategies and settings, but these rolls are too many for it. Send them as a file beside it.",
    };
  }
  const held = rolls ? "strategies, settings and rolls" : "strategies and settings";
  return {
    address,
    promise: `The link holds your ${held}. Whoever opens it gets the same answer.`,
  };
}

export function Share({ draft, view }: { draft: LabDraft; view: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { address, promise } = sharedView(draft, view);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="link" /> Share
      </button>
      {isOpen && (
        <Dialog title="Share this question" onClose={() => setOpen(false)}>
          <p>{promise}</p>
          <CopyLink label="Link to this question" link={sharedAddress(address)} />
          {hasServer && (
            <p class="soft small">
              It opens for anyone who can reach this Parlour. On another Parlour server, keep the
              part from “/lab” on.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
