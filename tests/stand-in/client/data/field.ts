import { deepClone, type Data } from "../../plain.ts";
import { formGroup, formInput } from "../applications/inputs.ts";
import type { DataModel } from "./model.ts";

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices?: unknown;
  declare validationError?: string;
  declare name?: string;
  declare parent?: DataField;
  readonly options: Data;

  constructor(options: Data = {}) {
    this.options = options;
    const settings = Object.entries({ ...(this.constructor as typeof DataField)._defaults, ...options });
    Object.assign(this, Object.fromEntries(settings.filter(([key]) => key !== "validate")));
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (data?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  clean(value: unknown, options: { source?: Data } = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === undefined || value === null) return this.getInitialValue(options.source);
    const cast = this._cast(value);
    return cast === null ? null : this._cleanType(cast, options);
  }

  /** Gives the failure, if there is one. */
  validate(value: unknown, options: { source?: Data } = {}): Error | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      const custom = this.options.validate as ((value: unknown, options: Data) => unknown) | undefined;
      if (this._validateType(value, options) === false || custom?.(value, options) === false) {
        throw new Error(this.validationError ?? "is not a valid value");
      }
      return undefined;
    } catch (error) {
      return error as Error;
    }
  }

  initialize(value: unknown, _model?: DataModel): unknown {
    return value;
  }
  toInput(config: Data = {}): HTMLElement {
    return formInput(this, config);
  }
  toFormGroup(group: Data = {}, input: Data = {}): HTMLElement {
    return formGroup(this, group, this.toInput(input));
  }

  _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }
  _cast(value: unknown): unknown {
    return value;
  }
  _cleanType(value: unknown, _options: { source?: Data }): unknown {
    return value;
  }
  _validateType(_value: unknown, _options: { source?: Data }): boolean | undefined {
    return undefined;
  }

  _checkChoice(value: unknown): void {
    const choices: unknown =
      typeof this.choices === "function" ? (this.choices as () => unknown)() : this.choices;
    if (!choices) return;
    const valid = Array.isArray(choices) ? choices.includes(value) : String(value) in (choices as Data);
    if (!valid) throw new Error(`${String(value)} is not a valid choice`);
  }
}
