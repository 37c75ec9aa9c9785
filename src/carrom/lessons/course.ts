// The lessons' positions. course.test.ts holds each to its model stroke, and to an unsteady hand.
import type { LessonId } from "./ids.ts";
import type { LessonPosition } from "./position.ts";

type Steps = readonly [LessonPosition, LessonPosition, LessonPosition];

// oxfmt-ignore
export const COURSE: Readonly<Record<LessonId, Steps>> = {
  straight: [
    { goal: { kind: "pot", way: "straight", pocket: 2 }, model: [[60, -25.4, 1050]],
      pieces: [["white", 95, -180]] },
    { goal: { kind: "pot", way: "straight", pocket: 3 }, model: [[-120, 19.8, 1050]],
      pieces: [["white", -150, -170]] },
    { goal: { kind: "pot", way: "straight", pocket: 3 }, model: [[68, 32.4, 1200]],
      pieces: [["white", 20, -180]] },
  ],
  cut: [
    { goal: { kind: "pot", way: "cut", pocket: 2 }, model: [[110, 11, 1200]],
      pieces: [["white", 120, -180]] },
    { goal: { kind: "pot", way: "cut", pocket: 3 }, model: [[-60, -15.4, 1450]],
      pieces: [["white", -70, -185]] },
    { goal: { kind: "pot", way: "cut", pocket: 2 }, model: [[219.1, -51.2, 1200]],
      pieces: [["white", 255, -190]] },
  ],
  placing: [
    { goal: { kind: "pot", way: "direct", pocket: 2 }, model: [[170, -13.8, 1050]],
      pieces: [["white", 190, -175], ["black", 95, -205]] },
    { goal: { kind: "pot", way: "direct", pocket: 3 }, model: [[-219.1, 14.2, 1050]],
      pieces: [["white", -240, -165], ["black", -110, -200], ["black", 60, 40]] },
    { goal: { kind: "pot", way: "direct", pocket: 3 }, model: [[180, 32.6, 1050]],
      pieces: [["white", 125, -180], ["black", 20, -150], ["black", 200, -60]] },
  ],
  power: [
    { goal: { kind: "pot", way: "gentle", pocket: 2 }, model: [[20, -26.5, 1050]],
      pieces: [["white", 60, -175]] },
    { goal: { kind: "pot", way: "gentle", pocket: 3 }, model: [[-180, 3.8, 1000]],
      pieces: [["white", -200, -120]] },
    { goal: { kind: "pot", way: "gentle", pocket: 2 }, model: [[60, -24.2, 1000]],
      pieces: [["white", 315, 305]] },
  ],
  rebound: [
    { goal: { kind: "pot", way: "rebound", pocket: 2 }, model: [[219.1, -18.2, 1200]],
      pieces: [["white", 322, 322], ["black", 260, 160], ["black", 200, 180]] },
    { goal: { kind: "pot", way: "rebound", pocket: 0 }, model: [[-219.1, 4, 3200]],
      pieces: [["white", -318, -310]] },
    { goal: { kind: "pot", way: "rebound", pocket: 1 }, model: [[219.1, -4.4, 3200]],
      pieces: [["white", 325, -318]] },
  ],
  double: [
    { goal: { kind: "pot", way: "double", pocket: 0 }, model: [[60, 8.8, 2600]],
      pieces: [["white", 40, -180]] },
    { goal: { kind: "pot", way: "double", pocket: 1 }, model: [[-90, -22, 1450]],
      pieces: [["white", -60, -175]] },
    { goal: { kind: "pot", way: "double", pocket: 3 }, model: [[90, -49.4, 2600]],
      pieces: [["white", 170, -190], ["black", 60, -70], ["black", 0, -10]] },
  ],
  glance: [
    { goal: { kind: "pot", way: "glance", pocket: 2 }, model: [[180, 3.6, 1750]],
      pieces: [["white", 322, 322], ["black", 150, -150]] },
    { goal: { kind: "pot", way: "glance", pocket: 3 }, model: [[-180, 3, 1450]],
      pieces: [["white", -322, 322], ["black", -170, 40]] },
    { goal: { kind: "pot", way: "glance", pocket: 2 }, model: [[219.1, -13.2, 1450]],
      pieces: [["white", 325, 325], ["white", 300, 200]] },
  ],
  cannon: [
    { goal: { kind: "pot", way: "cannon", pocket: 3 }, model: [[-30, 17, 1000]],
      pieces: [["white", -318, 318], ["white", -60, -180]] },
    { goal: { kind: "pot", way: "cannon", pocket: 2 }, model: [[150, -13, 2100]],
      pieces: [["white", 322, 322], ["white", 285, 270]] },
    { goal: { kind: "pot", way: "cannon", pocket: 3 }, model: [[-90, 30.6, 1200]],
      pieces: [["white", -325, 322], ["black", -130, -170]] },
  ],
  "back-coin": [
    { goal: { kind: "pot", way: "backwards", pocket: 1 }, model: [[120, -106.2, 1200]],
      pieces: [["white", 300, -325]] },
    { goal: { kind: "pot", way: "backwards", pocket: 0 }, model: [[-150, 116, 800]],
      pieces: [["white", -270, -315]] },
    { goal: { kind: "pot", way: "backwards", pocket: 1 }, model: [[60, -110.6, 700]],
      pieces: [["white", 190, -300]] },
  ],
  queen: [
    { goal: { kind: "cover", pockets: [2, 3] }, model: [[40, -30.2, 1100], [-90, 15.6, 1000]],
      pieces: [["queen", 80, -180], ["white", -120, -170], ["white", -300, -40], ["black", 300, -100]] },
    { goal: { kind: "cover", pockets: [3, 2] }, model: [[-120, 14.8, 1000], [219.1, -8.6, 1200]],
      pieces: [["queen", -150, -160], ["white", 326, 326], ["white", -20, 60], ["black", 60, 150]] },
    { goal: { kind: "cover", pockets: [2, 3] }, model: [[150, -14.8, 1200], [-90, 12.6, 1000]],
      pieces: [["queen", 310, 305], ["white", -120, -160], ["white", 0, 120], ["black", -40, 30]] },
  ],
  break: [
    { goal: { kind: "scatter", whites: 6 }, model: [[90, 21.6, 4400]],
      pieces: "flower" },
    { goal: { kind: "scatter", whites: 7 }, model: [[-90, -21.6, 4600]],
      pieces: "flower" },
    { goal: { kind: "scatter", whites: 8 }, model: [[90, 15, 4700]],
      pieces: "flower" },
  ],
  safety: [
    { goal: { kind: "hide" }, model: [[-180, -18, 720]],
      pieces: [["black", -120, -60], ["white", 300, 40]] },
    { goal: { kind: "hide" }, model: [[30, -56, 960]],
      pieces: [["black", 150, -160], ["white", -310, 100]] },
    { goal: { kind: "hide" }, model: [[-180, 23.8, 960]],
      pieces: [["black", -260, -100], ["white", 310, -20]] },
  ],
};
