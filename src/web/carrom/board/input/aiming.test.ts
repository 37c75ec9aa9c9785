import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOARD, isStrikerOffset, PHYSICS, simulate } from "../../../../carrom/index.ts";
import { seededRandom } from "../../../../core/index.ts";
import { speedOf, STRAIGHT_AHEAD, strikeOf } from "../aim.ts";
import { along, DEGREE } from "../plane.ts";
import { CHARGE_TIME, idleState, nextAimingState } from "./aiming.ts";

// A phone: the board is 390 px wide, with the window's edges 195 px to either side of its centre.
const SCALE = 390 / 836;
const WINDOW = { least: { x: -195, y: -600 }, most: { x: 195, y: 244 } };
const STRIKER = { x: 0, y: -BOARD.midline * SCALE };

function player(style, bounds = WINDOW, isLearning = false) {
  const context = { style, pixelsPerMm: SCALE, bounds, isLearning };
  const self = {
    state: idleState(STRAIGHT_AHEAD),
    at: { x: 0, y: 0 },
    time: 0,
    strokes: [],
    signs: [],
    send(input) {
      self.state = nextAimingState(self.state, input);
      if (self.state.released) self.strokes.push(self.state.aim);
      if (self.state.refused) self.signs.push(self.state.refused);
      return self;
    },
    pointer(type, x, y) {
      self.at = { x, y };
      return self.send({ type, at: { x, y, time: self.time }, context });
    },
    wait(milliseconds) {
      self.time += milliseconds;
      return self;
    },
    press: (x, y) => self.pointer("press", x, y),
    lift: () => self.pointer("lift", self.at.x, self.at.y),
    moveBy(x, y, frames = 1, frameTime = 16) {
      for (let frame = 0; frame < frames; frame++) {
        self.wait(frameTime).pointer("move", self.at.x + x / frames, self.at.y + y / frames);
      }
      return self;
    },
    get degrees() {
      return self.state.aim.angle / DEGREE;
    },
  };
  return self;
}

describe("pointing and holding", () => {
  test("pressing locks the aim, and letting go strikes with the power built so far", () => {
    const { strokes } = player("point")
      .press(100, STRIKER.y + 100)
      .moveBy(-150, 0, 1, 1000)
      .lift();
    expect(strokes).toEqual([{ offset: 0, angle: expect.closeTo(-45 * DEGREE), power: 0.4 }]);
  });

  test("speed rises by the same factor each second, and rests at the hardest stroke", () => {
    const speedAfter = (time) =>
      speedOf(player("point").press(0, 0).wait(time).lift().strokes[0].power);
    expect(speedAfter(2000) / speedAfter(1000)).toBeCloseTo(speedAfter(1500) / speedAfter(500));
    expect([speedAfter(CHARGE_TIME), speedAfter(9000)]).toEqual([
      PHYSICS.maxSpeed,
      PHYSICS.maxSpeed,
    ]);
  });

  test.each([30, 60, 144])("the power is the same at %i frames a second", (rate) => {
    const mouse = player("point").press(0, 0);
    for (let time = 0; time < 1500; time += 1000 / rate) mouse.send({ type: "tick", time });
    expect(mouse.wait(1500).lift().strokes[0].power).toBe(0.6);
  });

  test("a click under 150 ms only shows a sign", () => {
    expect(player("point").press(0, 0).wait(149).lift()).toMatchObject({
      strokes: [],
      signs: ["hold"],
    });
  });

  test("the wheel's trim outlasts a jog of the mouse and the press", () => {
    const mouse = player("point").send({ type: "trim", by: 0.3 * DEGREE, at: { x: 0, y: 0 } });
    expect(mouse.moveBy(2, 1).press(2, 1).degrees).toBeCloseTo(0.3);
  });

  test("a mouse that leaves the board behind the striker leaves no back shot lined up", () => {
    const leaving = (x, y) => player("point").moveBy(x, y).send({ type: "leave" }).degrees;
    expect(leaving(30, -190)).toBe(0);
    expect(leaving(-100, STRIKER.y + 100)).toBeCloseTo(45);
  });

  test("the striker is dragged along its line, and snaps onto a base circle", () => {
    const mouse = player("point").press(STRIKER.x, STRIKER.y);
    expect(mouse.moveBy(100 * SCALE, 30).state.aim.offset).toBeCloseTo(100);
    expect(mouse.moveBy(105 * SCALE, 0).state.aim.offset).toBe(BOARD.baseCircleOffset);
    expect(mouse.wait(500).lift().strokes).toEqual([]);
  });
});

