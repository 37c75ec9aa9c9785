import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { printable } from "../core/index.ts";

const CAUSES: Record<string, string> = {
  EACCES: "you may not write there",
  EPERM: "you may not write there",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of that path is a file",
};

function nextSteps(folder: string): string {
  const argument = /^[\w./:\\-]+$/.test(folder) ? folder : `"${folder}"`;
  return [
    "To try it, run this and open http://localhost:8000/",
    `  python3 -m http.server --bind 127.0.0.1 --directory ${argument}`,
    "To publish it, copy the folder to any web host, at any path.",
    "Players need an https address to install it, or to play with no network.",
  ].join("\n");
}

export function define(program: Command): void {
  program
    .command("site")
    .description("write Parlour as static files, for any web host, to play with no server")
    .argument("<folder>", "a new or empty folder, or one that holds an earlier site")
    .action(async (given: string) => {
      if (given.trim() === "") throw new Error("Name a folder for the site.");
      const { writeSite } = await import("./site-folder.ts");
      const folder = path.resolve(given);
      try {
        const { isReplaced } = writeSite(
          fileURLToPath(new URL("../site", import.meta.url)),
          folder,
        );
        console.log(`${isReplaced ? "Replaced" : "Wrote"} the site in ${printable(folder)}\n`);
        console.log(nextSteps(printable(folder)));
      } catch (error) {
        const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
        if (!cause) throw error;
        throw new Error(`The site can't be written in ${folder}: ${cause}.`, { cause: error });
      }
    });
}
