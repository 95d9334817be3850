/** The form that corrects one line of a list. */
import type { TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { z } from "zod";
import { type Correction, correctionSchema, type Picked } from "../../../formats/armies/correction.ts";
import type { Corrections, Reading, ReadLine } from "../../../formats/armies/draft.ts";
import { ChangeButton } from "../../form/actions.tsx";
import { Checkbox, Select, Toggles } from "../../form/choices.tsx";
import { derivedField } from "../../form/derived.ts";
import type { Field } from "../../form/field.ts";
import { NumberInput, TextInput } from "../../form/inputs.tsx";
import type { Outcome } from "../../ui/attempt.ts";
import { Line } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";

interface Props {
  readonly line: ReadLine;
  readonly reading: Reading;
  readonly corrections: Field<Corrections>;
}

const idsSchema = z.array(z.string());

export function LineEditor({ line, reading, corrections }: Props): VNode {
  const words = useWords();
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.parentElement?.scrollIntoView({ block: "nearest" }), [line.squad]);
  const { made, id } = line;
  const correction = corrections.at(id);
  const part = <Key extends keyof Correction>(key: Key, value: Correction[Key]): Field<Correction[Key]> =>
    derivedField(key, correctionSchema.shape[key].unwrap(), value, (entered) =>
      correction.update((latest) => ({ ...latest, [key]: entered })),
    );
  const choose = (column: string, ids: readonly string[]): Outcome =>
    correction.update((latest) => ({ ...latest, picks: { ...latest?.picks, [column]: ids } }));

  const squads = reading.squads.map((value, index) => ({
    value,
    label: `${index + 1}. ${words.name(reading.army.squads[index]?.name ?? "")}`,
  }));
  const own = `own ${id}`;
  if (!reading.squads.includes(own)) squads.push({ value: own, label: words.text("import.ownSquad") });
  const controls = (several: boolean): VNode[] =>
    line.picks
      .filter(({ takes, offers }) => (takes === "several") === several && offers.length > 0)
      .map((pick) => <Pick key={pick.column} pick={pick} choose={(ids) => choose(pick.column, ids)} />);

  return (
    <section class="sc-box" ref={box} onKeyDown={keepEnter}>
      <Line>
        <Checkbox field={part("isFigure", made !== undefined)} label={words.text("import.isFigure")} />
        {correction.value && (
          <ChangeButton name="uncorrect" change={() => correction.set(undefined)}>
            {words.text("import.uncorrect")}
          </ChangeButton>
        )}
      </Line>
      <div class="sc-corrections">
        {made && (
          <>
            <NumberInput field={part("count", made.count)} label={words.text("sheet.column.count")} />
            <TextInput field={part("name", made.name)} label={words.text("sheet.column.name")} required />
            <Select
              field={part("squad", line.squad)}
              label={words.text("sheet.column.squad")}
              choices={squads}
            />
          </>
        )}
        {controls(false)}
      </div>
      {controls(true)}
    </section>
  );
}

/** Enter ends what is being typed, and must not bring in the whole army. */
function keepEnter(event: TargetedKeyboardEvent<HTMLElement>): void {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (event.target.type === "text") event.target.dispatchEvent(new Event("change"));
}

function Pick({ pick, choose }: { pick: Picked; choose: (ids: readonly string[]) => Outcome }): VNode {
  const words = useWords();
  const { column, offers, chosen, takes, doubt } = pick;
  const label = words.text(column === "profile" ? "sheet.profile" : `sheet.column.${column}`);
  const choices = offers.map(({ id, name }) => ({ value: id, label: words.name(name) }));
  if (takes === "several")
    return (
      <div class="sc-line sc-small" role="group" aria-label={label}>
        <span>{label}</span>
        <Toggles field={derivedField(column, idsSchema, chosen, choose)} choices={choices} />
        {doubt && (
          <ChangeButton name="dropUnknown" value={column} change={() => choose(chosen)}>
            {words.text("import.dropUnknown")}
          </ChangeButton>
        )}
      </div>
    );
  // An unknown value is not yet a choice of none.
  const shown = doubt ? undefined : (chosen[0] ?? null);
  const field = derivedField(column, z.string().nullable(), shown, (id) => choose(id ? [id] : []));
  const none = takes === "oneOrNone" ? [{ value: null, label: words.text("import.none") }] : [];
  return <Select field={field} label={label} choices={[...none, ...choices]} />;
}
