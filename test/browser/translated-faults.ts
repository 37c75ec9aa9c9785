// What can be wrong with a translated screen. Each function runs in the page.

/** All that is shown or spoken, apart from what is marked as being in a language of its own. */
export function textsOnPage(): { text: string; isSpokenOnce: boolean }[] {
  const ATTRIBUTES = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"];
  const texts = [{ text: document.title, isSpokenOnce: false }];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("body [lang], script, style, noscript, code")) continue;
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    const drawn = ["::before", "::after"].map(
      (part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1],
    );
    const attributes = ATTRIBUTES.map((name) => element.getAttribute(name));
    for (const text of [...own.map(({ data }) => data), ...drawn, ...attributes]) {
      if (text) texts.push({ text, isSpokenOnce: element.closest("[role=log]") !== null });
    }
  }
  return texts;
}

/** The board's size, and the order from left to right of the parts that never mirror. */
export function unmirroredParts(): object {
  const middleOf = ({ left, width }: DOMRect) => Math.round(left + width / 2);
  const orderOf = (selector: string) =>
    [...document.querySelectorAll(selector)]
      .filter((part) => part.checkVisibility())
      .map((part, index) => ({ index, box: part.getBoundingClientRect() }))
      .toSorted((one, other) => middleOf(one.box) - middleOf(other.box))
      .map(({ index }) => index)
      .join();
  const board = document.querySelector("[role=application]")?.getBoundingClientRect();
  return {
    board: board && [board.left, board.top, board.width, board.height].join(),
    plates: orderOf(".name-plates p"),
    sides: orderOf(".side"),
    sheet: orderOf(".score-sheet thead th"),
    nudges: orderOf(".power-row > .square"),
    transport: orderOf(".review-transport > *"),
  };
}

/** Whatever is cut off, overlaps, scrolls or is broken in mid-word. */
export function layoutFaults(): string[] {
  const SLACK = 1;
  /** These lie over the rest by design. */
  const LAYERS =
    ".messages, .frame-overlay, .board-notice, .teaching-hand, .dialog-top, .menu-foot, .menu-below, .club-bar, .club-dock";
  const CONTROLS = "button, .button, select, input:not([type=range], .menu-tile *), .menu-tile";
  const page = document.documentElement;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const pen = document.createElement("canvas").getContext("2d")!;
  const faults = new Set<string>();

  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    getComputedStyle(element).clipPath === "none" &&
    !element.closest(".visually-hidden, body [lang=en]");

  function measure(text: string, element: Element) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return pen.measureText(text);
  }

  /** A word's box from its highest mark to its lowest, which its line's box doesn't give. */
  function inkOf(word: string, element: Element, box: DOMRect) {
    const size = measure(word, element);
    const isTurned = Math.abs(box.width - size.width) > size.width / 4;
    if (isTurned) return box;
    const top = box.top + size.fontBoundingBoxAscent - size.actualBoundingBoxAscent;
    const height = size.actualBoundingBoxAscent + size.actualBoundingBoxDescent;
    return new DOMRect(box.left, top, box.width, height);
  }

  function isCutOff(element: Element, ink: DOMRect) {
    let scrolls = false;
    for (let around: Element | null = element; around; around = around.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(around);
      const box = around.getBoundingClientRect();
      const holds = around.matches(`${CONTROLS}, .panel, .side, .frame-line, .result, td, th`);
      const across = Math.max(box.left - ink.left, ink.right - box.right);
      const down = Math.max(box.top - ink.top, ink.bottom - box.bottom);
      scrolls ||= overflowY === "auto" && !around.matches(".result, .messages");
      if ((holds || overflowX !== "visible") && across > SLACK) return true;
      if ((holds || overflowY !== "visible") && !scrolls && down > SLACK) return true;
      if (around === scope) break;
    }
    return ink.left < -SLACK || ink.right > page.clientWidth + SLACK;
  }

  const parts: { name: string; element: Element; box: DOMRect; node?: Node }[] = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement!;
    if (!isShown(element)) continue;
    for (const { 0: word, index } of node.textContent!.matchAll(
      /(?:[\p{L}\p{M}\p{N}]|\p{Join_C})+/gu,
    )) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (!first) continue;
      if (rest.some(({ top }) => top > first.top + first.height / 2)) {
        faults.add(`"${word}" is broken`);
        continue;
      }
      const box = inkOf(word, element, range.getBoundingClientRect());
      if (!isCutOff(element, box)) parts.push({ name: `"${word}"`, element, box, node });
      // Two partners' names share the room of one, as in English.
      else if (!element.closest(".side-names:has(> * + *)")) faults.add(`"${word}" is cut off`);
    }
  }

  for (const element of [...scope.querySelectorAll(`${CONTROLS}, .icon`)].filter(isShown)) {
    const box = element.getBoundingClientRect();
    const name = `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;
    if (isCutOff(element, box)) faults.add(`${name} is cut off`);
    parts.push({ name, element, box });
    if (!(element instanceof HTMLSelectElement)) continue;
    const ARROW = 16;
    const { paddingLeft, paddingRight } = getComputedStyle(element);
    const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - ARROW;
    for (const { text } of element.options) {
      if (measure(text, element).width > room + SLACK) faults.add(`"${text}" is cut off`);
    }
  }

  for (const [at, one] of parts.entries()) {
    for (const other of parts.slice(at + 1)) {
      const [a, b] = [one.box, other.box];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) <= SLACK) continue;
      const holds = (outer: typeof one, inner: typeof one) =>
        !outer.node && outer.element.contains(inner.element);
      if (holds(one, other) || holds(other, one)) continue;
      if (one.element.closest(LAYERS) !== other.element.closest(LAYERS)) continue;
      faults.add(`${one.name} lies on ${other.name}`);
    }
  }

  for (const box of [page, scope, ...scope.querySelectorAll("*")]) {
    const mayScroll = box === page || getComputedStyle(box).overflowX === "auto";
    if (mayScroll && box.scrollWidth > box.clientWidth + SLACK) {
      faults.add(`${box.className || box.localName} scrolls sideways`);
    }
  }
  const isOneScreen = document.querySelector(".frame, .menu-screen") !== null;
  if (isOneScreen && page.scrollHeight > page.clientHeight) faults.add("the page scrolls");
  return [...faults];
}
