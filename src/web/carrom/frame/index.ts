export { ActionButton, returnFocus, useSingleClick } from "./buttons.tsx";
export { Frame, frameLayout } from "./frame.tsx";
export { FrameHeading } from "./heading.tsx";
