import { createWorker } from "../../lab/jobs.ts";

export default createWorker();
