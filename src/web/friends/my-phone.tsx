import type { JSX } from "preact";
import { ok, type Result } from "../../core/index.ts";
import { t } from "../language/words.ts";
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
      <Dialog title={t("friends-phone-title")} onClose={onClose}>
        <p>{t("friends-phone-site")}</p>
        <CopyLink label={t("friends-phone-link")} link={linkOf("/")} />
        <a class="button" href="/backup">
          {t("friends-phone-backup")}
        </a>
        <NeedsServer />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("friends-phone-title")} onClose={onClose}>
      <SharedLink label={t("friends-phone-link")} path={joinPath}>
        {t("friends-phone-about")}
      </SharedLink>
    </Dialog>
  );
}
