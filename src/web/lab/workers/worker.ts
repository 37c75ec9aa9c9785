import { expose } from "comlink";
import { createWorker, replayStrategy, traceStrategy } from "../../../lab/index.ts";

const calls = { work: createWorker(), traceStrategy, replayStrategy };

export type LabCalls = typeof calls;

expose(calls);
