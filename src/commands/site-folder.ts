// Copies the built site into a folder, over an earlier site but over nothing else.
import * as fs from "node:fs";
import path from "node:path";
import { listed } from "../core/index.ts";
import { FILE_LIST, integrityOf, PAGE, WORKER } from "./site-files.ts";

/** The new files wait here, inside the folder, until all are written. */
const STAGING = ".parlour-site-new";
const NAMES_SHOWN = 3;

/** Each file's hash, by its path. */
type FileHashes = ReadonlyMap<string, unknown>;

/** A missing or damaged list vouches for no file. */
function fileListIn(folder: string): FileHashes {
  try {
    const { files } = JSON.parse(fs.readFileSync(path.join(folder, FILE_LIST), "utf8"));
    return new Map(Object.entries(files));
  } catch {
    return new Map();
  }
}

interface FolderContents {
  /** The files that Parlour wrote, as it wrote them. */
  readonly ours: string[];
  readonly others: string[];
}

function contentsOf(folder: string, lists: readonly FileHashes[]): FolderContents {
  const known = lists.flatMap((list) => [...list.keys()]);
  const contents: FolderContents = { ours: [], others: [] };
  function visit(prefix: string): void {
    for (const entry of fs.readdirSync(path.join(folder, prefix), { withFileTypes: true })) {
      const name = prefix + entry.name;
      if (name === STAGING && entry.isDirectory()) continue;
      if (name === FILE_LIST && fileListIn(folder).size > 0) continue;
      if (entry.isDirectory() && known.some((file) => file.startsWith(`${name}/`))) {
        visit(`${name}/`);
      } else if (entry.isFile() && known.includes(name)) {
        const hash = integrityOf(fs.readFileSync(path.join(folder, name)));
        if (lists.some((list) => list.get(name) === hash)) contents.ours.push(name);
        else
          contents.others.push(
            fs.existsSync(path.join(folder, FILE_LIST)) ? `a changed ${name}` : name,
          );
      } else {
        contents.others.push(name);
      }
    }
  }
  visit("");
  return contents;
}

function refusalOf(folder: string, others: readonly string[]): Error {
  const rest = others.length - NAMES_SHOWN;
  const names = [...others.slice(0, NAMES_SHOWN), ...(rest > 0 ? [`${rest} more`] : [])];
  return new Error(
    `${folder} holds ${listed(names)}, which Parlour did not write, so nothing was changed.\n` +
      "Name a new or empty folder, or move those out of this one.",
  );
}

function transfer(
  files: readonly string[],
  from: string,
  to: string,
  how: (from: string, to: string) => void,
): void {
  for (const file of files) {
    fs.mkdirSync(path.dirname(path.join(to, file)), { recursive: true });
    how(path.join(from, file), path.join(to, file));
  }
}

function removeWithEmptyFolder(folder: string, file: string): void {
  fs.rmSync(path.join(folder, file));
  const parent = path.join(folder, path.dirname(file));
  if (fs.readdirSync(parent).length === 0) fs.rmdirSync(parent);
}

/**
 * The folder itself stays, since a file server may be running in it. It holds a whole site at every
 * moment: assets have their hashes in their names, so the old ones serve until the page is swapped.
 */
export function writeSite(source: string, folder: string): { isReplaced: boolean } {
  const fresh = fileListIn(source);
  if (fresh.size === 0)
    throw new Error(`The site is missing from ${source}. Install Parlour again.`);
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`${folder} is a file. Name a new or empty folder.`);
  }
  fs.mkdirSync(folder, { recursive: true });
  const staging = path.join(folder, STAGING);
  // A run that was cut short may have moved some of its files in.
  const { ours, others } = contentsOf(folder, [fileListIn(folder), fileListIn(staging), fresh]);
  if (others.length > 0) throw refusalOf(folder, others);

  const files = [...fresh.keys()].filter((file) => file !== PAGE && file !== WORKER);
  files.push(PAGE, WORKER);
  try {
    transfer([...files, FILE_LIST], source, staging, fs.copyFileSync);
    transfer(files, staging, folder, fs.renameSync);
    for (const file of ours) if (!fresh.has(file)) removeWithEmptyFolder(folder, file);
    transfer([FILE_LIST], staging, folder, fs.renameSync);
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
  return { isReplaced: ours.length > 0 };
}
