/** The form of a kind of figure. Its controls are those of its ruleset's own schema. */
import { deepEqual } from "fast-equals";
import type { VNode } from "preact";
import type { Troop } from "../../rules/battle/figure.ts";
import { suggestedCost } from "../../rules/ruleset/costs.ts";
import { choiceKey, kitOf, profileShapes } from "../tables/troops.ts";
import { Checkbox, type Choice, EnumSelect, Select, Toggles } from "../form/choices.tsx";
import type { Field } from "../form/field.ts";
import { NumberInput, TextInput } from "../form/inputs.tsx";
import type { Shape } from "../form/schema.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { Aside, Columns, Line } from "../ui/layout.tsx";
import { SpecialRules } from "./special-rules.tsx";

const ROLES = ["figure", "leader"] as const;

interface Props {
  readonly field: Field<Troop>;
  readonly book: Rulebook;
}

export function TroopEditor({ field, book }: Props): VNode {
  const { words, ruleset, tables } = book;
  const suggested = suggestedCost(ruleset, field.value, tables);
  const isPerson = ROLES.some((role) => role === field.value.kind);
  const parts = profileShapes(ruleset).filter(
    ([key]) => !isPerson || !ruleset.handbook?.notForPeople?.includes(key),
  );
  const controls = (...kinds: Shape["kind"][]): VNode[] =>
    parts
      .filter(([, shape]) => kinds.includes(shape.kind))
      .map(([key, shape]) => <ProfilePart key={key} field={field} book={book} part={key} shape={shape} />);
  return (
    <>
      <Columns>
        <TextInput field={field.at("name")} label={words.text("setUp.name")} required />
        {isPerson && (
          <Select
            field={field.at("kind")}
            label={words.text("sheet.column.role")}
            choices={ROLES.map((value) => ({ value, label: words.text(`sheet.role.${value}`) }))}
          />
        )}
        <NumberInput
          field={field.at("points")}
          label={words.text("sheet.column.points")}
          placeholder={words.number(suggested)}
        />
        <NumberInput field={field.at("base")} label={words.text("sheet.column.base")} />
        {controls("number", "choice", "text")}
        {isPerson && <Mount field={field} book={book} />}
      </Columns>
      <Aside>{words.text("armies.suggested", { points: suggested })}</Aside>
      {controls("list")}
      <Line>{controls("flag")}</Line>
      <SpecialRules field={field.at("rules")} scope={book} />
    </>
  );
}

function ProfilePart({ field, book, part, shape }: Props & { part: string; shape: Shape }): VNode | null {
  // Only the game knows the type of its profile. Here `shape` tells the type of each part.
  const own = <T,>(): Field<T> => (field.at("profile") as Field<Record<string, T>>).at(part);
  const [label, kit] = [book.word(["troops"], part), kitOf(book, part)];
  if (shape.kind === "number") return <NumberInput field={own<number>()} label={label} />;
  if (shape.kind === "flag") return <Checkbox field={own<boolean>()} label={label} />;
  if (shape.kind === "choice")
    return (
      <EnumSelect field={own<string>()} label={label} keyOf={(id) => choiceKey(book.ruleset, part, id)} />
    );
  if (kit.length === 0) return null;
  if (shape.kind !== "list")
    return (
      <Select field={own<string | null>()} label={label} choices={[{ value: null, label: "—" }, ...kit]} />
    );
  return (
    <div class="sc-line sc-small" role="group" aria-label={label}>
      <span>{label}</span>
      <Toggles field={own<readonly string[]>()} choices={kit} />
    </div>
  );
}

function Mount({ field, book }: Props): VNode {
  const { words, ruleset, tables } = book;
  const [troops, { mount }] = [ruleset.troops(tables), field.value];
  const choices: Choice<Troop | undefined>[] = [
    { value: undefined, label: "—" },
    ...kitOf(book, "mount").map(({ value, label }) => ({ value: troops[value], label })),
  ];
  // An imported list may have a mount that the tables do not.
  if (mount && !choices.some(({ value }) => deepEqual(value, mount)))
    choices.push({ value: mount, label: words.name(mount.name) });
  return <Select field={field.at("mount")} label={book.word(["troops"], "mount")} choices={choices} />;
}
