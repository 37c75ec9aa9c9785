import { expose } from "comlink";
import { createWorker } from "../../lab/jobs.ts";
import { replayParsed, traceParsed } from "../../lab/trace.ts";

const api = { work: createWorker(), traceParsed, replayParsed };

export type LabWorkerApi = typeof api;

expose(api);
