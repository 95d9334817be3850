/** Reads what a user has put into a form. */
import { type Range, readWithin } from "../../formats/decimal.ts";
import { phrase } from "../../rules/phrase.ts";
import type { Session } from "../session/session.ts";

/**
 * The number typed in a field. If it is not one within the range, the user is told so and there is none.
 * A length is written back in centimetres.
 */
export function numberIn(session: Session, field: HTMLInputElement, range: Range): number | undefined {
  const value = readWithin(field.value, range);
  if (typeof value === "number") {
    if (range.isLength) field.value = session.host.words.number(value);
    return value;
  }
  const { least, most, whole, isLength } = range;
  const values = {
    field: field.labels?.[0]?.textContent.trim() ?? field.ariaLabel ?? "",
    text: field.value,
    least,
    most,
  };
  if (isLength) session.notices.show(phrase("setUp.notALength", values));
  else
    session.notices.show(
      whole ? phrase("setUp.notAWholeNumber", values) : phrase("setUp.notANumber", values),
    );
  field.value = field.defaultValue;
  return undefined;
}

export function fieldOf(form: HTMLElement, name: string): HTMLInputElement {
  const field = form.querySelector<HTMLInputElement>(`[name="${name}"]`);
  if (!field) throw new RangeError(`The form has no field "${name}".`);
  return field;
}
