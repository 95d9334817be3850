import { readLength } from "./length.ts";

/** Parses a number with a decimal comma or point. Returns undefined if it is not a number. */
export function readDecimal(text: string): number | undefined {
  const tidy = text.trim().replace("−", "-").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(tidy) ? Number(tidy) : undefined;
}

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
  /** It is in centimetres, and may be typed in any unit. */
  readonly isLength?: boolean;
}

export type NumberFault = "notANumber" | "notWhole" | "tooSmall" | "tooLarge";

/** A typed number that is within a range, or what is wrong with it. */
export function readWithin(text: string, { least, most, whole, isLength }: Range): number | NumberFault {
  const value = isLength ? readLength(text) : readDecimal(text);
  if (value === undefined) return "notANumber";
  // 1.000 is refused too, since it may mean a thousand.
  if (whole && /[.,]/.test(text)) return "notWhole";
  return value < least ? "tooSmall" : value > most ? "tooLarge" : value;
}
