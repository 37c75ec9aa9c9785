// Says what is wrong with a file, in words that a screen can put into its own language.
import { printable, type Refusal, type Refused } from "../core/index.ts";
import { type Phrase, phrase, refuseWith, type Words } from "../words/index.ts";
import type { z } from "./zod.ts";

const LONGEST_ISSUE = 200;

/** A refusal as part of a longer one. Craps refuses in English only. */
export function causeOf({ key, params, message }: Refusal): Words {
  return key ? ({ key, ...(params && { params }) } as Phrase) : message;
}

export function firstIssue({ issues: [issue] }: z.core.$ZodError): Phrase {
  const place = printable(issue?.path.join(".") ?? "");
  const cause = issue?.code === "custom" && (issue.params?.["cause"] as Words | undefined);
  if (cause) return phrase("file-bad-setup", { place, cause });
  const room = LONGEST_ISSUE - `In ${place}: `.length;
  const detail = printable(issue?.message.replace(/\.$/, "").slice(0, room) ?? "");
  return place
    ? phrase("file-bad-part", { place, detail })
    : phrase("file-bad-contents", { detail });
}

/** `index` counts from 0. The number is a label, so its thousands aren't grouped. */
export function unplayable(index: number, cause: Words): Refused {
  return refuseWith("damaged", "file-bad-move", { number: String(index + 1), cause });
}
