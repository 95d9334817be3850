import type { VNode } from "preact";
import { z } from "zod";
import { ChangeButton } from "../../form/actions.tsx";
import { Checkbox, Select } from "../../form/choices.tsx";
import { derivedField } from "../../form/derived.ts";
import { SchemaControl } from "../../form/schema-control.tsx";
import { blankOf } from "../../form/schema.ts";
import { type CellView, choicesAt, isModifier, textOf, holdsRules } from "../../tables/cell.ts";
import { StandingMark } from "../../tables/grid-table.tsx";
import { Button } from "../../ui/button.tsx";
import { Fold } from "../../ui/layout.tsx";
import { type Editing, fieldAt, pick, reset, tick } from "./edits.ts";

interface Props {
  readonly editing: Editing;
  readonly cell: CellView;
}

/** A cell's control, its mark, and a button that resets it if it differs from the default. `onOpen` opens special rules. */
export function EditableCell({ editing, cell, onOpen }: Props & { readonly onOpen: () => void }): VNode {
  const { book } = editing;
  const { path, label, standing } = cell;
  const hasDefault = standing?.id === "own" && book.usual(path.slice(0, -1)) !== undefined;
  const resetTo =
    hasDefault && book.words.text("houseRules.resetTo", { value: textOf(book, path, book.usual(path)) });
  return (
    <>
      {holdsRules(path) ? (
        <Button name="openRules" aria-label={`${label}: ${cell.text}`} onClick={onOpen}>
          ✎ {cell.text}
        </Button>
      ) : (
        <CellControl editing={editing} cell={cell} />
      )}
      {standing && <StandingMark of={standing} />}
      {resetTo && (
        <ChangeButton
          name="resetCell"
          class="sc-small-act"
          title={resetTo}
          aria-label={`${label}: ${resetTo}`}
          change={() => reset(editing, path)}
        >
          ↺
        </ChangeButton>
      )}
    </>
  );
}

function CellControl({ editing, cell: { path, label, text } }: Props): VNode {
  const { book } = editing;
  const [field, shape, names] = [fieldAt(editing, path), book.shape(path), choicesAt(book, path)];
  const none = book.word(path, "none");
  if (!names)
    return (
      <SchemaControl
        field={field}
        label={label}
        placeholder={none}
        signed={isModifier(shape)}
        choiceLabel={(id) => book.word(path, id)}
      />
    );

  const held = [field.value ?? []].flat().map(String);
  // A value from a file may be none of those offered, such as the address of a picture.
  const choices = [...new Set([...names.keys(), ...held])].map((id) => ({
    value: id,
    label: names.get(id) ?? id,
  }));
  if (shape.kind !== "list") {
    const blank = blankOf(field.schema);
    return (
      <Select
        field={field}
        label={label}
        choices={blank ? [{ ...blank, label: none }, ...choices] : choices}
      />
    );
  }

  const hint = book.hint(path);
  const isOrdered = hint && "among" in hint && hint.inOrder;
  return (
    <div role="group" aria-label={label}>
      <Fold class="sc-cell-list" title={text}>
        {isOrdered
          ? [...held, ""].map((id, place) => (
              <Select
                label={label}
                field={derivedField(field.name, z.string(), id, (picked) =>
                  pick(editing, path, place, picked),
                )}
                choices={[{ value: "", label: none }, ...choices]}
              />
            ))
          : choices.map(({ value: id, label: name }) => {
              const box = derivedField(id, z.boolean(), held.includes(id), (on) =>
                tick(editing, path, id, on),
              );
              return <Checkbox key={id} field={box} label={name} />;
            })}
      </Fold>
    </div>
  );
}
