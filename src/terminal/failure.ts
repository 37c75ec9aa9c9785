import type { Result } from "../core/index.ts";

/** The value of a result. A refusal ends the command, with its sentence on standard error. */
export function orFail<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
