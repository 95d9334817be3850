import type { Data } from "../../plain.ts";
import { renderTemplate } from "../applications/templates.ts";
import { CONFIG, getDocumentClass } from "../game.ts";
import { escapeHTML, getProperty } from "../objects.ts";
import { unmodelled } from "../strict.ts";
import { DiceTerm, NumericTerm, OperatorTerm, RollTerm, type Evaluation, type TermData } from "./terms.ts";

function parseTerm(text: string): RollTerm {
  if (text === "+" || text === "-") return new OperatorTerm({ operator: text });
  const [, body = "", flavor] = /^(.*?)(?:\[(.*)\])?$/.exec(text) ?? [];
  const options = flavor ? { flavor } : {};
  if (/^[\d.]+$/.test(body)) return new NumericTerm({ number: Number(body), options });
  const [, count, sides = "", modifier] =
    /^(\d*)d(\d+|[a-z])(\w*)$/i.exec(body) ?? unmodelled(`the roll term "${text}"`);
  const faces = Number(sides);
  const type = CONFIG.Dice.terms[faces ? "d" : sides.toLowerCase()];
  if (!type) throw new Error(`The die "${sides}" is not registered in CONFIG.Dice.terms.`);
  return new type({
    number: count ? Number(count) : 1,
    ...(faces && { faces }),
    modifiers: modifier ? [modifier] : [],
    options,
  });
}

/** Sums of dice and numbers. */
export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _dice: DiceTerm[] = [];
  _evaluated = false;
  _total?: number;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("The formula of a Roll must be a string.");
    this.data = data;
    this.options = options;
    const filled = formula.replace(/@([\w.]+)/g, (_match, path: string) =>
      String(getProperty(data, path) ?? 0),
    );
    this.terms = (filled.match(/[+-]|[^\s+[-]+(\[.*?\])?/g) ?? []).map(parseTerm);
    this._formula = this.formula;
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }
  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }
  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    // Operators count too, as Foundry's issue 12080 reports.
    const evaluated = terms.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < terms.length)
      throw new Error(
        "You can only call Roll.fromTerms with an array of terms which are either all evaluated, or none evaluated",
      );
    const roll = new this(this.getFormula(terms), {}, options);
    roll.terms = terms;
    if (evaluated > 0) Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() });
    return roll;
  }

  /** A roll is revived by the name of its class, with its formula, data and options as arguments. */
  static fromData(data: Data): Roll {
    if (data.class !== undefined && data.class !== this.name) {
      const type = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
      if (!type) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
      return type.fromData(data);
    }
    const roll = new this(data.formula as string, data.data as Data | undefined, data.options as Data);
    roll.terms = (data.terms as TermData[]).map((term) => RollTerm.fromData(term));
    roll._dice = ((data.dice ?? []) as TermData[]).map((term) => RollTerm.fromData(term) as DiceTerm);
    return Object.assign(roll, { _evaluated: data.evaluated ?? true, _total: data.total });
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }
  get total(): number | undefined {
    return this._total;
  }
  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }
  get dice(): DiceTerm[] {
    return [...this._dice, ...this.terms.filter((term) => term instanceof DiceTerm)];
  }
  resetFormula(): string {
    return (this._formula = this.formula);
  }
  roll(options?: Evaluation): Promise<this> {
    return this.evaluate(options);
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this._evaluate(options);
  }

  async _evaluate(options?: Evaluation): Promise<this> {
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal(): number {
    let [sum, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
      else [sum, sign] = [sum + sign * Number(term.total), 1];
    }
    return sum;
  }

  getTooltip(): Promise<string> {
    const faces = this.dice.flatMap((die) =>
      die.results.map((result) => `<li class="roll">${escapeHTML(die.getResultLabel(result))}</li>`),
    );
    return Promise.resolve(`<ol class="dice-rolls">${faces.join("")}</ol>`);
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: Data = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, tooltip: "", total: "?" };
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      tooltip: await this.getTooltip(),
      total: this.total,
    };
  }

  async render({
    template = (this.constructor as typeof Roll).CHAT_TEMPLATE,
    ...options
  }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(template as string, await this._prepareChatRenderContext(options));
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const type = getDocumentClass("ChatMessage");
    const message = { content: String(this.total), ...data, rolls: [this] };
    return create ? type.create(message, options) : new type(message).toObject();
  }

  toJSON(): Data {
    return {
      class: this.constructor.name,
      options: this.options,
      dice: this._dice,
      formula: this._formula,
      terms: this.terms,
      total: this._total,
      evaluated: this._evaluated,
    };
  }
}
