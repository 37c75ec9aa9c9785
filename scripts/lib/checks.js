import { runTool } from "./run.js";

/**
 * @param {string} title
 * @param {string} packageName
 * @param {string[]} args
 */
export function check(title, packageName, ...args) {
  console.log(`\n== ${title}`);
  runTool(packageName, args);
}

/** Format, lint and types, none of which needs a build. */
export function checkSource() {
  check("Format", "oxfmt", "--check");
  check("Lint", "oxlint", "--deny-warnings");
  for (const project of [".", "src/web", "src/web/site/service-worker", "bench", "scripts"]) {
    check(`Types of ${project}`, "typescript", "-p", project, "--noEmit");
  }
}
