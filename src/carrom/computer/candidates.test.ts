import { expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { at, black, BYSTANDERS, white } from "./games.fixture.ts";
import { ShotGenerator } from "./candidates.ts";
import { evaluateStroke } from "./evaluate.ts";
import { shooterView } from "./shooter-view.ts";
import { NO_ERROR, SKILLS, velocityOf } from "./skill.ts";

const view = shooterView(
  at({ pieces: [white(250, 260), white(-150, -40), black(150, 130), ...BYSTANDERS] }),
);

function potsOf(level: keyof typeof SKILLS) {
  const generator = new ShotGenerator(view, SKILLS[level], seededRandom(1));
  return Array.from({ length: 30_000 }, () => generator.pot() ?? []).flat();
}
const all = potsOf("champion");

test.each([
  { kind: "direct", share: 0.99 },
  { kind: "cut", share: 0.99 },
  { kind: "rebound", share: 0.99 },
  { kind: "combination", share: 0.8 },
  // A struck coin's spin changes its rebound, and the geometry leaves that to the search.
  { kind: "double", share: 1 / 3 },
])("a $kind stroke drawn from the geometry pots its coin", ({ kind, share }) => {
  const shots = all.filter((shot) => shot.kind === kind).slice(0, 200);
  const potting = shots.filter((shot) => {
    const { drop } = evaluateStroke(view, shot.offset, velocityOf(shot, NO_ERROR, false));
    return drop.white > 0;
  });
  expect(shots.length).toBeGreaterThan(10);
  expect(potting.length / shots.length).toBeGreaterThanOrEqual(share);
});

test("a beginner sees only direct and cut strokes, and never means to hit hard", () => {
  const shots = potsOf("beginner");
  expect(new Set(shots.map(({ kind }) => kind))).toEqual(new Set(["direct", "cut"]));
  expect(Math.max(...shots.map(({ speed }) => speed))).toBeLessThanOrEqual(SKILLS.beginner.power);
});
