import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Words } from "../language/words.ts";

/** One of several to choose from: an `<option>` of `templates/options.hbs`, or a tab. */
export interface OptionView {
  readonly id: string;
  readonly label: string;
  readonly chosen?: boolean;
}

export function rulesetOptions(words: Words, rulesets: readonly Ruleset[], chosen?: Ruleset): OptionView[] {
  return rulesets.map(({ id }) => ({ id, label: words.text(`ruleset.${id}`), chosen: id === chosen?.id }));
}
