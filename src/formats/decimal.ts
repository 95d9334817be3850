/** A number as people type it, with a decimal comma or point in any language. Nonsense gives nothing. */
export function readDecimal(text: string): number | undefined {
  const tidy = text.trim().replace("−", "-").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(tidy) ? Number(tidy) : undefined;
}
