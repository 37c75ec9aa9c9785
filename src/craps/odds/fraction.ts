/** An exact number, in lowest terms, with a positive denominator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export const ZERO: Fraction = { numerator: 0n, denominator: 1n };
export const ONE: Fraction = { numerator: 1n, denominator: 1n };

/** Euclid's greatest common divisor. */
export function commonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/** One whole number over another, positive one. */
export function fraction(numerator: bigint | number, denominator: bigint | number = 1n): Fraction {
  const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
  const divisor = commonDivisor(top, bottom);
  return { numerator: top / divisor, denominator: bottom / divisor };
}

/** a + b. */
export function add(a: Fraction, b: Fraction): Fraction {
  if (a.numerator === 0n) return b;
  const top = a.numerator * b.denominator + b.numerator * a.denominator;
  return fraction(top, a.denominator * b.denominator);
}

/** a − b. */
export function subtract(a: Fraction, b: Fraction): Fraction {
  return add(a, { numerator: -b.numerator, denominator: b.denominator });
}

/** a × b. */
export function multiply(a: Fraction, b: Fraction): Fraction {
  return fraction(a.numerator * b.numerator, a.denominator * b.denominator);
}

/** a ÷ b, for a positive b. */
export function divide(a: Fraction, b: Fraction): Fraction {
  return fraction(a.numerator * b.denominator, a.denominator * b.numerator);
}

/** The nearest ordinary number, to about 16 figures. */
export function fractionValue({ numerator, denominator }: Fraction): number {
  return Number(numerator) / Number(denominator);
}

/** "7/495", and "0/1" for nothing. */
export function fractionText({ numerator, denominator }: Fraction): string {
  return `${numerator}/${denominator}`;
}

/** "1.41%". */
export function percentText(share: Fraction | number, decimals = 2): string {
  const value = typeof share === "number" ? share : fractionValue(share);
  return `${(value * 100).toFixed(decimals)}%`;
}
