import { type Random, seededRandom } from "../../core/index.ts";

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const freshRandom = (): Random => seededRandom(freshSeed());
