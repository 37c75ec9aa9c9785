// The last step of the site's build: all that depends on the final bytes of its files.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import { FILE_LIST, integrityOf, PAGE, WORKER } from "../../src/commands/site-files.ts";
import type { SiteRelease } from "../../src/web/site/service-worker/messages.ts";

/** No screen asks for the licences, and the worker carries the page within itself. */
const PRECACHED = /^(assets\/|icons\/|manifest\.)/;

/** A file server sends no policy, so the page carries its own, with its inline parts by hash. */
function contentPolicy(page: string): string {
  const inline = (tag: string): string[] =>
    Array.from(
      page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs")),
      ([, text]) => `'${integrityOf(text!)}'`,
    );
  return [
    "default-src 'self'",
    ["script-src 'self'", ...inline("script")].join(" "),
    ["style-src 'self'", ...inline("style")].join(" "),
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

function hashesOfFiles(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(path.join(folder, file)).isFile())
    .map((file) => file.replaceAll(path.sep, "/"));
  return Object.fromEntries(
    files.toSorted().map((file) => [file, integrityOf(readFileSync(path.join(folder, file)))]),
  );
}

/** Each language's tag with its file, for the page to fetch one early. */
function cataloguesAmong(files: readonly string[]): [string, string][] {
  return files.flatMap((file) => {
    const tag = /^assets\/words-(.+)-[\w-]{8}\.bin$/.exec(file)?.[1];
    return tag ? [[tag, file]] : [];
  });
}

function sealFolder(folder: string): void {
  const read = (file: string): string => readFileSync(path.join(folder, file), "utf8");
  const write = (file: string, text: string): void => writeFileSync(path.join(folder, file), text);
  const built = hashesOfFiles(folder);
  const version = createHash("sha256").update(JSON.stringify(built)).digest("hex").slice(0, 12);
  // A browser hashes an inline script with its line ends as "\n", whatever the checkout made them.
  const template = read(PAGE)
    .replaceAll("\r\n", "\n")
    .replace("{catalogues}", JSON.stringify(cataloguesAmong(Object.keys(built))));
  const page = template.replace("{policy}", contentPolicy(template)).replace("{version}", version);
  const files = Object.fromEntries(Object.entries(built).filter(([file]) => PRECACHED.test(file)));
  const release: SiteRelease = { version, page, files };
  write(PAGE, page);
  write(WORKER, `const RELEASE = ${JSON.stringify(release)};\n${read(WORKER)}`);
  // Without this, GitHub Pages passes a branch's files through Jekyll.
  write(".nojekyll", "");
  write(FILE_LIST, JSON.stringify({ files: hashesOfFiles(folder) }));
}

export const seal: Plugin = {
  name: "seal",
  writeBundle: { order: "post", handler: ({ dir = "" }) => sealFolder(dir) },
};
