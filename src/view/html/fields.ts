/** Forms over plain data, made of controls that each name a path in it. They can stand in a sentence. */
import { deepEqual } from "fast-equals";
import type { Range } from "../../formats/decimal.ts";
import { isList, valueAt, withValue } from "../../formats/house-rules/path.ts";
import { isRecord } from "../../formats/record.ts";
import type { Hand } from "../hand/hand.ts";
import type { Words } from "../language/words.ts";
import { numberIn } from "./form.ts";
import type { Reaction } from "./live.ts";
import { render } from "./templates.ts";

/** A part of `templates/fields.hbs`. */
export type Part = object | string | false | undefined | readonly Part[];

export interface Pickable {
  readonly value: unknown;
  readonly label: string;
}

const BLANK = "\u0000";

export class Fields {
  /** `reaction` names what takes the changes, which gives them to {@link entered}. */
  constructor(
    readonly words: Words,
    private readonly reaction: string,
    private readonly data: unknown,
    private readonly within: readonly (string | number)[] = [],
  ) {}

  /** The fields of one value inside this one. */
  of(...path: (string | number)[]): Fields {
    return new Fields(this.words, this.reaction, this.data, [...this.within, ...path]);
  }

  /** `blank` is what an empty field means and is called, if it may be empty. */
  number(field: string, label: string, range: Range, blank?: string): object {
    const value = this.valueOf(field);
    const text = typeof value === "number" ? this.words.number(value) : "";
    return this.control(field, label, { typed: { text, blank, range: JSON.stringify(range) } });
  }

  text(field: string, label: string, lines = 1): object {
    const value = this.valueOf(field);
    const text = typeof value === "string" ? this.words.name(value) : "";
    return this.control(
      field,
      label,
      lines > 1 ? { long: { text, lines } } : { typed: { text, blank: label } },
    );
  }

  check(field: string, label: string): object {
    return this.control(field, label, { check: { on: this.valueOf(field) === true } });
  }

  /** With no `field`, a choice replaces this whole value, and the chosen one is that of the same `kind`. */
  choice(field: string, label: string, choices: readonly Pickable[]): object {
    const now = this.valueOf(field) ?? null;
    const isChosen = (value: unknown): boolean =>
      isRecord(value) && "kind" in value ? value.kind === valueAt(now, ["kind"]) : deepEqual(value, now);
    const options = choices.map(({ value, label }) => ({
      id: JSON.stringify(value),
      label,
      chosen: isChosen(value),
    }));
    return this.control(field, label, {
      options: options.some(({ chosen }) => chosen)
        ? options
        : [{ id: JSON.stringify(now), label: "—", chosen: true }, ...options],
    });
  }

  /** A choice among ids, each labelled `<group>.<id>`. */
  among(field: string, label: string, group: string, ids: readonly string[]): object {
    return this.choice(
      field,
      label,
      ids.map((value) => ({ value, label: this.words.text(`${group}.${value}`) })),
    );
  }

  /** A button that sets a field. */
  setter(field: string, label: string, value: unknown, pressed?: boolean): object {
    return {
      button: {
        label,
        action: this.reaction,
        path: this.pathTo(field),
        json: JSON.stringify(value),
        pressed: pressed?.toString(),
      },
    };
  }

  /** A button that adds an item to a list. */
  adder(field: string, label: string, item: unknown): object {
    return this.setter(`${field}.${String(this.listAt(field).length)}`, label, item);
  }

  /** A list of things to add, which does so when one is picked. */
  picker(field: string, label: string, choices: readonly Pickable[]): object {
    const options = [
      { id: "", label, chosen: true },
      ...choices.map(({ value, label }) => ({ id: JSON.stringify(value), label })),
    ];
    return this.control(`${field}.${String(this.listAt(field).length)}`, label, { options });
  }

  /** A button that takes this item out of its list. */
  remover(name: string): object {
    return {
      remover: {
        label: this.words.text("setUp.removeOne", { name }),
        action: this.reaction,
        path: this.pathTo(""),
      },
    };
  }

  /** The phrase `key`, with controls in its blanks. */
  sentence(key: string, controls: Readonly<Record<string, Part>>): Part[] {
    const blanks = Object.fromEntries(Object.keys(controls).map((name) => [name, BLANK + name + BLANK]));
    return this.words
      .text(key, blanks)
      .split(BLANK)
      .map((piece, index) => (index % 2 === 1 ? controls[piece] : piece.trim()));
  }

  private control(field: string, label: string, kind: object): object {
    return { control: { label, reaction: this.reaction, path: this.pathTo(field), ...kind } };
  }

  private listAt(field: string): readonly unknown[] {
    const list = this.valueOf(field);
    return isList(list) ? list : [];
  }

  private pathTo(field: string): string {
    return [...this.within, ...(field === "" ? [] : [field])].join(".");
  }

  private valueOf(field: string): unknown {
    return valueAt(this.data, stepsOf(this.pathTo(field)));
  }
}

function stepsOf(path: string): string[] {
  return path === "" ? [] : path.split(".");
}

function flattened(parts: readonly Part[]): object[] {
  return parts.flatMap((part) =>
    isList(part) ? flattened(part as Part[]) : !part ? [] : typeof part === "string" ? { text: part } : part,
  );
}

/** Parts that run on in a line. Their labels are only read out. */
export function inLine(...parts: Part[]): object {
  return { line: flattened(parts) };
}

/** Controls in columns, each under its label. */
export function labelled(...parts: Part[]): object {
  return { labelled: flattened(parts) };
}

export function boxed(title: string, ...parts: Part[]): object {
  return { box: { title, parts: flattened(parts) } };
}

/** A box that opens. Its `id` must be the only such in the page. */
export function foldedBox(id: string, title: string, open: boolean, ...parts: Part[]): object {
  return { fold: { id, title, open, parts: flattened(parts) } };
}

/** A button for any reaction of its screen. */
export function button(
  action: string,
  label: string,
  details: { id?: string; pressed?: boolean; main?: boolean; picture?: string } = {},
): object {
  return { button: { action, label, ...details, pressed: details.pressed?.toString() } };
}

export function renderFields(words: Words, ...parts: Part[]): string {
  return render(words, "fields", { parts: flattened(parts) });
}

/** What a control that has been used does to its data. Nothing, if what was typed is no number in its range. */
export function entered(hand: Hand, control: HTMLElement): (<T>(data: T) => T) | undefined {
  const { path = "", json, range, removes } = control.dataset;
  const [steps, field] = [stepsOf(path), control as HTMLInputElement];
  const set =
    (value: unknown) =>
    <T>(data: T): T =>
      withValue(data, steps, value) as T;
  if (removes !== undefined) {
    const list = steps.slice(0, -1);
    return <T>(data: T): T =>
      withValue(data, list, (valueAt(data, list) as unknown[]).toSpliced(Number(steps.at(-1)), 1)) as T;
  }
  if (json !== undefined) return set(JSON.parse(json));
  if (control.tagName === "SELECT") return field.value === "" ? undefined : set(JSON.parse(field.value));
  if (field.type === "checkbox") return set(field.checked);
  if (range === undefined) return set(field.value);
  const number =
    field.value.trim() === "" && field.placeholder ? null : numberIn(hand, field, JSON.parse(range) as Range);
  return number === undefined ? undefined : set(number);
}

/** The reaction of controls whose data is the battle in view. */
export function editingBattle(hand: Hand): Reaction {
  return (_, control) => {
    const change = entered(hand, control);
    return change && hand.edit(change);
  };
}
