import { playStroke } from "./carrom-hands.ts";
import { testTour } from "./translated-check.ts";
import { press } from "./translated-reader.ts";
import { lookAt, lookInto } from "./translated-tour.ts";
import { PUZZLES } from "./puzzle-set.ts";

testTour({
  async puzzles(tourist) {
    const { page, look } = tourist;
    const puzzle = PUZZLES.findLast(({ goal, grade }) => goal.kind === "pot" && grade < 1200)!;
    await page.goto(`/carrom/puzzles?puzzle=${puzzle.id}`);
    await lookAt(tourist, "puzzle", "puzzle-goal-pot");
    await lookInto(tourist, "puzzle-themes");
    await lookInto(tourist, "puzzle-answer");
    await playStroke(page, { offset: puzzle.solution[0]!.x, angle: 0, power: 0.1 }, "touch");
    await lookAt(tourist, "puzzle missed", "try-again");
    await page.locator(".frame-line > [aria-haspopup]").click();
    await look("puzzle's details");
    await press(page, "close");
    await press(page, "try-again");
    await playStroke(page, puzzle.solution[0]!, "touch");
    await lookAt(tourist, "puzzle solved", "puzzle-solved");
    await lookInto(tourist, "puzzle-share");
    await page.goto("/carrom/puzzles/0");
    await lookAt(tourist, "no such puzzle", "puzzle-unknown");
  },
});
