/** One value of the tables, as text and as the control that edits it. */
import { isList, type Path } from "../../formats/house-rules/path.ts";
import type { OptionView } from "../html/options.ts";
import type { Words } from "../language/words.ts";
import type { Field } from "./field.ts";
import type { Rulebook, Standing } from "./rulebook.ts";

interface Control {
  readonly typed?: { readonly kind: string; readonly value: string; readonly blank: string };
  readonly flag?: { readonly on: boolean };
  readonly select?: readonly OptionView[];
  readonly ticks?: readonly OptionView[];
  /** A select for each member of a list in order, and an empty one after them. */
  readonly picks?: readonly (readonly OptionView[])[];
}

export interface StandingView {
  readonly id: Standing;
  readonly mark: string;
  readonly name: string;
  readonly meaning: string;
}

export interface CellView extends Control {
  readonly path: string;
  readonly label: string;
  readonly text: string;
  readonly standing: StandingView | undefined;
  /** The default, if this value differs and can go back to it. */
  readonly usual: string | undefined;
}

export function presentStanding(words: Words, id: Standing): StandingView {
  const say = (part: string): string => words.text(`standing.${id}.${part}`);
  return { id, mark: say("mark"), name: say("name"), meaning: say("meaning") };
}

export function presentCell(book: Rulebook, path: Path, field: Field): CellView {
  const value = book.value(path);
  const standing = book.standing(path);
  const hasUsual = standing === "own" && book.usual(path.slice(0, -1)) !== undefined;
  return {
    path: path.join("."),
    label: book.trail(path),
    text: textOf(book, path, field, value),
    standing: value === undefined && standing !== "own" ? undefined : presentStanding(book.words, standing),
    usual: hasUsual ? textOf(book, path, field, book.usual(path)) : undefined,
    ...controlFor(book, path, field, value),
  };
}

export function textOf(book: Rulebook, path: Path, field: Field, value: unknown): string {
  const { words } = book;
  if (typeof value === "boolean") return book.word(path, value ? "yes" : "no");
  if (typeof value === "string") return namesFor(book, path, field)?.get(value) ?? words.name(value);
  if (typeof value === "number") {
    if (field.kind === "number" && field.signed) return words.signed(value);
    return value
      .toLocaleString(words.language, { maximumFractionDigits: 6, useGrouping: false })
      .replace("-", "−");
  }
  if (!isList(value) || value.length === 0 || field.kind !== "list") return book.word(path, "none");
  return value
    .map((each) => textOf(book, path, field.of, each))
    .join(field.of.kind === "number" ? " / " : ", ");
}

/** What may be chosen here, with the name of each. Nothing, for a value that is typed. */
function namesFor(book: Rulebook, path: Path, field: Field): Map<string, string> | undefined {
  if (field.kind === "list") return namesFor(book, path, field.of);
  if (field.kind === "choice") return new Map(field.choices.map((id) => [id, book.word(path, id)]));
  const hint = book.hint(path);
  if (!hint || !("among" in hint)) return undefined;
  return new Map(Object.entries(hint.among).map(([id, { name }]) => [id, book.words.name(name)]));
}

function controlFor(book: Rulebook, path: Path, field: Field, value: unknown): Control {
  if (field.kind === "flag") return { flag: { on: value === true } };
  const none = book.word(path, "none");
  const names = namesFor(book, path, field);
  if (!names) {
    const text = (value ?? null) === null ? "" : textOf(book, path, field, value);
    return { typed: { kind: field.kind, value: text, blank: none } };
  }

  const held = [value ?? []].flat().map(String);
  // A value from a file may be none of those offered, such as the address of a picture.
  const options = (chosen: readonly string[]): OptionView[] =>
    [...new Set([...names.keys(), ...held])].map((id) => ({
      id,
      label: names.get(id) ?? id,
      chosen: chosen.includes(id),
    }));
  const orNone = (chosen: readonly string[]): OptionView[] => [
    { id: "", label: none, chosen: chosen.length === 0 },
    ...options(chosen),
  ];
  if (field.kind !== "list") return { select: field.blank ? orNone(held) : options(held) };
  const hint = book.hint(path);
  if (hint && "among" in hint && hint.inOrder)
    return { picks: [...held.map((id) => orNone([id])), orNone([])] };
  return { ticks: options(held) };
}
