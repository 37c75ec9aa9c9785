import { tidyText } from "../../core/index.ts";

/** A whole number typed in any of Parlour's scripts. NaN for anything else, which is refused. */
export function typedNumber(text: string): number {
  const plain = tidyText(text).trim();
  return /^\d{1,9}$/.test(plain) ? Number(plain) : NaN;
}
