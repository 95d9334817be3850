/** Forms whose values are held until they are submitted. */
import { type Signal, useSignal } from "@preact/signals";
import type { FormHTMLAttributes, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { z } from "zod";
import { afterEntries } from "../ui/typed-entries.ts";
import { Field } from "./field.ts";

/** A field whose data is a signal. */
export function signalField<T>(schema: z.ZodType, data: Signal<T>): Field<T> {
  return new Field(schema, data.value, (change) => {
    data.value = change(data.peek());
    return Promise.resolve(undefined);
  });
}

/** Values that belong to one component. A handler reads the signal, since a field holds the values of its render. */
export function useForm<T>(schema: z.ZodType<T>, initial: NoInfer<T>): [form: Field<T>, values: Signal<T>] {
  const values = useSignal(initial);
  return [signalField(schema, values), values];
}

interface FormProps extends Omit<FormHTMLAttributes, "onSubmit"> {
  readonly name: string;
  readonly onSubmit: () => unknown;
}

/**
 * It is submitted once all that was entered has been stored, and not while a control has a fault. The first such
 * control takes the focus instead.
 */
export function Form({ onSubmit, ...attributes }: FormProps): VNode {
  const latest = useRef(onSubmit);
  latest.current = onSubmit;
  return (
    <form
      noValidate
      {...attributes}
      onSubmit={(event) => {
        event.preventDefault();
        // A Foundry application round it would take the event for its own form's.
        event.stopPropagation();
        const form = event.currentTarget;
        afterEntries(form, () => form.isConnected && !focusFault(form) && latest.current());
      }}
    />
  );
}

/** Moves the focus to the first control that has a fault. Returns false if none has. */
export function focusFault(within: HTMLElement | null): boolean {
  const faulty = within?.querySelector<HTMLElement>("[aria-invalid=true]");
  faulty?.focus();
  return !!faulty;
}
