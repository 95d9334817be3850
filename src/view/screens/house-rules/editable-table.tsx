import { useSignal } from "@preact/signals";
import { Fragment, type VNode } from "preact";
import { z } from "zod";
import type { Path } from "../../../formats/house-rules/path.ts";
import { ChangeButton, RemoveButton } from "../../form/actions.tsx";
import { Select } from "../../form/choices.tsx";
import { Form, useForm } from "../../form/form.tsx";
import { TextInput } from "../../form/inputs.tsx";
import { GridTable } from "../../tables/grid-table.tsx";
import { presentGrids, type RowView } from "../../tables/grid.ts";
import { useAttempt } from "../../ui/attempt.ts";
import { Button, Buttons } from "../../ui/button.tsx";
import { Fault } from "../../ui/layout.tsx";
import { EditableCell } from "./cell-control.tsx";
import { addEntry, addRow, type Editing, remove, reset } from "./edits.ts";
import { EntryRules } from "./entry-rules.tsx";

interface Props {
  readonly editing: Editing;
  readonly path: Path;
}

/** One table as the GM sees it: its grids, and the controls that add and remove rows. */
export function EditableTable({ editing, path }: Props): VNode {
  const { book } = editing;
  const { words } = book;
  const opened = useSignal<Path | undefined>(undefined);
  // Undo, or another window, may have removed the entry.
  if (opened.value && book.value(opened.value.slice(0, -1)) !== undefined)
    return <EntryRules editing={editing} path={opened.value} onClose={() => (opened.value = undefined)} />;

  const removeRow = (row: RowView): VNode => (
    <RemoveButton item={{ remove: () => remove(editing, row.path) }} of={book.label(row.path)} />
  );
  return (
    <>
      {presentGrids(book, path, "edit").map((grid) => {
        const { kind } = book.shape(grid.path);
        return (
          <Fragment key={grid.path.join()}>
            <GridTable
              grid={grid}
              cell={(cell) => (
                <EditableCell editing={editing} cell={cell} onOpen={() => (opened.value = cell.path)} />
              )}
              rowEnd={grid.labelled ? undefined : removeRow}
            />
            {kind === "entries" && <NewEntry editing={editing} path={grid.path} />}
            {kind === "list" && (
              <Buttons>
                <ChangeButton name="addRow" change={() => addRow(editing, grid.path)}>
                  {words.text("houseRules.addRow")}
                </ChangeButton>
              </Buttons>
            )}
          </Fragment>
        );
      })}
      <Buttons>
        <ChangeButton name="resetTable" disabled={!book.isOwn(path)} change={() => reset(editing, path)}>
          ↺ {words.text("houseRules.resetTable", { table: book.label(path) })}
        </ChangeButton>
      </Buttons>
    </>
  );
}

const newEntrySchema = z.object({ name: z.string(), model: z.string() });

/** Adds a copy of an entry, or restores a default entry that was removed. */
function NewEntry({ editing, path }: Props): VNode {
  const { book } = editing;
  const { words } = book;
  const models = Object.keys({ ...(book.usual(path) ?? {}), ...(book.value(path) ?? {}) }).map((id) => ({
    value: id,
    label: book.label([...path, id]),
  }));
  const removed = models.filter(({ value }) => book.value([...path, value]) === undefined);
  const [form, values] = useForm(newEntrySchema, { name: "", model: models[0]?.value ?? "" });
  const [fault, attempt] = useAttempt();
  const add = async (): Promise<void> => {
    const { name, model } = values.value;
    if (await attempt(() => addEntry(editing, path, name, model))) values.value = { name: "", model };
  };
  return (
    <Form name="addEntry" class="sc-buttons" onSubmit={add}>
      <TextInput
        field={form.at("name")}
        name="newName"
        label={words.text("houseRules.newName")}
        placeholder=""
      />
      <Select field={form.at("model")} label={words.text("houseRules.copyOf")} choices={models} />
      <Button name="add" type="submit">
        {words.text("houseRules.add")}
      </Button>
      <Fault of={fault} />
      {removed.map(({ value, label }) => (
        <ChangeButton
          key={value}
          name="restore"
          value={value}
          change={() => reset(editing, [...path, value])}
        >
          ↺ {words.text("houseRules.restore", { name: label })}
        </ChangeButton>
      ))}
    </Form>
  );
}
