import { describe, expect, it } from "vitest";
import { unwrap } from "../core/index.ts";
import { oddsOf, type Spot, TABLES } from "../craps/index.ts";
import { figuresOf } from "./figures.ts";
import { type Conditions, costText } from "./index.ts";
import { answerFor, replay, strategy } from "./lab.fixture.ts";
import { makePlan } from "./from-text.ts";
import { CompiledSampler } from "./sample/samplers.ts";
import { TallyAccumulator, unpacked } from "./sample/tally.ts";
import { SessionTracker } from "./sample/tracker.ts";

const RICH = { bankroll: 5000, sessions: 20 };

describe.each(["exact", "simulate"] as const)("the %s rate", (method) => {
  const lengths = [{ rolls: 1 }, { rolls: 2 }, { rolls: 20 }, { shooters: 2 }];
  const sessions = lengths.flatMap((length) =>
    [false, true].map((playOut) => ({ ...RICH, ...length, playOut, method })),
  );

  it.each([
    ["pass", 700 / 495],
    ["dont-pass", 300 / 220],
    ["field 5", 100 / 36],
    ["place 6 6; on", 100 / 66],
  ])("of %s is the house edge at any length", async (text, edge) => {
    for (const request of sessions) {
      expect((await answerFor(text, request)).costPer100.value).toBeCloseTo(edge, 6);
    }
  });

  it.each<[string, Spot, number]>([
    ["come 5", { kind: "come" }, 5],
    ["don't come 5", { kind: "dont-come" }, 5],
    ["put 4 10", { kind: "put", number: 4 }, 10],
    ["buy 4 20", { kind: "buy", number: 4 }, 20],
    ["small 2", { kind: "small" }, 2],
    ["fire 3", { kind: "fire" }, 3],
  ])("of %s is the coach's edge, though the bet is part-way", async (text, spot, stake) => {
    const { numerator, denominator } = oddsOf(TABLES.casino, spot, stake).edge;
    const { costPer100 } = await answerFor(text, { ...RICH, rolls: 5, method });
    expect(costPer100.value).toBeCloseTo((100 * Number(numerator)) / Number(denominator), 8);
  });
});

describe("a bet that is still up", () => {
  it.each(["three-point-molly", "three-point-dolly", "tall 5; pass 5; win goal 5"])(
    "costs what playing it out would, for %s",
    async (text) => {
      const [left, played] = [
        await answerFor(text, { ...RICH, rolls: 4 }),
        await answerFor(text, { ...RICH, rolls: 4, playOut: true }),
      ];
      expect(left.cost.value).toBeCloseTo(RICH.bankroll - played.mean.value, 8);
      expect(left.wagered.value + left.liveBets.riding).toBeCloseTo(played.wagered.value, 8);
      expect(left.cost.value).toBeCloseTo(RICH.bankroll - left.mean.value - left.liveBets.worth, 8);
      expect(played.liveBets).toEqual({ worth: 0, riding: 0 });
    },
  );

  it.each(["inside 22", "hard 8 5", "lay 4 40", "buy 4 20"])(
    "is worth its face and its commission if it can come down: %s",
    async (text) => {
      const rules = { ...TABLES.casino, commission: "up-front" } as const;
      const { cost, mean, liveBets } = await answerFor(text, { ...RICH, rolls: 3, rules });
      expect(liveBets).toEqual({ worth: 0, riding: 0 });
      expect(cost.value).toBeCloseTo(RICH.bankroll - mean.value, 8);
    },
  );

  it("is explained where it parts the cost from the mean", async () => {
    // After one roll, 24 times in 36 there is a point, and the $5 is then worth $4.06 on average.
    expect(costText(await answerFor("pass", { rolls: 1 }))).toMatch(/\$0\.63 less.*\$3\.33/);
    expect(costText(await answerFor("dont-pass", { rolls: 1 }))).toContain("$0.63 more");
    expect(costText(await answerFor("pass", { rolls: 1, playOut: true }))).toBe("");
  });

  it("counts in the cost of one session too", () => {
    // With a point of 4, the $30 wins one time in three.
    const { money, cost, costPer100 } = unwrap(replay("pass 30", "2-2"));
    expect([money, cost, costPer100]).toEqual([300, expect.closeTo(10), expect.closeTo(100 / 3)]);
  });

  it("leaves no rate where nothing was bet", async () => {
    for (const method of ["exact", "simulate"] as const) {
      const { cost, costPer100 } = await answerFor("come 5", { rolls: 1, method });
      expect([cost.value, costPer100.value]).toEqual([0, 0]);
    }
  });
});

describe("the sampled cost", { tags: "slow" }, () => {
  const SAMPLES = 200;

  /** The figures of many samples of 200 sessions, no two on the same dice. */
  function samplesOf(text: string, conditions: Conditions) {
    const plan = unwrap(makePlan(strategy(text), conditions));
    const [sampler, tracker] = [new CompiledSampler(plan), new SessionTracker(plan)];
    return Array.from({ length: SAMPLES }, (_, at) => {
      const accumulator = new TallyAccumulator(plan);
      for (let session = 200 * at; session < 200 * (at + 1); session++) {
        sampler.play(session, tracker, false);
        accumulator.add(tracker, false);
      }
      const none = { exact: undefined, whyNotExact: undefined, credit: undefined };
      return figuresOf(plan, { ...none, sample: unpacked(accumulator.take()) }, 0.05);
    });
  }

  it.each<[string, Conditions]>([
    ["place 6 8 6; after a hit: press it; pass 5", { bankroll: 40, rolls: 10 }],
    ["don't pass 10; after 3 rolls: take down; stop loss 20", { rolls: 12 }],
    ["pass 5; odds 7; put 6 5; win goal 15", { bankroll: 30, shooters: 1, playOut: true }],
  ])("is unbiased, and its intervals cover, for %s", async (text, request) => {
    const exact = await answerFor(text, { ...request, method: "exact" });
    const samples = samplesOf(text, request);
    for (const key of ["cost", "costPer100"] as const) {
      // Each error in its own standard errors, so that they should be normal with a spread of 1.
      const errors = samples.map(({ [key]: { value, interval } }) => {
        return (1.96 * (value - exact[key].value)) / (interval![1] - value);
      });
      const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value) / SAMPLES;
      expect(Math.abs(meanOf(errors))).toBeLessThan(3.5 / Math.sqrt(SAMPLES));
      expect(Math.abs(Math.sqrt(meanOf(errors.map((error) => error ** 2))) - 1)).toBeLessThan(0.2);
      expect(meanOf(errors.map((error) => Number(Math.abs(error) < 1.96)))).toBeGreaterThan(0.9);
    }
  });

  it("of pressing across is within 2% from a few thousand sessions", async () => {
    const text = "when the point is on: $32 across\nafter a hit: press it";
    const request = { bankroll: 500, method: "simulate", sessions: 6000 } as const;
    const { cost, mean } = await answerFor(text, request);
    expect(cost.interval![1] / cost.value).toBeLessThan(1.02);
    expect(Math.abs(500 - mean.value - cost.value)).toBeLessThan(
      mean.interval![1] - mean.interval![0],
    );
  });
});
