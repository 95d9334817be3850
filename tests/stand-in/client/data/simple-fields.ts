import type { Data } from "../../plain.ts";
import { DataField } from "./field.ts";

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }
  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

/** Cleaning rounds and clamps without complaint, so a fraction in an integer field is lost. */
export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer?: boolean;
  declare positive?: boolean;

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: number): number {
    const step = this.step ?? (this.integer ? 1 : 0);
    const rounded = step ? Number((Math.round(value / step) * step).toFixed(8)) : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: number): undefined {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    this._checkChoice(value);
  }
}

export class AngleField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, initial: 0 };
  }
  override _cleanType(value: number): number {
    return ((value % 360) + 360) % 360;
  }
}

export class AlphaField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, initial: 1, min: 0, max: 1 };
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }
  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true };
  }

  override clean(value: unknown, options?: { source?: Data }): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank && this.nullable ? null : text, options);
  }

  override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }
  override _cast(value: unknown): unknown {
    return String(value);
  }

  override _validateType(value: string): undefined {
    if (value !== "") this._checkChoice(value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  override _validateType(value: string): undefined {
    JSON.parse(value);
  }
  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}

/** A string of a fixed form, or null. */
abstract class PatternField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
  protected abstract get form(): [RegExp, string];

  override _validateType(value: string): undefined {
    const [pattern, complaint] = this.form;
    if (!(value === "" && this.blank) && !pattern.test(value)) throw new Error(complaint);
  }
}

export class Color extends Number {
  static from(value: string | number): Color {
    return new Color(typeof value === "string" ? parseInt(value.replace("#", ""), 16) : value);
  }
  get css(): string {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }
  override toString(): string {
    return this.css;
  }
  toJSON(): string {
    return this.css;
  }
}

export class ColorField extends PatternField {
  protected get form(): [RegExp, string] {
    return [/^#[0-9a-f]{6}$/i, "is not a valid hexadecimal color string"];
  }
  override _cast(value: unknown): string {
    return String(typeof value === "number" ? Color.from(value) : value);
  }
  override initialize(value: unknown): unknown {
    return typeof value === "string" ? Color.from(value) : value;
  }
}

export class FilePathField extends PatternField {
  declare base64?: boolean;

  constructor(options: Data = {}) {
    super(options);
    if (!Array.isArray(options.categories))
      throw new Error("The categories of a FilePathField must be given.");
  }

  protected get form(): [RegExp, string] {
    const file = String.raw`^(?!data:).*\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp|webm|mp4|ogg|mp3|wav)(\?.*)?$`;
    return [new RegExp(this.base64 ? `^data:|${file}` : file, "i"), "does not have a valid file extension"];
  }
}

export class DocumentIdField extends PatternField {
  protected get form(): [RegExp, string] {
    return [/^[a-zA-Z0-9]{16}$/, "must be a valid 16-character alphanumeric ID"];
  }
  override _cast(value: unknown): string {
    return String(typeof value === "object" ? (value as Data)._id : value);
  }
}

export class DocumentUUIDField extends PatternField {
  protected get form(): [RegExp, string] {
    return [/^(Compendium\.[\w-]+\.[\w-]+\.)?([A-Z]\w+\.[a-zA-Z0-9]{16}\.?)+$/, "must be a valid UUID"];
  }
}
