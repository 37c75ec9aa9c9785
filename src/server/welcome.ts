// What the person who starts Parlour reads.
import type { OriginPolicy } from "./origin-policy.ts";

export function joinLink(origin: string, key: string): string {
  return `${origin}/#join=${key}`;
}

/** In colour a code is dark on light whatever the theme. Without, it is drawn for a dark one. */
async function qrCode(address: string, inColour: boolean): Promise<string> {
  const { default: qr } = await import("qrcode");
  if (inColour) return qr.toString(address, { type: "terminal", small: true });
  return qr.toString(address, { type: "utf8", margin: 2, color: { dark: "#fff", light: "#000" } });
}

export async function sharingWords(
  origins: OriginPolicy,
  ownerKey: string,
  inColour: boolean,
): Promise<string> {
  const { publicUrl, networkOrigin, localOrigin, isOnNetwork } = origins;
  const invitation = publicUrl?.origin ?? networkOrigin;
  const lines = [
    publicUrl && `Friends anywhere can open ${publicUrl.origin}`,
    networkOrigin && `Friends on this network can open ${networkOrigin}`,
    isOnNetwork && !networkOrigin && "This machine is on no network yet, so nobody can join.",
    invitation && `\n${await qrCode(invitation, inColour)}`,
    "\nThe owner's link opens this machine's players and money. Keep it to yourself:",
    `  ${joinLink(localOrigin, ownerKey)}`,
    publicUrl && `  ${joinLink(publicUrl.origin, ownerKey)} (from another machine)`,
  ];
  return lines.filter(Boolean).join("\n");
}
