export interface BenchOptions {
  readonly seed: number;
  /** Words after the benchmark's name, which pick its parts. None means all of them. */
  readonly parts: readonly string[];
}

export interface Target {
  readonly name: string;
  readonly measured: string;
  readonly wanted: string;
  readonly met: boolean;
}

/** What `bench/NAME/index.ts` exports as `run`. It prints its own detail as it goes. */
export type Benchmark = (options: BenchOptions) => Promise<Target[]>;
