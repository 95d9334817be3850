/** Kinds of figure and whole armies, as text and pictures. */
import { figuresIn } from "../../formats/armies/army.ts";
import { valueAt } from "../../formats/house-rules/path.ts";
import type { Troop } from "../../rules/battle/figure.ts";
import type { ArmySquad } from "../../rules/commands/muster.ts";
import { costOfSquads } from "../../rules/ruleset/costs.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { FigurePainter } from "../art/figure.ts";
import { svgDataUrl } from "../art/portrait.ts";
import type { Choice } from "../form/choices.tsx";
import { type Shape, shapeOf } from "../form/schema.ts";
import type { Rulebook } from "./rulebook.ts";

/** The colour of a figure that has no side yet. */
const NO_SIDE = "#b03030";

export function pictureOf(
  painter: FigurePainter,
  { art, mount }: Pick<Troop, "art" | "mount">,
  colour = NO_SIDE,
): string {
  return svgDataUrl(mount ? painter.paintRider(art, mount.art, colour) : painter.paintFigure(art, colour));
}

/** The parts of a ruleset's profile, in the order of its schema. */
export function profileShapes({ schemas }: Ruleset): [key: string, shape: Shape][] {
  const shape = shapeOf(schemas.profile);
  return Object.entries(shape.kind === "group" ? shape.fields : {}).map(([key, part]) => [
    key,
    shapeOf(part),
  ]);
}

/** The entries of the rule tables that a part of a profile may name, such as weapons. */
export function kitOf(book: Rulebook, key: string): Choice<string>[] {
  const hint = book.hint(["troops", key]);
  const entries = hint && "among" in hint ? Object.entries(hint.among) : [];
  return entries.map(([value, { name }]) => ({ value, label: book.words.name(name) }));
}

/** The key in `lang/` of one value of a part of a profile. */
export function choiceKey(ruleset: Ruleset, key: string, value: string): string {
  return `actor.FIELDS.profile.${ruleset.id}.${key}.choices.${value}`;
}

/** Its numbers and its kit, for a roster. */
export function describeTroop({ kind, profile, mount, crew = [] }: Troop, book: Rulebook): string {
  const { words, ruleset } = book;
  const facts = profileShapes(ruleset).flatMap(([key, shape]) => {
    const [value, label] = [valueAt(profile, [key]), book.word(["troops"], key)];
    if (shape.kind === "number") return value ? `${label} ${words.number(Number(value))}` : [];
    // A class of troops says nothing of an animal.
    if (shape.kind === "choice")
      return kind === "mount" || kind === "elephant"
        ? []
        : words.text(choiceKey(ruleset, key, String(value)));
    if (shape.kind === "flag") return value ? label : [];
    const kit = kitOf(book, key);
    // Kit of house rules that this host lacks has only its id.
    return [value]
      .flat()
      .flatMap((id) => (typeof id === "string" ? (kit.find((each) => each.value === id)?.label ?? id) : []));
  });
  return [...facts, ...[...(mount ? [mount] : []), ...crew].map(({ name }) => words.name(name))].join(" · ");
}

/** An army's points and number of figures. */
export function describeSize(
  squads: readonly ArmySquad[],
  { words, ruleset, tables }: Pick<Rulebook, "words" | "ruleset" | "tables">,
): string {
  return words.text("armies.total", {
    points: costOfSquads(ruleset, squads, tables),
    figures: figuresIn(squads),
  });
}
