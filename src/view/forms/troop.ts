/** A kind of figure as a form, and as a line of text. The fields are those of its ruleset's own schema. */
import { deepEqual } from "fast-equals";
import { valueAt } from "../../formats/house-rules/path.ts";
import type { Troop } from "../../rules/battle/figure.ts";
import { suggestedCost } from "../../rules/ruleset/costs.ts";
import type { FigurePainter } from "../art/figure.ts";
import { svgAddress } from "../art/portrait.ts";
import { type Fields, inLine, labelled, type Part, type Pickable } from "../html/fields.ts";
import { type Field, fieldsOf, shapeOf } from "../tables/field.ts";
import type { Rulebook } from "../tables/rulebook.ts";
import { rulesFields } from "./special-rules.ts";

const MOST_LISTED = 20;

export function pictureOf(painter: FigurePainter, { art, mount }: Troop, colour: string): string {
  return svgAddress(mount ? painter.paintRider(art, mount.art, colour) : painter.paintFigure(art, colour));
}

function kitOf(book: Rulebook, field: string): Pickable[] | undefined {
  const hint = book.hint(["troops", field]);
  return hint && "among" in hint
    ? Object.entries(hint.among).map(([value, { name }]) => ({ value, label: book.words.name(name) }))
    : undefined;
}

function shapesOf({ ruleset }: Rulebook): [string, Field][] {
  return Object.entries(fieldsOf(shapeOf(ruleset.schemas.profile), undefined));
}

export function troopFields(fields: Fields, troop: Troop, book: Rulebook): Part {
  const { words, ruleset, tables } = book;
  const [profile, label] = [fields.of("profile"), (field: string): string => book.word(["troops"], field)];
  const none = { value: null, label: "—" };
  const plain = shapesOf(book).map(([field, shape]): Part => {
    const kit = kitOf(book, field);
    if (shape.kind === "number")
      return (
        (field !== "seats" || !["figure", "leader"].includes(troop.kind)) &&
        profile.number(field, label(field), shape)
      );
    if (shape.kind === "choice")
      return profile.among(
        field,
        label(field),
        shape.choices,
        (id) => `actor.FIELDS.profile.${ruleset.id}.${field}.choices.${id}`,
      );
    return kit && shape.kind !== "list" && profile.choice(field, label(field), [none, ...kit]);
  });
  const lists = shapesOf(book).map(([field, shape]): Part => {
    if (shape.kind === "flag") return profile.check(field, label(field));
    const carried = [valueAt(troop.profile, [field])].flat();
    const toggled = (id: unknown): unknown[] =>
      carried.includes(id) ? carried.filter((each) => each !== id) : [...carried, id].slice(0, MOST_LISTED);
    const kit = shape.kind === "list" ? kitOf(book, field) : undefined;
    return (
      kit &&
      inLine(
        label(field),
        kit.map(({ value, label: name }) =>
          profile.setter(field, name, toggled(value), carried.includes(value)),
        ),
      )
    );
  });
  const mounts =
    kitOf(book, "mount")?.map(({ value, label: name }) => ({
      value: ruleset.troops(tables)[String(value)],
      label: name,
    })) ?? [];
  const own =
    troop.mount && !mounts.some(({ value }) => deepEqual(value, troop.mount))
      ? [{ value: troop.mount, label: words.name(troop.mount.name) }]
      : [];
  const isPerson = troop.kind === "figure" || troop.kind === "leader";
  return [
    labelled(
      fields.text("name", words.text("setUp.name")),
      isPerson &&
        fields.among(
          "kind",
          words.text("sheet.column.role"),
          ["figure", "leader"],
          (id) => `sheet.role.${id}`,
        ),
      fields.number(
        "points",
        words.text("sheet.column.points"),
        { least: 0, most: 10_000 },
        words.number(suggestedCost(ruleset, troop, tables)),
      ),
      fields.number("base", words.text("sheet.column.base"), { least: 0.5, most: 50, isLength: true }),
      plain,
    ),
    { aside: words.text("armies.suggested", { points: suggestedCost(ruleset, troop, tables) }) },
    lists,
    isPerson &&
      inLine(
        label("mount"),
        [none, ...mounts, ...own].map(({ value, label: name }) =>
          fields.setter("mount", name, value, deepEqual(value, troop.mount ?? null)),
        ),
      ),
    rulesFields(fields, troop.rules ?? [], ruleset),
  ];
}

/** Its numbers and its kit, for a roster. */
export function describeTroop({ profile, mount, crew = [] }: Troop, book: Rulebook): string {
  const { words, ruleset } = book;
  const facts = shapesOf(book).flatMap(([field, shape]) => {
    const [value, label] = [valueAt(profile, [field]), book.word(["troops"], field)];
    if (shape.kind === "number") return value ? `${label} ${words.number(Number(value))}` : [];
    if (shape.kind === "choice")
      return words.text(`actor.FIELDS.profile.${ruleset.id}.${field}.choices.${String(value)}`);
    if (shape.kind === "flag") return value ? label : [];
    return (kitOf(book, field) ?? [])
      .filter((each) => [value].flat().includes(each.value))
      .map((each) => each.label);
  });
  return [...facts, ...[...(mount ? [mount] : []), ...crew].map(({ name }) => words.name(name))].join(" · ");
}
