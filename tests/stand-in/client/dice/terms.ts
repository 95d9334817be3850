import { seededChance } from "../../chance.ts";
import type { Data } from "../../plain.ts";
import { CONFIG } from "../game.ts";
import { session } from "../session.ts";
import { unmodelled } from "../strict.ts";

export interface TermData {
  number?: number;
  faces?: number;
  operator?: string;
  modifiers?: string[];
  results?: Result[];
  options?: Data;
  evaluated?: boolean;
  class?: string;
}

interface Result {
  result: number;
  /** What the result counts as, if not itself. */
  count?: number;
  active?: boolean;
  discarded?: boolean;
}

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
}

/** Numbers that a test has chosen, used before the seeded stream. */
export const loaded: number[] = [];
// A reloaded tab must not repeat its dice, or a die rolled twice would go unnoticed.
const loads = Number(sessionStorage.getItem("loads")) + 1;
sessionStorage.setItem("loads", String(loads));
const chance = seededChance(session.seed * 1_000_000 + session.tab * 1000 + loads);
export const randomUniform = (): number => loaded.shift() ?? chance();

export class RollTerm {
  options: Data;
  _evaluated: boolean;

  constructor({ options = {}, evaluated = false }: TermData = {}) {
    this.options = options;
    this._evaluated = evaluated;
  }

  static fromData(data: TermData): RollTerm {
    const types = [
      ...Object.values(CONFIG.Dice.termTypes),
      ...Object.values(CONFIG.Dice.terms),
    ] as (typeof RollTerm)[];
    return new (
      types.find(({ name }) => name === data.class) ??
      unmodelled(`the unregistered term ${String(data.class)}`)
    )(data);
  }

  get expression(): string {
    return "";
  }
  get total(): number | string | undefined {
    return undefined;
  }
  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }
  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  evaluate(_options?: Evaluation): this | Promise<this> {
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: TermData = {}) {
    super(data);
    this.number = Number(data.number);
  }
  override get expression(): string {
    return String(this.number);
  }
  override get total(): number {
    return this.number;
  }
  override toJSON(): Data {
    return { ...super.toJSON(), number: this.number };
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: TermData = {}) {
    super(data);
    this.operator = data.operator ?? "+";
  }
  override get expression(): string {
    return ` ${this.operator} `;
  }
  override get total(): string {
    return this.expression;
  }
  override toJSON(): Data {
    return { ...super.toJSON(), operator: this.operator };
  }
}

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...rest }: TermData = {}) {
    super({ evaluated: results.length > 0, ...rest });
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = [...results];
  }

  get denomination(): string {
    return (this.constructor as typeof DiceTerm).DENOMINATION;
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
  }
  override get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override get expression(): string {
    const { DENOMINATION } = this.constructor as typeof DiceTerm;
    return `${String(this.number)}d${DENOMINATION === "d" ? String(this.faces) : DENOMINATION}${this.modifiers.join("")}`;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }
  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }
  getResultLabel({ result }: Result): string {
    return String(result);
  }

  roll({ minimize, maximize }: Evaluation = {}): Promise<Result> {
    const extreme = minimize ? 1 : this.faces;
    const result = { result: minimize || maximize ? extreme : this.randomFace(), active: true };
    this.results.push(result);
    return Promise.resolve(result);
  }

  override async evaluate(options?: Evaluation): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    while (this.results.length < this.number) await this.roll(options);
    for (const modifier of this.modifiers) {
      const [, end, count] = /^k([hl]?)(\d*)$/.exec(modifier) ?? unmodelled(`the dice modifier ${modifier}`);
      const ranked = this.results.toSorted((a, b) =>
        end === "l" ? a.result - b.result : b.result - a.result,
      );
      for (const result of ranked.slice(Number(count) || 1))
        Object.assign(result, { active: false, discarded: true });
    }
    this._evaluated = true;
    return this;
  }

  override toJSON(): Data {
    return {
      ...super.toJSON(),
      number: this.number,
      faces: this.faces,
      modifiers: this.modifiers,
      results: this.results,
    };
  }
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";

  override get denomination(): string {
    return `d${String(this.faces)}`;
  }
}