describe("pulling back", () => {
  const pulled = (x, y) => player("pull").press(0, 0).moveBy(x, y, 6).wait(300);

  test("the stroke goes opposite to the pull, from anywhere on the board", () => {
    const [{ angle, power }] = pulled(60, -60).lift().strokes;
    expect(angle / DEGREE).toBeCloseTo(45);
    expect(power).toBeCloseTo(0.675, 2);
  });

  test("near the striker, the first 10 px decide between placing and pulling", () => {
    const near = () => player("pull").press(STRIKER.x + 20, STRIKER.y + 20);
    expect(near().moveBy(11, 2).moveBy(0, -30).state.aim).toMatchObject({
      offset: expect.closeTo(11 / SCALE),
      power: 0,
    });
    expect(near().moveBy(2, -11).moveBy(90, 0).state).toMatchObject({
      aim: { offset: 0 },
      gesture: { is: "pulling" },
    });
    expect(player("pull").press(0, 0).moveBy(11, 2).state.gesture.is).toBe("pulling");
  });

  test.each([25, 60, 120, 300])(
    "slow movement turns a %i px pull by 0.1° a pixel at most",
    (length) => {
      const turned = pulled(0, -length).moveBy(20, 0, 20).degrees;
      expect(turned).toBeGreaterThan(1);
      expect(turned).toBeLessThanOrEqual(2);
    },
  );

  test("a quick sweep brings the aim round with the finger", () => {
    expect(pulled(0, -80).moveBy(80, 0, 5).degrees).toBeCloseTo(45, 0);
  });

  test("a slow first draw sets the direction, wherever the finger strayed at first", () => {
    expect(player("pull").press(0, 0).moveBy(12, -14, 12).moveBy(-12, -90, 90).degrees).toBeCloseTo(
      0,
      0,
    );
  });

  test("changing the power leaves a fine aim alone", () => {
    const finger = pulled(0, -60).moveBy(10, 0, 10).wait(300);
    const { degrees } = finger;
    expect(finger.moveBy(10, -60, 4).degrees).toBeCloseTo(degrees);
  });

  test("a soft long pot survives ±1 px of jitter, at any rate of events", () => {
    const coin = {
      colour: "white",
      ...along({ x: 0, y: -BOARD.midline }, Math.atan2(600.35, 347.75), 330),
    };
    const random = seededRandom(5);
    const pots = (aim) => simulate([coin], strikeOf(0, aim)).coins[0].pocketed;
    for (let trial = 0; trial < 60; trial++) {
      const finger = pulled(-30.324, -52.35);
      const { x, y } = finger.at;
      for (let step = 0; step < 30; step++) {
        finger
          .wait(4 << (trial % 3))
          .pointer("move", x + random.below(3) - 1, y + random.below(3) - 1);
        expect(pots(finger.state.aim)).toBe(true);
      }
      const [aim] = finger.lift().strokes;
      expect(speedOf(aim.power)).toBeLessThan(1000);
      expect([pots(aim), pots({ ...aim, angle: aim.angle + DEGREE })]).toEqual([true, false]);
    }
  });

  test("the last wobble of a lifting finger changes nothing", () => {
    const { aim } = pulled(30, -70).state;
    expect(pulled(30, -70).moveBy(9, 6, 3).lift().strokes).toEqual([aim]);
  });

  const starts = fc.record({
    x: fc.integer({ min: -175, max: 175 }),
    y: fc.integer({ min: -60, max: 224 }),
  });
  const headings = fc.integer({ min: 0, max: 359 }).map((degrees) => degrees * DEGREE);
  const gapAt = ({ x, y }) => Math.min(195 - Math.abs(x), 244 - y, y + 600);

  test("a pull of one length has one power, wherever it starts and however near the edge it ends", () => {
    const lengths = fc.integer({ min: 30, max: 130 });
    fc.assert(
      fc.property(starts, headings, lengths, (start, heading, length) => {
        fc.pre(gapAt(along(start, heading, length)) > 4);
        const { x, y } = along({ x: 0, y: 0 }, heading, length);
        const { strokes } = player("pull").press(start.x, start.y).moveBy(x, y, 3).wait(200).lift();
        expect(strokes).toMatchObject([
          { power: expect.closeTo(Math.min(1, (length - 12) / 108)) },
        ]);
      }),
    );
  });

  test("full power is in reach from 20 px inside the window, in every direction", () => {
    fc.assert(
      fc.property(starts, headings, (start, heading) => {
        const finger = player("pull").press(start.x, start.y);
        const step = along({ x: 0, y: 0 }, heading, 1);
        while (finger.state.aim.power < 1 && gapAt(finger.at) > 6) finger.moveBy(step.x, step.y);
        expect(finger.wait(1600).lift().strokes).toMatchObject([{ power: 1 }]);
      }),
    );
  });

  test("power won at the edge grows evenly, stays when the finger eases off, and goes at the start", () => {
    const finger = player("pull").press(146, 0).moveBy(39, 0, 3);
    for (let frame = 0; frame < 60; frame++)
      finger.wait(15).send({ type: "tick", time: finger.time });
    expect(finger.state.aim).toMatchObject({ power: expect.closeTo(0.75), angle: 90 * DEGREE });
    expect(finger.moveBy(-10.8, 0, 1, 0).wait(900).moveBy(0, 0).state.aim.power).toBeCloseTo(0.65);
    expect(finger.moveBy(-28.2, 0).moveBy(22.8, 0).state.aim.power).toBeCloseTo(0.1);
  });

  test("a pull that ends at the window's edge, or past it, strikes as it was shown", () => {
    const ends = fc.integer({ min: -8, max: 4 });
    fc.assert(
      fc.property(starts, headings, ends, fc.nat(900), (start, heading, gap, rest) => {
        fc.pre(gapAt(start) > 40 && Math.hypot(start.x, start.y - STRIKER.y) > 44);
        const finger = player("pull").press(start.x, start.y);
        const step = along({ x: 0, y: 0 }, heading, 2);
        while (gapAt(finger.at) > gap) finger.moveBy(step.x, step.y);
        finger.wait(rest).send({ type: "tick", time: finger.time });
        const { power } = finger.state.aim;
        expect(finger.lift().strokes).toMatchObject([{ power: expect.closeTo(power) }]);
      }),
    );
  });

  test("a slide that turns a corner becomes a pull from there, and one that only droops doesn't", () => {
    const sliding = () => player("pull").press(STRIKER.x, STRIKER.y);
    expect(sliding().moveBy(40, -3, 8).moveBy(0, -66, 11).wait(200).lift().strokes).toEqual([
      { offset: expect.closeTo(40 / SCALE), angle: expect.closeTo(0), power: expect.closeTo(0.5) },
    ]);
    expect(sliding().moveBy(100, -40, 20).moveBy(-100, -10, 20).lift().strokes).toEqual([]);
  });

  test("a learner's forward flick shows no power and plays nothing, but a held back shot plays", () => {
    const forwards = (isLearning) =>
      player("pull", WINDOW, isLearning).press(STRIKER.x, STRIKER.y).moveBy(10, 90, 9);
    expect(forwards(true).state.aim.power).toBe(0);
    expect(forwards(true).lift()).toMatchObject({ strokes: [], signs: ["flick"] });
    const held = forwards(true).wait(1500);
    const { aim } = held.send({ type: "tick", time: held.time }).state;
    expect(aim.power).toBeGreaterThan(0.7);
    expect(held.lift().strokes).toEqual([aim]);
    expect(forwards(false).lift().strokes).toEqual([aim]);
  });

  test("a quick real pull strikes", () => {
    const quick = (length) => player("pull").press(0, 0).moveBy(0, -length, 8).lift().strokes;
    expect(quick(126)).toMatchObject([{ power: 1 }]);
    expect(quick(39)).toMatchObject([{ power: expect.closeTo(0.25) }]);
  });

  test.each([
    ["a tap", "pull", () => player("pull").press(0, 0).wait(600)],
    ["a tap that slips", "pull", () => player("pull").press(0, 0).moveBy(0, -25, 4)],
    ["too short a pull", "pull", () => pulled(0, -11)],
    ["a pull with no room", "edge", () => player("pull").press(184, 0).moveBy(7, 0).wait(400)],
    ["a pull that returns to its start", "cancelled", () => pulled(0, -90).moveBy(3, 85, 4)],
    ["a cancelled pull", "cancelled", () => pulled(0, -90).send({ type: "cancel" })],
    ["a second press", "cancelled", () => pulled(0, -90).press(40, 40)],
    ["Enter with no power", "power", () => player("pull").send({ type: "strike" })],
  ])("%s never strikes, and gets the sign %s", (_, sign, gesture) => {
    expect(gesture().lift()).toMatchObject({
      strokes: [],
      signs: [sign],
      state: { aim: { power: 0 } },
    });
  });
});

