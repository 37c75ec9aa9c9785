import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal, Result } from "../../core/index.ts";
import { say, t } from "../language/words.ts";
import { CopyLink } from "../shell/copy-link.tsx";
import { hasServer } from "../shell/has-server.ts";
import { lazy } from "../shell/lazy.tsx";
import { session, sharedAddress, startSharing } from "../shell/session.ts";
import { NeedsServer } from "./needs-server.tsx";
import "./friends.css";

// Its encoder is 9 kB, which a game that is never shared does without.
const QrCode = lazy(() => import("./qr-code.tsx"));

function ShareOffer(): JSX.Element {
  const [problem, setProblem] = useState<Refusal>();
  async function share(): Promise<void> {
    const started = await startSharing();
    if (!started.ok) setProblem(started.error);
  }
  return (
    <>
      <p class="soft">{t("friends-share-about")}</p>
      <button type="button" class="button primary" onClick={share}>
        {t("friends-share")}
      </button>
      <p class="bad" role="alert" hidden={!problem}>
        {problem && say(problem)}
      </p>
    </>
  );
}

interface SharedLinkProps {
  label: string;
  /** The link without its origin. It is asked for once, since it may make a secret. */
  path: () => Promise<Result<string>>;
  children: ComponentChildren;
}

function Link({ label, path, children }: SharedLinkProps): JSX.Element {
  const [made, setMade] = useState<Result<string>>();
  const make = (): void => void path().then(setMade);
  useEffect(make, []);
  if (!made) return <p class="soft">{t("friends-making-link")}</p>;
  if (!made.ok) {
    return (
      <>
        <p class="bad" role="alert">
          {say(made.error)}
        </p>
        <button type="button" class="button" onClick={make}>
          {t("try-again")}
        </button>
      </>
    );
  }
  const link = sharedAddress(made.value);
  return (
    <>
      <div class="friends-link">
        <QrCode link={link} />
        <p class="soft">{children}</p>
      </div>
      <CopyLink label={label} link={link} />
    </>
  );
}

/** A link and its QR code for another device, or the offer to turn sharing on first. */
export function SharedLink(props: SharedLinkProps): JSX.Element {
  if (!hasServer) return <NeedsServer />;
  if (!session.value) return <p class="soft">{t("friends-waiting")}</p>;
  return session.value.sharing ? <Link {...props} /> : <ShareOffer />;
}
