/** Controls that change data at a click. A refusal is shown beside the control. */
import type { TargetedKeyboardEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Outcome, useAttempt } from "../ui/attempt.ts";
import { Button, type ButtonProps, CloseButton } from "../ui/button.tsx";
import { Aside, Fault } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";
import { type Choice, optionId } from "./choices.tsx";
import type { Field } from "./field.ts";
import { Labelled } from "./labelled.tsx";

export function ChangeButton({ change, ...props }: ButtonProps & { change: () => Outcome }): VNode {
  const [fault, attempt] = useAttempt();
  return (
    <>
      <Button {...props} onClick={() => attempt(change)} />
      <Fault of={fault} />
    </>
  );
}

/** `of` is the item's name, for the label. A button named `remove` would hide that method of the form around it. */
export function RemoveButton({ item, of }: { item: { remove(): Outcome }; of: string }): VNode {
  const words = useWords();
  const [fault, attempt] = useAttempt();
  return (
    <>
      <CloseButton
        name="removeItem"
        label={words.text("form.remove", { name: of })}
        onClick={() => attempt(() => item.remove())}
      />
      <Fault of={fault} />
    </>
  );
}

/** Names the limit of a list that has reached it. */
export function FullNote<L extends readonly unknown[] | undefined>({
  list,
}: {
  list: Field<L>;
}): VNode | null {
  const words = useWords();
  return list.isFull() ? (
    <Aside>{words.text("form.tooMany", { limit: list.value?.length ?? 0 })}</Aside>
  ) : null;
}

interface AddMenuProps<T> {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly Choice<T>[];
  readonly onPick: (value: T) => Outcome;
}

/** A list of things to add, which adds one as soon as it is picked. Keys only browse it, until Enter. */
export function AddMenu<T>({ name, label, choices, onPick }: AddMenuProps<T>): VNode {
  const [fault, attempt] = useAttempt();
  const isBrowsing = useRef(false);
  const press = (event: TargetedKeyboardEvent<HTMLSelectElement>): void => {
    // While the list is closed, an arrow or a letter changes the choice within this same task.
    isBrowsing.current = event.key !== "Enter";
    setTimeout(() => (isBrowsing.current = false));
    if (event.key !== "Enter" || event.currentTarget.selectedIndex === 0) return;
    event.preventDefault();
    pick(event.currentTarget);
  };
  const pick = (menu: HTMLSelectElement): void => {
    const picked = choices[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    if (picked) void attempt(() => onPick(picked.value));
  };
  return (
    <Labelled field={{ name }} label={label} class="sc-select" fault={fault}>
      {(common) => (
        <select
          onChange={({ currentTarget }) => isBrowsing.current || pick(currentTarget)}
          onKeyDown={press}
          onKeyPress={press}
          onPointerDown={({ target, currentTarget }) =>
            target === currentTarget && (currentTarget.selectedIndex = 0)
          }
          onBlur={({ currentTarget }) => (currentTarget.selectedIndex = 0)}
          {...common}
        >
          <option value="">{label}</option>
          {choices.map(({ value, label }, place) => (
            <option value={optionId(value, place)}>{label}</option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
