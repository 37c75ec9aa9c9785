/** Millimetres, seconds and grams. Tuned for feel, not measured: change one only after playing. */
export const PHYSICS = Object.freeze({
  /** Sliding friction on the powdered surface. */
  friction: 0.07,
  gravity: 9810,
  discRestitution: 0.9,
  frameRestitution: 0.8,
  /** Friction at the point of an impact, which throws a coin and sets up spin. */
  discFriction: 0.1,
  frameFriction: 0.15,
  coinMass: 5.5,
  strikerMass: 15,
  /** The hardest stroke. */
  maxSpeed: 5000,
});

/** How quickly every sliding disc slows, in mm/s². */
export const DECELERATION = PHYSICS.friction * PHYSICS.gravity;

/** How quickly the rim of a spinning disc slows, in mm/s². */
export const RIM_DECELERATION = (4 / 3) * DECELERATION;

/** Discs part at least this fast, in mm/s. Otherwise one can catch up with another for ever. */
export const PARTING_FLOOR = 1;

/** The last resort: after this many events everything stops where it is. */
export const EVENT_CAP = 10_000;
