export * from "./limits.ts";
export { readResults, type ResultsFile, resultsTooLarge } from "./read.ts";
export { HEADER as RESULTS_HEADER } from "./rows.ts";
export { setupFromResults, tableOfResults } from "./table.ts";
export { resultsCsv, standingsCsv } from "./write.ts";
