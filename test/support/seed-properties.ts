import { configureGlobal } from "fast-check";

configureGlobal({ seed: Number(process.env["PARLOUR_TEST_SEED"] ?? 1) });
