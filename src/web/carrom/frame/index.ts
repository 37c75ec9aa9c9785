export { ActionButton, returnFocus, useSingleClick } from "./buttons.tsx";
export { useFit } from "./fit.ts";
export { Frame } from "./frame.tsx";
export { FrameHeading } from "./heading.tsx";
export { frameLayout } from "./layout.ts";
