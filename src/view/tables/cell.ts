/** One value of the tables, in words. */
import { isList, type Path } from "../../formats/house-rules/path.ts";
import { type SpecialRule, specialRulesSchema } from "../../rules/special/special-rule.ts";
import { type Shape, shapeOf } from "../form/schema.ts";
import type { Words } from "../language/words.ts";
import type { Rulebook, Standing } from "./rulebook.ts";

export interface StandingView {
  readonly id: Standing;
  readonly mark: string;
  readonly name: string;
  readonly meaning: string;
}

export interface CellView {
  readonly path: Path;
  readonly label: string;
  readonly text: string;
  readonly standing: StandingView | undefined;
}

export function presentStanding(words: Words, id: Standing): StandingView {
  const say = (part: string): string => words.text(`standing.${id}.${part}`);
  return { id, mark: say("mark"), name: say("name"), meaning: say("meaning") };
}

export function presentCell(book: Rulebook, path: Path): CellView {
  const [value, standing] = [book.value(path), book.standing(path)];
  return {
    path,
    label: book.trail(path),
    text: textOf(book, path, value),
    standing: value === undefined && standing !== "own" ? undefined : presentStanding(book.words, standing),
  };
}

/** Whether a cell holds the special rules of an entry, such as a weapon. */
export function holdsRules(path: Path): boolean {
  return path.length === 3 && path[2] === "rules";
}

export function rulesAt(book: Rulebook, path: Path): readonly SpecialRule[] {
  return rulesIn(book.value(path));
}

function rulesIn(value: unknown = []): readonly SpecialRule[] {
  return specialRulesSchema.parse(value);
}

/** The shape of a cell's value or, if that is a list, of its items. */
export function itemShape(book: Rulebook, path: Path): Shape {
  const shape = book.shape(path);
  return shape.kind === "list" ? shapeOf(shape.of) : shape;
}

/** A number that may be as far below zero as above it is a modifier, and is written with its sign. */
export function isModifier(shape: Shape): boolean {
  return shape.kind === "number" && shape.least === -shape.most && shape.most < Infinity;
}

export function textOf(book: Rulebook, path: Path, value: unknown): string {
  const { words } = book;
  if (holdsRules(path) && isList(value) && value.length > 0)
    return rulesIn(value)
      .map(({ name }) => words.name(name))
      .join(", ");
  if (typeof value === "boolean") return book.word(path, value ? "yes" : "no");
  if (typeof value === "string") return choicesAt(book, path)?.get(value) ?? words.name(value);
  if (typeof value === "number") {
    if (isModifier(itemShape(book, path))) return words.signed(value);
    return value
      .toLocaleString(words.language, { maximumFractionDigits: 6, useGrouping: false })
      .replace("-", "−");
  }
  if (!isList(value) || value.length === 0) return book.word(path, "none");
  return value.map((each) => textOf(book, path, each)).join(typeof value[0] === "number" ? " / " : ", ");
}

/** Returns the ids that may be chosen in a cell, each with its label, or nothing for a value that is typed. */
export function choicesAt(book: Rulebook, path: Path): Map<string, string> | undefined {
  const shape = itemShape(book, path);
  if (shape.kind === "choice") return new Map(shape.choices.map((id) => [id, book.word(path, id)]));
  const hint = book.hint(path);
  if (!hint || !("among" in hint)) return undefined;
  return new Map(Object.entries(hint.among).map(([id, { name }]) => [id, book.words.name(name)]));
}
