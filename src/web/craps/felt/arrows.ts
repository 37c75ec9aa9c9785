const DIRECTIONS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** Straying sideways counts for this much more than going further. */
const STRAY = 3;

/** Lets the arrow keys move the focus across the felt, to the nearest button that way. */
export function moveFocus(event: KeyboardEvent, felt: HTMLElement): void {
  const [dx, dy] = DIRECTIONS.get(event.key) ?? [];
  if (dx === undefined || dy === undefined || !(event.target instanceof Element)) return;
  const from = event.target.getBoundingClientRect();
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const ahead = [...felt.querySelectorAll("button")].flatMap((button) => {
    const to = button.getBoundingClientRect();
    const along = dx * (to.x + to.width / 2 - x) + dy * (to.y + to.height / 2 - y);
    const gapX = Math.max(to.left - x, x - to.right, 0);
    const gapY = Math.max(to.top - y, y - to.bottom, 0);
    const [near, aside] = dx === 0 ? [gapY, gapX] : [gapX, gapY];
    return along > 1 ? { button, cost: near + STRAY * aside } : [];
  });
  event.preventDefault();
  ahead.toSorted((a, b) => a.cost - b.cost)[0]?.button.focus();
}
