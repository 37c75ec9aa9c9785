// Words are longer in some languages, and the menu must stay on one screen.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls `fit` before the element is painted with new words, a new size or a new typeface. */
export function useFit<Box extends HTMLElement>(
  fit: (box: Box) => void,
  words: readonly string[],
): RefObject<Box | null> {
  const element = useRef<Box>(null);
  useLayoutEffect(() => {
    const refit = (): void => fit(element.current!);
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(element.current!);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [words.join()]);
  return element;
}

const FITS = ["plain", "wrapped", "tight"] as const;

/** Sets `data-fit`, for the styles, to the first of `FITS` in which no label is too wide. */
export function fitLabels(box: HTMLElement): void {
  const labels = [...box.querySelectorAll("bdi")];
  for (const fit of FITS) {
    box.dataset["fit"] = fit;
    if (labels.every((label) => label.scrollWidth <= label.clientWidth)) return;
  }
}
