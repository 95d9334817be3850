/** A trait as a form control, and what a user puts into one as a value. */
import { readWithin } from "../../../formats/decimal.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { OptionView } from "../../../view/html/options.ts";
import type { Words } from "../../../view/language/words.ts";
import type { Trait } from "../../data/traits.ts";

export type Control = HTMLInputElement | HTMLSelectElement;

export interface ControlView {
  readonly name: string;
  readonly label: string;
  readonly kind: Trait["kind"];
  /** The text field of a number. It is empty if none has been given. */
  readonly field?: { readonly value: string; readonly keys: "text" | "decimal" };
  readonly checked?: boolean;
  readonly options?: readonly OptionView[];
}

export function isControl(target: unknown): target is Control {
  // Not `instanceof`, which fails in a window that has been popped out.
  return ["INPUT", "SELECT"].includes((target as Element | null)?.tagName ?? "");
}

/** `key` is the trait's place in `lang/`: its `label`, and its `choices` if it has any. */
export function presentTrait(
  words: Words,
  trait: Trait,
  name: string,
  key: string,
  value: unknown,
): ControlView {
  const common = { name, kind: trait.kind, label: words.text(`${key}.label`) };
  switch (trait.kind) {
    case "number": {
      const format = { maximumFractionDigits: 6, useGrouping: false };
      const text = typeof value === "number" ? value.toLocaleString(words.language, format) : "";
      return { ...common, field: { value: text, keys: trait.isLength ? "text" : "decimal" } };
    }
    case "flag":
      return { ...common, checked: value === true };
    case "choice":
      return {
        ...common,
        options: trait.choices.map((choice) => ({
          id: choice,
          label: words.text(`${key}.choices.${choice}`),
          chosen: choice === value,
        })),
      };
  }
}

/** Checked here because Foundry's own fields would round or clamp a wrong number without a word. */
export function readTrait(trait: Trait, control: Control): { value: unknown } | { complaint: Phrase } {
  if (trait.kind === "flag") return { value: "checked" in control && control.checked };
  if (trait.kind === "choice") return { value: control.value };
  if (trait.optional && control.value.trim() === "") return { value: null };

  const { whole, isLength, min = -Infinity, max = Infinity } = trait;
  const value = readWithin(control.value, { least: min, most: max, whole, isLength });
  if (typeof value === "number") return { value };
  const field = control.labels?.[0]?.textContent.trim() ?? trait.field;
  return { complaint: phrase(`sheet.${value}`, { field, typed: control.value, min, max }) };
}
