import type { VNode } from "preact";
import { z } from "zod";
import { GAMES } from "../../../games/index.ts";
import { hasTroops, type Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { Select } from "../../../view/form/choices.tsx";
import { derivedField } from "../../../view/form/derived.ts";
import type { Field } from "../../../view/form/field.ts";
import { useWords } from "../../../view/ui/words.ts";

interface Props {
  readonly label: string;
  readonly ruleset: Ruleset;
  readonly disabled: boolean;
  readonly save: (id: string) => Promise<unknown>;
}

/** The rules that a document belongs to. A campaign map's are offered only to a document that has them already. */
export function RulesetSelect({ ruleset, save, ...props }: Props): VNode {
  const words = useWords();
  const choices = GAMES.rulesets
    .filter((each) => hasTroops(each) || each === ruleset)
    .map(({ id }) => ({ value: id, label: words.text(`ruleset.${id}`) }));
  return <Select {...props} field={savedText("ruleset", ruleset.id, save)} choices={choices} />;
}

/** A text of a document as a field. */
export function savedText(
  name: string,
  value: string,
  save: (text: string) => Promise<unknown>,
): Field<string> {
  return derivedField(name, z.string(), value, (text) => save(text).then(() => undefined));
}
