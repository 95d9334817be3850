/** Forms over plain data, made of controls that each name a path in it. They can stand in a sentence. */
import { deepEqual } from "fast-equals";
import type { Range } from "../../formats/decimal.ts";
import { isList, valueAt, withValue } from "../../formats/house-rules/path.ts";
import { isRecord } from "../../formats/record.ts";
import type { Session } from "../session/session.ts";
import type { Words } from "../language/words.ts";
import { numberIn } from "./form.ts";
import type { Reaction } from "./live.ts";
import type { OptionView } from "./options.ts";
import { render } from "./templates.ts";

/** A part of `templates/fields.hbs`. */
export type Part = object | string | false | undefined | readonly Part[];

export interface Pickable {
  readonly value: unknown;
  readonly label: string;
}

/** The last step of a path that adds to a list. */
const END = "+";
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
    // A tablet's keys for digits have no letters for a unit.
    const keys = range.isLength ? "text" : "decimal";
    return this.control(field, label, { typed: { text, blank, keys, range: JSON.stringify(range) } });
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

  /** A choice among ids, each with the key of its label. */
  among(field: string, label: string, ids: readonly string[], keyOf: (id: string) => string): object {
    return this.choice(
      field,
      label,
      ids.map((value) => ({ value, label: this.words.text(keyOf(value)) })),
    );
  }

  /** A text that is taken out of the data when it is emptied. */
  optionalText(field: string, label: string): object {
    const value = this.valueOf(field);
    return this.control(field, label, {
      typed: { text: typeof value === "string" ? value : "", blank: label, optional: true },
    });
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
    return {
      button: {
        label,
        action: this.reaction,
        path: this.pathTo(`${field}.${END}`),
        json: JSON.stringify(item),
      },
    };
  }

  /** A list of things to add, which does so when one is picked. */
  picker(field: string, label: string, choices: readonly Pickable[]): object {
    const options = [
      { id: "", label, chosen: true },
      ...choices.map(({ value, label }) => ({ id: JSON.stringify(value), label })),
    ];
    return this.control(`${field}.${END}`, label, { options });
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

/** A sentence as it reads with the present values of its controls. */
export function readOut(...parts: Part[]): string {
  const shown = flattened(parts) as {
    text?: string;
    control?: { typed?: { text: string }; options?: OptionView[] };
  }[];
  const pieces = shown.map(
    ({ text, control }) =>
      text ?? control?.typed?.text ?? control?.options?.find(({ chosen }) => chosen)?.label ?? "",
  );
  return pieces.join(" ").replace(/ ([,.:%])/g, "$1");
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
export function entered(session: Session, control: HTMLElement): (<T>(data: T) => T) | undefined {
  const { path = "", json, range, removes, optional } = control.dataset;
  const [steps, field] = [stepsOf(path), control as HTMLInputElement];
  const set =
    (value: unknown) =>
    <T>(data: T): T => {
      if (steps.at(-1) !== END) return withValue(data, steps, value) as T;
      const list = valueAt(data, steps.slice(0, -1));
      return withValue(data, steps.slice(0, -1), [...(isList(list) ? list : []), value]) as T;
    };
  if (removes !== undefined) {
    const list = steps.slice(0, -1);
    return <T>(data: T): T =>
      withValue(data, list, (valueAt(data, list) as unknown[]).toSpliced(Number(steps.at(-1)), 1)) as T;
  }
  // A button that sets nothing takes the field out.
  if (json !== undefined) return set(JSON.parse(json) ?? undefined);
  if (control.tagName === "SELECT") {
    const picked = field.value;
    if (steps.at(-1) === END) field.value = "";
    return picked === "" ? undefined : set(JSON.parse(picked));
  }
  if (field.type === "checkbox") return set(field.checked);
  if (range === undefined) return set(optional === undefined ? field.value : field.value.trim() || undefined);
  const number =
    field.value.trim() === "" && field.placeholder
      ? null
      : numberIn(session, field, JSON.parse(range) as Range);
  return number === undefined ? undefined : set(number);
}

/** The reaction of controls whose data is the battle in view. */
export function editingBattle(session: Session): Reaction {
  return (_, control) => {
    const change = entered(session, control);
    return change && session.sender.edit(change);
  };
}
