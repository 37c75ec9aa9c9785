// The way back from one piece of plain data to an earlier one. It is as large as what changed.

export type Patch =
  | { readonly was: unknown }
  | { readonly parts: Readonly<Record<string, Patch>>; readonly length?: number };

type Parts = Record<string, unknown>;

function isSameShape(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) return Array.isArray(a) && Array.isArray(b);
  return Object.keys(b).every((key) => key in a);
}

/** Null if the two are equal. Neither may hold `undefined` as a value. */
export function patchBack(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (!isSameShape(before, after)) return { was: before };
  const parts: Record<string, Patch> = {};
  for (const [key, was] of Object.entries(before as Parts)) {
    const part = patchBack(was, (after as Parts)[key]);
    if (part) parts[key] = part;
  }
  if (Array.isArray(before) && before.length < (after as unknown[]).length) {
    return { parts, length: before.length };
  }
  return Object.keys(parts).length > 0 ? { parts } : null;
}

export function patched<Value>(value: Value, patch: Patch | null): Value {
  if (!patch) return value;
  if ("was" in patch) return patch.was as Value;
  const copy = (Array.isArray(value) ? value.slice(0, patch.length) : { ...value }) as Parts;
  for (const [key, part] of Object.entries(patch.parts)) copy[key] = patched(copy[key], part);
  return copy as Value;
}
