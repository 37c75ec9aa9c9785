import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/words.ts";
import { Confirm } from "../shell/dialog.tsx";

interface StopLinksButtonProps {
  /** What stopping them does, for the question. */
  about: string;
  isQuiet?: boolean;
  onStop: () => void;
}

/** Asks before a seat's earlier links are stopped. */
export function StopLinksButton({ about, isQuiet, onStop }: StopLinksButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  function stop(): void {
    setAsking(false);
    onStop();
  }
  return (
    <>
      <button
        type="button"
        class={isQuiet ? "button quiet" : "button"}
        onClick={() => setAsking(true)}
      >
        {t("friends-stop-links")}
      </button>
      {isAsking && (
        <Confirm
          title={t("friends-stop-title")}
          action={t("friends-stop")}
          onConfirm={stop}
          onClose={() => setAsking(false)}
        >
          {about}
        </Confirm>
      )}
    </>
  );
}
