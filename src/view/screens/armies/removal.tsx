import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Troop } from "../../../rules/battle/figure.ts";
import { ChangeButton } from "../../form/actions.tsx";
import type { Field, ItemField } from "../../form/field.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { useWords } from "../../ui/words.ts";

/** Returns a way to remove a row of troops, and a button that puts back the last one removed. */
export function useRemoval<Row extends { readonly troop: Troop }>(
  rows: Field<readonly Row[]>,
): [removable: (row: ItemField<Row>) => { remove(): Outcome }, putBack: VNode | undefined] {
  const words = useWords();
  const removed = useSignal<{ row: Row; place: number }>();
  const remove = async (row: ItemField<Row>): Outcome => {
    const fault = await row.remove();
    if (!fault) removed.value = { row: row.value, place: rows.value.indexOf(row.value) };
    return fault;
  };
  const restore = async (row: Row, place: number): Outcome => {
    const fault = await rows.update((latest) => latest.toSpliced(place, 0, row));
    if (!fault) removed.value = undefined;
    return fault;
  };
  const last = removed.value;
  return [
    (row) => ({ remove: () => remove(row) }),
    last && (
      <ChangeButton name="putBack" change={() => restore(last.row, last.place)}>
        {words.text("armies.putBack", { name: last.row.troop.name })}
      </ChangeButton>
    ),
  ];
}
