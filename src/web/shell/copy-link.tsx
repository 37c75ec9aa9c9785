import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { toast } from "./messages.tsx";

/** A link to pass on. Plain HTTP has no clipboard API, so there the old way is used. */
export function CopyLink({ label, link }: { label: string; link: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast("Link copied.");
    } catch {
      input.current?.select();
      toast(document.execCommand("copy") ? "Link copied." : "The link is selected: copy it.");
    }
  }
  return (
    <div class="copy-link">
      <input ref={input} aria-label={label} value={link} readOnly />
      <button type="button" class="button" onClick={copy}>
        <Icon name="link" /> Copy
      </button>
    </div>
  );
}
