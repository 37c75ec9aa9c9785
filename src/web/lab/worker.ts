import { expose } from "comlink";
import { createWorker, replayStrategy, traceStrategy } from "../../lab/index.ts";

const api = { work: createWorker(), traceStrategy, replayStrategy };

export type LabWorkerApi = typeof api;

expose(api);
