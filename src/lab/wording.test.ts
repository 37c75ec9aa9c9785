import { expect, it } from "vitest";
import { answerFor } from "./lab.fixture.ts";
import { pathMeasures } from "./wording.ts";

it.each([
  [19, "too few busts"],
  [20, "1 roll"],
])("the time to bust from %i busts is %j", async (busts, text) => {
  const answer = await answerFor("pass 5", { bankroll: 5, rolls: 1, sessions: 2000 });
  const measure = pathMeasures(0.05).find(({ label }) => label === "Median time to bust");
  expect(answer.path.busts / 2000).toBeCloseTo(1 / 9, 1);
  expect(measure?.text({ ...answer, path: { ...answer.path, busts } })).toBe(text);
});
