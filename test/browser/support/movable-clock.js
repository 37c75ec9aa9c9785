// Loaded into a server under test. Each line on its input moves its clock on by so many milliseconds.
import { createInterface } from "node:readline";

const realNow = Date.now;
let skipped = 0;

Date.now = () => realNow() + skipped;
createInterface(process.stdin).on("line", (ms) => (skipped += Number(ms)));
