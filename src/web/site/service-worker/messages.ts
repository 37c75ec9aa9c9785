// What the build, the page and the service worker tell each other. Types alone, since the worker
// must be one file with no imports.

/** One build of the site. The build writes it at the top of sw.js. */
export interface SiteRelease {
  readonly version: string;
  /** index.html itself, since some hosts rewrite HTML and no hash of it would hold. */
  readonly page: string;
  /** The hash of each file that a screen may ask for, by its path. */
  readonly files: Readonly<Record<string, string>>;
}

/** "check" has the worker fetch whatever its cache lacks, and answer with a `CacheReport`. */
export type WorkerCommand = "check" | "take-over";

export interface CacheReport {
  readonly version: string;
  readonly isComplete: boolean;
}

/** Each open page holds this Web Lock, so that its version's files are kept. */
export type VersionLock = `parlour-version ${string}`;
