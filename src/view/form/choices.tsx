/** Controls that are picked from. */
import { useSignal } from "@preact/signals";
import { deepEqual } from "fast-equals";
import type { VNode } from "preact";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { isRandomId, REFERRING_FIELDS } from "../../rules/references/fields.ts";
import type { Words } from "../language/words.ts";
import { useAttempt } from "../ui/attempt.ts";
import { Button } from "../ui/button.tsx";
import { Fault } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";
import type { Editable, Field } from "./field.ts";
import { type ControlProps, Labelled } from "./labelled.tsx";
import { shapeOf } from "./schema.ts";

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
}

/** Shows a picked value while it is on its way to the data, so that the control does not flick back. */
function usePicking<T>(field: Editable<T>): {
  shown: T;
  fault: Phrase | undefined;
  pick: (value: T) => void;
} {
  const pending = useSignal<{ value: T }>();
  const [fault, attempt] = useAttempt();
  const pick = (value: T): void => {
    const picked = (pending.value = { value });
    void attempt(() => field.enter(value)).then(() => {
      if (pending.value === picked) pending.value = undefined;
    });
  };
  return { shown: (pending.value ?? field).value, fault, pick };
}

export function Checkbox(props: ControlProps<boolean | undefined>): VNode {
  const { shown, fault, pick } = usePicking(props.field);
  return (
    <Labelled {...props} class="sc-check" fault={fault}>
      {(common) => (
        <input
          type="checkbox"
          checked={shown === true}
          onChange={(event) => pick(event.currentTarget.checked)}
          {...common}
        />
      )}
    </Labelled>
  );
}

export function ColourInput(props: ControlProps<string>): VNode {
  const { shown, fault, pick } = usePicking(props.field);
  return (
    <Labelled {...props} class="sc-colour" fault={fault}>
      {(common) => (
        <input type="color" value={shown} onChange={(event) => pick(event.currentTarget.value)} {...common} />
      )}
    </Labelled>
  );
}

interface SelectProps<T> extends ControlProps<T> {
  readonly choices: readonly Choice<NoInfer<T>>[];
  /** Whether a choice stands for the present value, where it need not equal it. */
  readonly matches?: (choice: T, value: T) => boolean;
}

export function Select<T>({ choices, matches = deepEqual, ...props }: SelectProps<T>): VNode {
  const { shown, fault, pick } = usePicking(props.field);
  const words = useWords();
  const isOnOffer = choices.some(({ value }) => matches(value, shown));
  const missing = isOnOffer ? undefined : missingName(words, props.field.name, shown);
  // A value that is not on offer must not show as the first choice.
  const all = isOnOffer ? choices : [{ value: shown, label: missing ?? "—" }, ...choices];
  const idOf = (place: number): string => optionId(all[place]?.value, place);
  return (
    <Labelled
      {...props}
      class="sc-select"
      fault={fault ?? (missing === undefined ? undefined : phrase("reference.pickAnother"))}
    >
      {(common) => (
        <select
          value={idOf(all.findIndex(({ value }) => matches(value, shown)))}
          onChange={({ currentTarget }) => {
            const picked = all[currentTarget.selectedIndex];
            if (picked) pick(picked.value);
          }}
          {...common}
        >
          {all.map(({ label }, place) => (
            <option value={idOf(place)}>{label}</option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** The label of a value that is not on offer, in a field that refers to a part of the battle. */
function missingName(words: Words, field: string, id: unknown): string | undefined {
  const isReference = REFERRING_FIELDS.has(field) && typeof id === "string" && id !== "";
  if (!isReference) return undefined;
  return isRandomId(id) ? words.text("reference.gone") : words.text("reference.broken", { id });
}

export function optionId(value: unknown, place: number): string {
  return typeof value === "string" ? value : `#${place}`;
}

/** A choice among the values of the schema's enum. `keyOf` gives each one's key in `lang/`. */
export function EnumSelect({
  keyOf,
  ...props
}: ControlProps<string> & { keyOf: (id: string) => string }): VNode {
  const words = useWords();
  const shape = shapeOf(props.field.schema);
  const ids = shape.kind === "choice" ? shape.choices : [];
  return <Select {...props} choices={ids.map((value) => ({ value, label: words.text(keyOf(value)) }))} />;
}

/** A switch for each value that a list may hold. */
export function Toggles<T extends string>({
  field,
  choices,
}: {
  field: Field<readonly T[]>;
  choices: readonly Choice<NoInfer<T>>[];
}): VNode {
  const words = useWords();
  const [fault, attempt] = useAttempt();
  const toggle = (value: T): unknown =>
    attempt(() =>
      field.update((list) =>
        list.includes(value) ? list.filter((each) => each !== value) : [...list, value],
      ),
    );
  // What the list holds but is no longer on offer, such as a weapon that has left the tables, can still be taken out.
  const strays = field.value.filter((value) => !choices.some((choice) => choice.value === value));
  return (
    <>
      {[
        ...choices,
        ...strays.map((value) => ({ value, label: missingName(words, field.name, value) ?? value })),
      ].map(({ value, label }) => (
        <Button
          key={value}
          name={field.name}
          value={value}
          pressed={field.value.includes(value)}
          onClick={() => toggle(value)}
        >
          {label}
        </Button>
      ))}
      <Fault of={fault} />
    </>
  );
}
