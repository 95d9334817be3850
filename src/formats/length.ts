import type { Cm } from "../rules/geometry/point.ts";

/** Each unit in centimetres, with its signs and its names in English, Italian and Spanish. */
const UNITS: readonly (readonly [Cm, RegExp])[] = [
  [0.1, /^(mm|mill?[ií]met(er|re|ro|ri)s?)$/],
  [1, /^(cm|cent[ií]met(er|re|ro|ri)s?)$/],
  [100, /^(m|mt|met(er|re|ro|ri)s?)$/],
  [2.54, /^(["“”]|['‘’′]{2}|in|inch|inches|pollic[ei]|pulg|pulgadas?)$/],
  [30.48, /^(['‘’′]|ft|foot|feet|pied[ei]|pies?)$/],
];

/** A fraction such as `1 1/2`, or a decimal, and then its unit if it has one. */
const PART = /(?:(?:(\d+)[ -])?(\d+)[/⁄](\d+)|(\d+(?:[.,]\d*)?|[.,]\d+)) ?([^\d\s.,]+)?\.? ?/gy;

/**
 * Parses a length such as `91,5`, `1.2 m`, `48"`, `1½ in` or `5' 6"` into centimetres, the default unit. Returns
 * undefined if it is not a length.
 */
export function readLength(text: string): Cm | undefined {
  const tidy = text
    .replace(/[¼-¾⅛-⅞]/, " $&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim();
  const unsigned = tidy.replace(/^[+\-−]/, "");
  const parts = [...unsigned.matchAll(PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== unsigned) return undefined;

  let [length, lastUnit] = [0, Infinity];
  for (const [, whole = "0", over, under, decimal, name] of parts) {
    const unit =
      name === undefined && parts.length === 1 ? 1 : UNITS.find(([, names]) => names.test(name ?? ""))?.[0];
    if (unit === undefined || unit >= lastUnit) return undefined;
    // In `1,200 mm` the comma separates thousands, since nobody measures thousandths of a millimetre.
    const digits = unit < 1 ? decimal?.replace(/^([1-9]\d?)[.,](\d{3})$/, "$1$2") : decimal;
    length +=
      unit * (digits ? Number(digits.replace(",", ".")) : Number(whole) + Number(over) / Number(under));
    lastUnit = unit;
  }
  if (!Number.isFinite(length)) return undefined;
  // Removes floating-point noise from the last digits.
  return Number(length.toPrecision(12)) * (/^[-−]/.test(tidy) ? -1 : 1);
}
