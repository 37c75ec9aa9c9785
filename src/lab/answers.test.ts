import { describe, expect, it } from "vitest";
import { unwrap } from "../core/index.ts";
import ruins from "./fixtures/gamblers-ruin.json" with { type: "json" };
import values from "./fixtures/lab-values.json" with { type: "json" };
import { BUILT_INS, LAB_LIMITS, type LabProgress, runLab } from "./index.ts";
import { answerFor, ask, runner, strategy } from "./lab.fixture.ts";

const TOLERANCE = 1e-8;
const SIX_PRESSES = "across 32; after a hit: press it";

describe("exact answers", () => {
  it.each(values)("match the known values for $strategy", async (known) => {
    const { unit, bankroll, rolls } = known;
    const answer = await answerFor(known.strategy, { unit, bankroll, rolls });
    expect(answer.method).toBe("exact");
    for (const key of ["bust", "ahead", "mean"] as const) {
      expect(Math.abs(answer[key].value - known[key])).toBeLessThan(TOLERANCE);
      expect(answer[key].interval).toBeUndefined();
    }
    const whole = answer.distribution.reduce((sum, { chance }) => sum + chance, answer.dropped);
    expect(whole).toBeCloseTo(1, 12);
    expect(answer.course.at(-1)).toMatchObject({ at: rolls, ...answer.percentiles });
  });

  it.each(ruins)("solve gambler's ruin on $bet from $startUnits to $goalUnits", async (known) => {
    const text = `${known.bet} 1 unit; stop when money is at least ${known.goalUnits} units`;
    const answer = await answerFor(text, {
      bankroll: 5 * known.startUnits,
      rolls: 10_000,
      sessions: 1,
    });
    expect(Math.abs(answer.stopped.value - known.reachGoal)).toBeLessThan(TOLERANCE);
    expect(Math.abs(answer.bust.value - known.ruin)).toBeLessThan(TOLERANCE);
  });

  it("count shooters: a field bet is made 1671/196 times a hand", async () => {
    const { wagered, length } = await answerFor("field 5; for 2 shooters", { bankroll: 5000 });
    expect(length).toEqual({ count: 2, of: "shooters", playOut: false });
    expect(wagered.value).toBeCloseTo((2 * 5 * 1671) / 196, 7);
  });

  it("count a goal that the last roll reaches", async () => {
    const { stopped } = await answerFor("pass 5; win goal 5", { rolls: 1 });
    expect(stopped.value).toBeCloseTo(8 / 36, 12);
  });

  it("answer for a system from a video, written as it was said", async () => {
    const said = "$66 inside, after two hits regress to $22 inside, for ten shooters";
    const answer = await answerFor(said, { bankroll: 100 });
    expect(answer).toMatchObject({
      method: "exact",
      length: { count: 10, of: "shooters" },
      notes: [],
    });
  });
});

describe("sampled answers", { tags: "slow" }, () => {
  it.each([
    ["iron-cross", { bankroll: 100, rolls: 40 }],
    ["pass 5; odds 2x; hard 8 1; win goal 40; play out", { bankroll: 40, shooters: 2 }],
  ])("bracket the exact ones for %s", async (text, request) => {
    const exact = await answerFor(text, request);
    const sampled = await answerFor(text, { ...request, method: "simulate", sessions: 50_000 });
    expect(sampled).toMatchObject({ method: "simulate", sampler: "table" });
    for (const key of ["bust", "ahead", "stopped", "mean", "wagered"] as const) {
      const [low, high] = sampled[key].interval!;
      // The whole width is four standard errors, so that no fair seed fails.
      expect(Math.abs(sampled[key].value - exact[key].value)).toBeLessThanOrEqual(high - low);
      expect(high - low).toBeLessThan(key === "wagered" ? 5 : 2);
    }
  });

  it("are the same on any number of threads, and differ with the seed", async () => {
    const request = { method: "simulate", sessions: 3000, seed: 7, bankroll: 60 } as const;
    const alone = await answerFor("pass-odds", request);
    expect(await answerFor("pass-odds", request, 3)).toEqual(alone);
    expect((await answerFor("pass-odds", { ...request, seed: 8 })).mean).not.toEqual(alone.mean);
  });

  it("are the same on any number of threads when played turn by turn", async () => {
    const request = { method: "simulate", sessions: 300, bankroll: 3000 } as const;
    const alone = await answerFor(SIX_PRESSES, request);
    expect(alone.sampler).toBe("engine");
    expect(await answerFor(SIX_PRESSES, request, 3)).toEqual(alone);
  });

  it("are the same when two requests take turns on one thread", async () => {
    const request = { method: "simulate", sessions: 2000 } as const;
    const texts = ["pass-odds", "hard 8 5; field 5"];
    const apart = [await answerFor(texts[0]!, request), await answerFor(texts[1]!, request)];
    expect(await Promise.all(texts.map((text) => answerFor(text, request)))).toEqual(apart);
  });

  it("give compared strategies the same dice", async () => {
    const strategies = ["field 5", "field 10"].map(strategy);
    const request = { strategies, method: "simulate", bankroll: 5000 } as const;
    const [single, double] = unwrap(await ask("", request));
    expect(double!.mean.value - 5000).toBeCloseTo(2 * (single!.mean.value - 5000), 9);
  });

  it("follow the dip, the time to bust and the bankroll needed", async () => {
    const { path } = await answerFor("any seven 5", { bankroll: 10, rolls: 3, sessions: 2000 });
    expect(path.dip).toMatchObject({ p1: 0, p50: 10, p99: 10 });
    expect(path.timeToBust).toMatchObject({ p1: 2, p99: 2 });
    expect(path.needed.find(({ risk }) => risk === 0.05)?.bankroll.value).toBe(15);
  });

  it.each([
    [{ rolls: 120 }, 1],
    [{ shooters: 5 }, 1],
  ])("count the roll or the shooter that went bust, in %j", async (length, count) => {
    const { path } = await answerFor("any craps 5", { bankroll: 5, ...length });
    expect(path.timeToBust).toMatchObject({ p1: count, p50: count });
  });

  it("play the compiled strategy when the table explodes, and say so", async () => {
    const answer = await answerFor(SIX_PRESSES, { bankroll: 3000, sessions: 20 });
    expect(answer).toMatchObject({ method: "simulate", sampler: "engine" });
    expect(answer.notes.join()).toContain("sampled, not exact, because");
  });
});

