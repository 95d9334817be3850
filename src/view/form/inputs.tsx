/** Controls that are typed in. What is typed is checked by the field's schema, and a fault is shown under it. */
import { useSignal } from "@preact/signals";
import type { InputHTMLAttributes, TargetedEvent, TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Phrase } from "../../rules/phrase.ts";
import { trackEntry } from "../ui/typed-entries.ts";
import { useWords } from "../ui/words.ts";
import { type Reading, readNumber, readNumbers, readText } from "./faults.ts";
import type { Editable } from "./field.ts";
import { type ControlProps, Labelled } from "./labelled.tsx";
import { shapeOf } from "./schema.ts";

type TextControl = HTMLInputElement | HTMLTextAreaElement;

/** What has been typed and is not yet the field's value. */
interface Draft {
  readonly text: string;
  /** What the control showed when the text was entered. A draft gives way once the value has changed. */
  readonly enteredOver?: string;
  readonly fault?: Phrase;
}

interface Typing {
  readonly fault: Phrase | undefined;
  readonly attributes: Pick<InputHTMLAttributes, "value" | "autocomplete"> &
    Record<"onKeyDown", (event: TargetedKeyboardEvent<TextControl>) => void> &
    Record<"onInput" | "onChange" | "onBlur", (event: TargetedEvent<TextControl>) => void>;
}

/** Text is entered when the control is left or removed, or Enter is pressed. If it is refused, it stays to be corrected. */
function useTyping(field: Editable<unknown>, shown: string, read: (text: string) => Reading): Typing {
  const draft = useSignal<Draft>();
  if ((draft.peek()?.enteredOver ?? shown) !== shown) draft.value = undefined;

  const enter = async (): Promise<void> => {
    const typed = draft.value;
    if (!typed || typed.enteredOver !== undefined) return;
    const reading = read(typed.text);
    const entered = { text: typed.text, enteredOver: shown, ...("fault" in reading && reading) };
    draft.value = entered;
    if ("fault" in reading) return;
    const fault = await trackEntry(field.enter(reading.value));
    if (draft.value === entered) draft.value = fault && { ...entered, fault };
  };
  const leave = ({ currentTarget }: TargetedEvent<TextControl>): void => {
    void enter();
    // Enter submits a form before the next render, so the form must be told at once.
    currentTarget.ariaInvalid = draft.value?.fault ? "true" : null;
  };
  useBeforeLeaving(enter);

  return {
    fault: draft.value?.fault,
    attributes: {
      value: draft.value?.text ?? shown,
      autocomplete: "off",
      // A fault goes as soon as it is corrected. If it went at the next click, what was clicked would move away.
      onInput: ({ currentTarget: { value: text } }) =>
        (draft.value = {
          text,
          fault: draft.value?.fault && "fault" in read(text) ? draft.value.fault : undefined,
        }),
      onChange: leave,
      // What made a value wrong may have been put right elsewhere, so Enter tries it again.
      onKeyDown(event) {
        if (event.key !== "Enter" || !draft.value?.fault || draft.value.enteredOver === undefined) return;
        draft.value = { text: draft.value.text };
        leave(event);
      },
      onBlur: leave,
    },
  };
}

/** Runs a task when the component is removed or the page is left, since neither makes a control lose the focus. */
function useBeforeLeaving(task: () => unknown): void {
  const latest = useRef(task);
  latest.current = task;
  useLayoutEffect(() => {
    const run = (): void => void latest.current();
    addEventListener("beforeunload", run);
    return () => {
      removeEventListener("beforeunload", run);
      run();
    };
  }, []);
}

interface TextInputProps extends ControlProps<string | null | undefined> {
  /** Refuses an empty text even where stored data may have one. */
  readonly required?: boolean;
  readonly lines?: number;
  /** Which keys a tablet offers. */
  readonly keys?: "numeric";
  readonly placeholder?: string;
}

export function TextInput({
  required = false,
  lines = 1,
  keys,
  placeholder,
  ...props
}: TextInputProps): VNode {
  const { field, label } = props;
  const shown = useWords().name(field.value ?? "");
  const { fault, attributes } = useTyping(field, shown, (text) => readText(field.schema, text, required));
  const own = { ...attributes, inputMode: keys, placeholder: placeholder ?? label };
  return (
    <Labelled {...props} class={lines > 1 ? "sc-wide" : "sc-text"} fault={fault}>
      {(common) =>
        lines > 1 ? (
          <textarea rows={lines} {...common} {...own} />
        ) : (
          <input type="text" {...common} {...own} />
        )
      }
    </Labelled>
  );
}

interface NumberInputProps extends ControlProps<number | null | undefined> {
  /** What an empty field means, such as "No limit". */
  readonly placeholder?: string;
  /** Shows a plus sign too, as for a modifier. */
  readonly signed?: boolean;
}

function numberText(value: number, language: string, signed = false): string {
  const signDisplay = signed ? "exceptZero" : "auto";
  return value.toLocaleString(language, { maximumFractionDigits: 4, useGrouping: false, signDisplay });
}

export function NumberInput({ placeholder, signed, ...props }: NumberInputProps): VNode {
  const { field } = props;
  const { language } = useWords();
  const shown = typeof field.value === "number" ? numberText(field.value, language, signed) : "";
  const { fault, attributes } = useTyping(field, shown, (text) => readNumber(field.schema, text));
  const shape = shapeOf(field.schema);
  // A tablet's keys for digits have no minus sign, and no letters for a unit.
  const keys = shape.kind === "number" && !shape.isLength && shape.least >= 0 ? "decimal" : "text";
  return (
    <Labelled {...props} class="sc-number" fault={fault}>
      {(common) => (
        <input type="text" inputMode={keys} placeholder={placeholder} {...common} {...attributes} />
      )}
    </Labelled>
  );
}

/** A short list of numbers in one line. */
export function NumbersInput(props: ControlProps<readonly number[]>): VNode {
  const { field } = props;
  const { language } = useWords();
  const shown = field.value.map((each) => numberText(each, language)).join(" / ");
  const { fault, attributes } = useTyping(field, shown, (text) => readNumbers(field.schema, text));
  return (
    <Labelled {...props} class="sc-text" fault={fault}>
      {(common) => <input type="text" {...common} {...attributes} />}
    </Labelled>
  );
}