describe("a stroke that has been lined up", () => {
  const aim = { offset: 40, angle: 0.3, power: 0.6 };
  const linedUp = (style) => player(style).send({ type: "line-up", aim });

  test("outlasts a passing mouse, a tap and a dropped pull", () => {
    const mouse = linedUp("point").moveBy(90, -190, 3).send({ type: "leave" });
    const finger = linedUp("pull")
      .press(0, 0)
      .lift()
      .press(0, 0)
      .moveBy(0, -60)
      .moveBy(0, 60)
      .lift();
    for (const user of [mouse, finger])
      expect(user.send({ type: "strike" }).strokes).toEqual([aim]);
  });

  test("leaves holding and pulling as they were", () => {
    const gestures = {
      point: (mouse) => mouse.press(50, 50).wait(1000).lift(),
      pull: (finger) => finger.press(0, 0).moveBy(20, -70, 5).wait(200).lift(),
    };
    for (const [style, play] of Object.entries(gestures)) {
      const plain = player(style).send({ type: "set", aim: { offset: 40 } });
      expect(play(linedUp(style)).strokes).toEqual([play(plain).strokes[0]]);
    }
  });
});

describe("careful mode", () => {
  test("a tap aims, a slow drag trims, and only Strike with some power strikes", () => {
    const finger = player("careful")
      .press(-100, STRIKER.y + 100)
      .wait(400)
      .lift();
    expect(finger.degrees).toBeCloseTo(45);
    finger.press(0, 0).moveBy(20, 0, 20).wait(200).lift().send({ type: "strike" });
    expect(finger.degrees).toBeCloseTo(44.2, 1);
    expect(finger.strokes).toEqual([]);
    finger.send({ type: "set", aim: { power: 0.3 } }).send({ type: "strike" });
    expect(finger.strokes).toMatchObject([{ power: 0.3 }]);
  });
});

test("whatever a hand does, its aim is legal and a stroke has power", () => {
  const action = fc.tuple(
    fc.constantFrom("press", "move", "move", "lift", "cancel", "strike", "charge", "discharge"),
    fc.integer({ min: -220, max: 220 }),
    fc.integer({ min: -220, max: 220 }),
    fc.nat(400),
  );
  fc.assert(
    fc.property(
      fc.constantFrom("point", "pull", "careful"),
      fc.array(action, { size: "medium" }),
      (style, actions) => {
        const user = player(style);
        for (const [type, x, y, pause] of actions) {
          user.wait(pause);
          if (["press", "move", "lift"].includes(type)) user.pointer(type, x, y);
          else user.send({ type, time: user.time });
          const { offset, angle, power } = user.state.aim;
          expect(
            isStrikerOffset(offset) && Math.abs(angle) <= Math.PI && power >= 0 && power <= 1,
          ).toBe(true);
        }
        expect(user.strokes.every(({ power }) => power > 0)).toBe(true);
      },
    ),
  );
});
