import { readDecimal } from "../../../formats/decimal.ts";
import type { Battle } from "../../../rules/battle/battle.ts";
import { phrase } from "../../../rules/phrase.ts";
import type { Hand } from "../../hand.ts";
import type { Seat } from "../../host.ts";
import type { Reaction } from "../../live.ts";

/** One tab of the set-up screen: `templates/screens/set-up/<id>.hbs`, labelled `setUp.tab.<id>`. */
export interface Page {
  readonly id: string;
  present(seat: Seat): object;
  readonly reactions: Readonly<Record<string, Reaction>>;
}

/** Replaces parts of the battle being looked at, as it is at this moment. Says whether that was accepted. */
export async function amend(hand: Hand, changesTo: (battle: Battle) => Partial<Battle>): Promise<boolean> {
  const { battle } = hand;
  return battle !== undefined && hand.send({ type: "amend", changes: changesTo(battle) });
}

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
}

export const TABLE_SIDE: Range = { least: 10, most: 2000 };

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

/** The first of `kind1`, `kind2` and so on that is not in use. */
export function freshId(kind: string, taken: readonly { readonly id: string }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  let number = 1;
  while (ids.has(`${kind}${number}`)) number++;
  return `${kind}${number}`;
}
