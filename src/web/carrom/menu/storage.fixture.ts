// A browser's storage for the menu's tests. Import it before the modules that read it.
import { beforeEach, vi } from "vitest";

export const stored = new Map<string, string>();

export function store(values: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(values)) {
    stored.set(`parlour.carrom.${key}`, JSON.stringify(value));
  }
}

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, value: string) => stored.set(key, value),
});
beforeEach(() => stored.clear());
