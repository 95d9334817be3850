import type { VNode } from "preact";
import { derivedField } from "../../form/derived.ts";
import type { Field } from "../../form/field.ts";
import { TextInput } from "../../form/inputs.tsx";
import { schemaAt } from "../../form/schema.ts";
import { useWords } from "../../ui/words.ts";

/** Edits the first tag of a figure or a thing. Any others, which only a file can give, are kept. */
export function TagInput({ tags }: { tags: Field<readonly string[]> }): VNode | null {
  const words = useWords();
  const schema = schemaAt(tags.schema, tags.value, 0);
  if (!schema) return null;
  const first = derivedField("tag", schema.optional(), tags.value[0], (tag) =>
    tags.update(([, ...others]) => (tag === undefined ? others : [tag, ...others])),
  );
  return <TextInput field={first} label={words.text("aims.field.tag")} />;
}
