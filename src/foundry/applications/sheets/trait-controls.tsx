import type { VNode } from "preact";
import type { Field } from "../../../view/form/field.ts";
import { SchemaControl } from "../../../view/form/schema-control.tsx";
import { useWords } from "../../../view/ui/words.ts";
import type { Trait } from "../../data/traits.ts";

interface Props {
  readonly of: Field<object>;
  readonly traits: readonly Trait[];
  /** The group in `lang/` that has each trait's `label`, and its `choices` if it has any. */
  readonly wordsAt: string;
  readonly disabled: boolean;
}

/** A control for each trait that has a label. The others are for the rules' own use. */
export function TraitControls({ of, traits, wordsAt, disabled }: Props): VNode {
  const words = useWords();
  return (
    <>
      {traits.map(({ field: name }) => {
        const [field, key] = [of.part(name), `${wordsAt}.${name}`];
        if (!field || !words.has(`${key}.label`)) return null;
        return (
          <SchemaControl
            key={name}
            field={field}
            label={words.text(`${key}.label`)}
            choiceLabel={(id) => words.text(`${key}.choices.${id}`)}
            disabled={disabled}
          />
        );
      })}
    </>
  );
}
