// The review has a worker of its own, so that a game doesn't fetch it.
import { expose } from "comlink";
import { reviewBoard } from "../../../carrom/index.ts";

const api = { reviewBoard };

export type ReviewWorkerApi = typeof api;

expose(api);
