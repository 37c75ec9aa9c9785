import { COURSE, modelStrike } from "../../src/carrom/index.ts";
import { expectTask, playStroke } from "./carrom-hands.ts";
import { testTour } from "./translated-check.ts";
import { press } from "./translated-reader.ts";
import { lookAt } from "./translated-tour.ts";

testTour({
  async lessons(tourist) {
    const { page, look } = tourist;
    await page.goto("/carrom/lessons/back-coin?step=3");
    await expectTask(page, "strike");
    await look("a lesson");
    await playStroke(page, modelStrike([0, 0, 300]), "touch");
    await lookAt(tourist, "a lesson missed", "try-again");
    await press(page, "try-again");
    await playStroke(page, modelStrike(COURSE["back-coin"][2].model[0]), "keys");
    await lookAt(tourist, "a lesson passed", "lesson-next-lesson");
    await page.goto("/carrom/drills/slam");
    await lookAt(tourist, "a drill", "drill-slam-text");
    await page.goto("/carrom/learn");
    await lookAt(tourist, "the academy", "learn-lesson-number", { number: 9 });
  },
});
