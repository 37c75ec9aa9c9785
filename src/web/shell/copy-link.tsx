import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { phrase } from "../../words/index.ts";
import { t } from "../language/words.ts";
import { hasServer } from "./has-server.ts";
import { connectionProblem } from "./host.ts";
import { Icon } from "./icon.tsx";
import { toast } from "./messages.tsx";
import { session } from "./session.ts";

/** A link to pass on. Plain HTTP has no clipboard API, so there the old way is used. */
export function CopyLink({ label, link }: { label: string; link: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Only the session knows the shared address. If it can't be had, this page's own must do.
  const isKnown = !hasServer || session.value !== null || connectionProblem.value !== null;
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast(phrase("shell-copied"));
    } catch {
      input.current?.select();
      toast(phrase(document.execCommand("copy") ? "shell-copied" : "shell-copy-by-hand"));
    }
  }
  return (
    <div class="copy-link">
      <input ref={input} dir="ltr" aria-label={label} value={isKnown ? link : ""} readOnly />
      <button type="button" class="button" onClick={copy} disabled={!isKnown}>
        <Icon name="link" /> {t("shell-copy")}
      </button>
    </div>
  );
}
