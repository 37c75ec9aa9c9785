export { ActionButton, focusBoard, useSingleClick } from "./buttons.tsx";
export { Frame, frameLayout } from "./frame.tsx";
