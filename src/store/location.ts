import path from "node:path";
import { fileURLToPath } from "node:url";
import { StorageError } from "../host/storage/store.ts";

export type Location =
  | { readonly kind: "sqlite"; readonly file: string }
  | { readonly kind: "postgres"; readonly url: string };

/** Another scheme (one letter is a Windows drive), SQLite's memory, or PostgreSQL's keywords. */
const NOT_A_PATH = /^[a-z][a-z\d+.-]+:|^:memory:$|^(host|dbname|user)=/i;

function pathIn(address: string): string | undefined {
  if (!/^file:\/\/\//i.test(address)) return address.replace(/^(sqlite3?|file):(\/\/)?/i, "");
  try {
    return fileURLToPath(address);
  } catch {
    return undefined;
  }
}

/** Reads a postgres:// address, or a file's path, alone or after `sqlite:` or `file:`. */
export function parseLocation(text: string): Location {
  const address = text.trim();
  if (/^postgres(ql)?:\/\//i.test(address)) return { kind: "postgres", url: address };
  const file = pathIn(address);
  if (file && !NOT_A_PATH.test(file)) return { kind: "sqlite", file: path.resolve(file) };
  // The text isn't shown, since it may hold a password.
  throw new StorageError(
    "A database is the path of a SQLite file, or an address that starts with postgres://.",
  );
}
