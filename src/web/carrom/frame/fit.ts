// Words never take room from the board, so those that run long are set smaller instead.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { frameLayout } from "./layout.ts";

/** The values of `data-fit`, in the order that they are tried. Each box's CSS gives their sizes. */
const STEPS = ["small", "smallest"];

function overflows(box: HTMLElement): boolean {
  const isCut = (part: Element): boolean => part.scrollWidth > part.clientWidth;
  const isTall = box.scrollHeight > box.clientHeight + 1;
  return isTall || [box, ...box.querySelectorAll(".whole")].some(isCut);
}

function fit(box: HTMLElement): void {
  delete box.dataset.fit;
  for (const step of STEPS) if (overflows(box)) box.dataset.fit = step;
}

/**
 * A ref for a box of limited size, which gets `data-fit` while its words would overflow it, or
 * a part with the class `whole` would be cut short. A hidden box can't be measured.
 */
export function useFit<Box extends HTMLElement>(isHidden = false): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || isHidden) return undefined;
    const refit = (): void => fit(box);
    const changes = new MutationObserver(refit);
    changes.observe(box, { subtree: true, childList: true, characterData: true });
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    refit();
    return () => {
      changes.disconnect();
      removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [isHidden, frameLayout.value]);
  return ref;
}
