import type { JSX } from "preact";
import { create } from "qrcode";
import { t } from "../language/words.ts";

/** The blank border, in modules, that a camera needs to find the code. */
const QUIET_ZONE = 3;

export default function QrCode({ link }: { link: string }): JSX.Element {
  const { size, data } = create(link).modules;
  const squares = Array.from(data, (isDark, at) =>
    isDark ? `M${(at % size) + QUIET_ZONE} ${Math.floor(at / size) + QUIET_ZONE}h1v1h-1z` : "",
  );
  const side = size + 2 * QUIET_ZONE;
  return (
    <svg class="friends-qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={t("friends-qr")}>
      <path d={squares.join("")} />
    </svg>
  );
}
