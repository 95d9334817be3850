import { AVERAGE_DIE } from "../../rules/dice/die.ts";

import DiceTerm = foundry.dice.terms.DiceTerm;

/** `1da`. A result is the side that came up, 1 to 6, and counts as the number painted on that side. */
export class AverageDie extends foundry.dice.terms.Die {
  static override DENOMINATION = "a";

  constructor(data: Partial<DiceTerm.TermData> = {}) {
    super({ ...data, faces: AVERAGE_DIE.faces.length });
  }

  /** Or a table that rolls its D6 by hand would be asked for this die as one. */
  override get denomination(): string {
    return AverageDie.DENOMINATION;
  }

  override async roll(options?: Partial<DiceTerm.EvaluationOptions>): Promise<DiceTerm.Result> {
    const thrown = await super.roll(options);
    return Object.assign(thrown, { count: AVERAGE_DIE.faces[thrown.result - 1] });
  }

  override getResultLabel({ result }: DiceTerm.Result): string {
    return String(AVERAGE_DIE.faces[result - 1]);
  }
}
