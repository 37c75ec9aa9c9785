// Playing a set position with the real rules, for lessons, puzzles, drills and the review:
//
//   const play = useSetPosition(start, { onRest: (strokes) => … });
//   <SetPositionFrame play={play} isOver={…} marks={…} verdict={…} onward={…} … />
export { type Marks, marksOfMiss } from "./marks.tsx";
export { tracksOf } from "./tracks.tsx";
export { OnwardButton, SetPositionFrame } from "./set-position-frame.tsx";
export { type SetPosition, useSetPosition } from "./use-set-position.ts";
export { Applause } from "./applause.tsx";
