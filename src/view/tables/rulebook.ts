import { deepEqual } from "fast-equals";
import type { z } from "zod";
import { isRow, type Path, valueAt } from "../../formats/house-rules/path.ts";
import type { InvalidValue } from "../../formats/house-rules/validate.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { Hint } from "../../rules/ruleset/handbook.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import {
  isSourcedValue,
  type Origin,
  type SourcedTables,
  type SourcedValue,
} from "../../rules/ruleset/origins.ts";
import { discriminatorOf, schemaAt, type Shape, shapeOf } from "../form/schema.ts";
import type { Words } from "../language/words.ts";

/** Where a value comes from. `own` is a house rule. */
export type Standing = Origin | "own";

/** One set of tables, with what a reader needs to know of each value: its shape, its label and its origin. */
export class Rulebook {
  readonly #hints: Readonly<Record<string, Hint>>;

  constructor(
    readonly words: Words,
    readonly ruleset: Ruleset,
    readonly tables: object,
    figureArts: readonly string[],
  ) {
    const arts = Object.fromEntries(figureArts.map((art) => [art, { name: `@tables.art.${art}` }]));
    this.#hints = { "troops.art": { among: arts }, ...ruleset.handbook?.hints(tables) };
  }

  value(path: Path): unknown {
    return valueAt(this.tables, path);
  }

  /** The value in the default tables. */
  usual(path: Path): unknown {
    return valueAt(this.ruleset.tables, path);
  }

  schema(path: Path): z.ZodType | undefined {
    const [within, key] = [path.slice(0, -1), path.at(-1)];
    if (key === undefined) return this.ruleset.schemas.tables;
    const outer = this.schema(within);
    if (!outer) return undefined;
    const discriminator = discriminatorOf(outer);
    return discriminator?.key === key ? discriminator.schema : schemaAt(outer, this.value(within), key);
  }

  /** Throws if the tables have no such value. */
  shape(path: Path): Shape {
    const schema = this.schema(path);
    if (!schema) throw new RangeError(`The ${this.ruleset.id} tables have no "${path.join(".")}".`);
    return shapeOf(schema, this.value(path));
  }

  /** The paths of the fields, entries or rows directly inside a value. */
  parts(path: Path): Path[] {
    const shape = this.shape(path);
    const isCollection = shape.kind === "list" || shape.kind === "entries";
    const inside = shape.kind === "group" ? shape.fields : isCollection ? this.value(path) : undefined;
    // A map's schema also has the tables of its squads, which are another ruleset's.
    return Object.keys(path.length === 0 ? this.ruleset.tables : (inside ?? {})).map((key) => [...path, key]);
  }

  hint(path: Path): Hint | undefined {
    return this.#hints[[path[0], path.findLast((key) => !isRow(key))].join(".")];
  }

  isOwn(path: Path): boolean {
    return !deepEqual(this.value(path), this.usual(path));
  }

  standing(path: Path): Standing {
    if (this.isOwn(path)) return "own";
    let node: SourcedTables | SourcedValue | undefined = this.ruleset.sourced;
    for (const key of path) if (node && !isSourcedValue(node)) node = node[key];
    return node && isSourcedValue(node) ? node.origin : "default";
  }

  /** The label of the last step of a path. */
  label(path: Path): string {
    const [key = "", within] = [path.at(-1), path.slice(0, -1)];
    const name = this.value([...path, "name"]) ?? this.usual([...path, "name"]);
    if (typeof name === "string") return this.words.name(name);
    if (!isRow(key)) return this.word(within, key);
    const hint = this.hint(path);
    const column = hint && "columns" in hint ? hint.columns[Number(key)] : undefined;
    return column ? this.words.say(column) : this.words.text("houseRules.row", { number: Number(key) + 1 });
  }

  /** The word for a field or a choice: `tables.<ruleset>.<parent>.<key>` for its nearest parent that has one. */
  word(within: Path, key: string): string {
    const own = [...within.toReversed(), "title"].map(
      (parent) => `tables.${this.ruleset.id}.${parent}.${key}`,
    );
    const shared = ["tables.shared", "gait", "modifier", "die"].map((group) => `${group}.${key}`);
    const keys = within.length === 0 ? own : [...own.slice(0, -1), ...shared, `action.${key}.name`];
    return this.words.text(keys.find((each) => this.words.has(each)) ?? own[0] ?? key);
  }

  /** The labels of all the steps of a path, to name a value in a message. */
  trail(path: Path): string {
    return path.map((_, step) => this.label(path.slice(0, step + 1))).join(" › ");
  }

  explain({ path, why }: InvalidValue): Phrase {
    const { other, id } = why.values ?? {};
    const hint = this.hint(path);
    const entry =
      typeof id === "string" && hint && "among" in hint ? valueAt(hint.among, [id, "name"]) : undefined;
    const values = {
      ...why.values,
      ...(typeof other === "string" && { other: this.label(other.split(".")) }),
      ...(typeof entry === "string" && { id: entry }),
    };
    return phrase("houseRules.refused", { field: this.trail(path), why: { ...why, values } });
  }
}
