/** Reads what a user has put into a form. */
import { readDecimal } from "../formats/decimal.ts";
import { phrase } from "../rules/phrase.ts";
import type { Hand } from "./hand.ts";

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
}

/** The number typed in a field. If it is not one within the range, the user is told so and there is none. */
export function numberIn(
  hand: Hand,
  field: HTMLInputElement,
  { least, most, whole }: Range,
): number | undefined {
  const value = readDecimal(field.value);
  if (value !== undefined && value >= least && value <= most && (!whole || Number.isInteger(value)))
    return value;
  const values = {
    field: field.labels?.[0]?.textContent.trim() ?? field.ariaLabel ?? "",
    text: field.value,
    least,
    most,
  };
  hand.tell(whole ? phrase("setUp.notAWholeNumber", values) : phrase("setUp.notANumber", values));
  field.value = field.defaultValue;
  return undefined;
}

export function fieldOf(form: HTMLElement, name: string): HTMLInputElement {
  const field = form.querySelector<HTMLInputElement>(`[name="${name}"]`);
  if (!field) throw new RangeError(`The form has no field "${name}".`);
  return field;
}
