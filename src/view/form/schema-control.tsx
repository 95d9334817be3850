import type { VNode } from "preact";
import { Checkbox, Select } from "./choices.tsx";
import type { Editable } from "./field.ts";
import { NumberInput, NumbersInput, TextInput } from "./inputs.tsx";
import type { ControlProps } from "./labelled.tsx";
import { shapeOf } from "./schema.ts";

interface Props extends ControlProps<unknown> {
  /** Returns the label of one of an enum's values. */
  readonly choiceLabel: (id: string) => string;
  readonly placeholder?: string;
  readonly signed?: boolean;
}

/** The control that a field's schema calls for, where the code cannot know the type: a value of a game's own. */
export function SchemaControl({ field, choiceLabel, placeholder, signed, ...props }: Props): VNode | null {
  const { schema, name, value } = field;
  const showing = <T,>(shown: T): Editable<T> => ({
    schema,
    name,
    value: shown,
    enter: (entered) => field.enter(entered),
  });
  const shape = shapeOf(schema);
  switch (shape.kind) {
    case "flag":
      return <Checkbox {...props} field={showing(value === true)} />;
    case "text":
      return <TextInput {...props} field={showing(typeof value === "string" ? value : "")} />;
    case "number": {
      const number = showing(typeof value === "number" ? value : undefined);
      return <NumberInput {...props} field={number} placeholder={placeholder} signed={signed} />;
    }
    case "choice": {
      const choices = shape.choices.map((id) => ({ value: id, label: choiceLabel(id) }));
      return <Select {...props} field={field} choices={choices} />;
    }
    case "list":
      return shapeOf(shape.of).kind === "number" ? (
        <NumbersInput {...props} field={showing([value].flat().filter((each) => typeof each === "number"))} />
      ) : null;
    default:
      return null;
  }
}