describe("a run", { tags: "slow" }, () => {
  it.each(BUILT_INS)("of $name uses every line", async ({ name }) => {
    const { notes } = await answerFor(name, { rolls: 12 });
    expect(notes.filter((note) => /^Line \d+(:| never)/.test(note))).toEqual([]);
  });

  it.each([
    ["place 6 12\nafter 2 hits: press 8", "Line 2 never changed a bet."],
    [
      "place 6 12\nwhen the roll is 11: take down",
      "Line 2: Line 1 may put back what this takes down.",
    ],
  ])("points out the slip in %j", async (text, note) => {
    expect((await answerFor(text, { rolls: 10 })).notes.join()).toContain(note);
  });

  it.each(["auto", "simulate"] as const)("by %s reports what the table refuses", async (method) => {
    const message = expect.stringMatching(/line 2, column 15: .* at most \$\d+/);
    const result = await ask("pass 5\nwith a point: odds 100", { method });
    expect(result).toMatchObject({ error: { code: "strategy-refused", message } });
  });

  it.each(["auto", "simulate"] as const)("by %s notes a stake that is capped", async (method) => {
    const text = "stake starts at 200\nafter a loss: double stake\nfield stake";
    const notesAfter = async (rolls: number) =>
      (await answerFor(text, { method, rolls, bankroll: 5000 })).notes.join();
    expect(await notesAfter(2)).not.toContain("capped there");
    expect(await notesAfter(3)).toContain("Line 3 can ask for more than the table's maximum");
  });

  it("reports progress, and stops when it is cancelled", async () => {
    const signal = { aborted: false };
    const seen: number[] = [];
    const onProgress = ({ fraction }: LabProgress) => {
      seen.push(fraction);
      signal.aborted = seen.length === 4;
    };
    const request = { strategies: [strategy("pass")], sessions: 1e8 };
    const result = await runLab(request, {
      ...runner(),
      signal,
      onProgress: (p) => signal.aborted || onProgress(p),
    });
    expect(result).toMatchObject({ error: { code: "cancelled" } });
    expect(seen).toEqual([...new Set(seen)].sort((one, other) => one - other));
  });

  it.each([
    { rolls: LAB_LIMITS.rolls + 1 },
    { rolls: 5, shooters: 5 },
    { bankroll: 0 },
    { unit: 2.5 },
    { sessions: Number.NaN },
    { sessions: LAB_LIMITS.sessions, rolls: LAB_LIMITS.rolls },
    { risk: 0.9 },
    { strategies: [] },
  ])("past the limits is refused before any work: %j", async (request) => {
    const run = () => Promise.reject(new Error("No job should start."));
    const result = await runLab(
      { strategies: [strategy("pass")], ...request },
      { ...runner(), run },
    );
    expect(result).toMatchObject({ error: { code: "bad-request" } });
  });
});

it("points out bets that are called off and never on again", async () => {
  const text = "inside 22\nafter 3 rolls: off";
  const notesFor = async (rules) => (await answerFor(rules, { rolls: 12 })).notes.join(" ");
  expect(await notesFor(text)).toContain("Line 2: What this calls off stays off");
  expect(await notesFor(`${text}\nwhen the point is set: on`)).toBe("");
});
