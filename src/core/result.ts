/** Why something was not done: a stable code for programs and a sentence for people. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
  /** Where the sentence is in the catalogues, for a screen in another language. */
  readonly key?: string;
  readonly params?: Readonly<Record<string, unknown>>;
}

export interface Refused {
  readonly ok: false;
  readonly error: Refusal;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Refused;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(code: string, message: string): Refused {
  return { ok: false, error: { code, message } };
}

/** The value of a result that only a bug could make a refusal. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}
