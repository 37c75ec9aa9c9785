// What must hold of play, practice and review on a small screen.
import type { Page } from "@playwright/test";
import { expect } from "./support/fixture.ts";

export const SMALL_SCREENS = [
  { width: 320, height: 480 },
  { width: 360, height: 560 },
  { width: 390, height: 664 },
  { width: 640, height: 300 },
];

/** Runs in the page. Lists whatever scrolls, is cut off, is too small to tap or lies on another. */
function layoutFaults(): string[] {
  const shown = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter(
      (part) => part.checkVisibility() && !part.closest("dialog, .visually-hidden"),
    );
  const nameOf = (part: HTMLElement) => part.ariaLabel ?? (part.innerText || part.className);
  const faults: string[] = [];

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const targets = shown(".frame :is(a, button, input)");
  const parts = [...targets, ...shown(".frame :is([role=application], [role=timer], .side)")];
  for (const part of [...parts, ...shown(".frame :is(.result, .notice, .toast)")]) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const room = part.parentElement?.closest(".result, .frame-overlay")?.getBoundingClientRect();
    const within = room ?? new DOMRect(0, 0, innerWidth, innerHeight);
    const out = [
      within.left - left,
      within.top - top,
      right - within.right,
      bottom - within.bottom,
    ];
    if (Math.max(...out) > 0.5) faults.push(`${nameOf(part)} is cut off`);
  }
  for (const target of targets) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`${nameOf(target)} is too small`);
  }
  for (const box of shown(".side, .result, .frame-strip")) {
    const excess = Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
    if (excess > 1) faults.push(`${nameOf(box)} overflows`);
  }

  const overlap = (one: HTMLElement, other: HTMLElement) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (Math.min(across, down) > 0.5) faults.push(`${nameOf(one)} lies on ${nameOf(other)}`);
  };
  const fixed = parts.filter((part) => !part.closest(".frame-overlay, .messages"));
  fixed.forEach((one, at) => fixed.slice(at + 1).forEach((other) => overlap(one, other)));
  for (const message of shown(".frame-panel > .messages")) {
    for (const other of shown("[role=application], .frame-bar, .board-controls")) {
      overlap(message, other);
    }
  }
  return faults;
}

/** The board has its share of the window, and all else fits round it. Gives the board's box. */
export async function expectFrameFits(page: Page) {
  const { width, height } = page.viewportSize()!;
  const isUpright = height > width;
  await expect(page.locator(".frame")).toHaveAttribute(
    "data-layout",
    isUpright ? "upright" : "sideways",
  );
  await expect.poll(() => page.evaluate(layoutFaults), `at ${width}×${height}`).toEqual([]);
  const board = (await page.getByRole("application").boundingBox())!;
  expect(board.width).toBeGreaterThanOrEqual(
    isUpright ? Math.min(width - 8, height - 170) : height - 16,
  );
  expect(board.height).toBeCloseTo(board.width);
  return board;
}

/** Checks the screen as it stands at each size, and gives the board's box at each. */
export async function expectFitsEverywhere(page: Page, screens = SMALL_SCREENS) {
  const before = page.viewportSize()!;
  const boards = [];
  for (const screen of screens) {
    await page.setViewportSize(screen);
    boards.push(await expectFrameFits(page));
  }
  await page.setViewportSize(before);
  return boards;
}
