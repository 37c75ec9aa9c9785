/** Milliseconds of the page's main thread. */
export interface Frame {
  /** Inside the animation callback. */
  readonly script: number;
  /** That, and the styling and layout that it causes. */
  readonly styled: number;
  /** From the callback's start until the browser has laid out and painted, and takes a new task. */
  readonly whole: number;
}

/** Runs in the page, so it may use nothing from outside itself. */
export function timeFrames(): { ofNextStroke: Promise<Frame[]> } {
  const board = document.querySelector<HTMLElement>("[data-task]");
  if (!board) throw new Error("There is no board on the page.");
  const isPlaying = (): boolean => board.dataset["task"] === "playback";
  const frames: Frame[] = [];
  const request = requestAnimationFrame.bind(window);

  window.requestAnimationFrame = (draw) =>
    request((now) => {
      if (!isPlaying()) return draw(now);
      const began = performance.now();
      draw(now);
      const script = performance.now() - began;
      board.getBoundingClientRect();
      const styled = performance.now() - began;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => frames.push({ script, styled, whole: performance.now() - began });
      port2.postMessage(null);
    });

  const ofNextStroke = new Promise<Frame[]>((resolve) => {
    const observer = new MutationObserver(() => isPlaying() || resolve(frames));
    observer.observe(board, { attributeFilter: ["data-task"] });
  });
  return { ofNextStroke };
}
