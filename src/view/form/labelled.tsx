import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Phrase } from "../../rules/phrase.ts";
import { classes } from "../ui/classes.ts";
import { Fault } from "../ui/layout.tsx";
import type { Editable } from "./field.ts";

export interface ControlProps<T> {
  readonly field: Editable<T>;
  readonly label: string;
  /** The control's name in the page, if not the field's. */
  readonly name?: string;
  readonly disabled?: boolean;
}

/** The attributes that every control has. */
interface Common {
  readonly name: string;
  readonly disabled: boolean | undefined;
  readonly "aria-label": string;
  readonly "aria-invalid": boolean | undefined;
  readonly "aria-describedby": string | undefined;
}

interface LabelledProps extends Omit<ControlProps<unknown>, "field"> {
  readonly field: Pick<Editable<unknown>, "name">;
  readonly class?: string;
  readonly fault: Phrase | undefined;
  readonly children: (attributes: Common) => VNode;
}

/** A control with its label above it and its fault below it. */
export function Labelled({
  field,
  label,
  name,
  disabled,
  class: className,
  fault,
  children,
}: LabelledProps): VNode {
  const id = useId();
  return (
    <label class={classes("sc-field", className)}>
      <span>{label}</span>
      {children({
        name: name ?? field.name,
        disabled,
        "aria-label": label,
        "aria-invalid": fault && true,
        "aria-describedby": fault && id,
      })}
      <Fault of={fault} id={id} />
    </label>
  );
}
