import { signal } from "@preact/signals";
import pLimit from "p-limit";
import { differences, type HouseRules, tablesUnder } from "../../../formats/house-rules/house-rules.ts";
import { valueAt, withValue } from "../../../formats/house-rules/path.ts";
import { judgeTables } from "../../../formats/house-rules/validate.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { Field, Refused } from "../../form/field.ts";
import type { Host } from "../../host.ts";
import { changeRules, houseTables, keepRules, keptRules } from "../../stores/house-rules.ts";
import { Rulebook } from "../../tables/rulebook.ts";
import type { Outcome } from "../../ui/attempt.ts";

interface Step {
  readonly before: HouseRules;
  readonly after: HouseRules;
}

/** Makes one window's changes to the stored house rules, and remembers them for Undo. */
export class HouseRulesEditor {
  readonly #steps = signal<readonly Step[]>([]);
  /** Undo must wait for a change that is still being stored, since that is the one to take back. */
  readonly #inTurn = pLimit(1);

  constructor(private readonly host: Host) {}

  get canUndo(): boolean {
    return this.#steps.value.length > 0;
  }

  book(ruleset: Ruleset, tables = houseTables(this.host, ruleset)): Rulebook {
    return new Rulebook(this.host.words, ruleset, tables, this.host.painter.arts);
  }

  /** A change is applied to what the store holds at that moment, and refused if the tables then contradict each other. */
  tables(ruleset: Ruleset): Field<unknown> {
    return new Field<unknown>(ruleset.schemas.tables, houseTables(this.host, ruleset), (change) =>
      this.#inTurn(async () => {
        let step: Step | undefined;
        await changeRules(this.host, (before) => {
          const tables = tablesUnder(before, ruleset);
          step = {
            before,
            after: { ...before, [ruleset.id]: this.#checked(ruleset, tables, change(tables)) },
          };
          return step.after;
        });
        if (step) this.#remember(step);
        return undefined;
      }),
    );
  }

  /** Replaces the rules of every ruleset, even if the stored ones cannot be read. */
  replace(after: HouseRules): Outcome {
    return this.#inTurn(async () => {
      const before = keptRules(this.host).rules;
      await keepRules(this.host, after);
      this.#remember({ before, after });
      return undefined;
    });
  }

  undo(): Outcome {
    return this.#inTurn(() => this.#undo());
  }

  /** Restores only the values that the last step changed, so what another window has changed since then stays. */
  async #undo(): Outcome {
    const step = this.#steps.value.at(-1);
    if (!step) return undefined;
    // Dropped even if it is refused, or it would block all earlier steps.
    this.#steps.value = this.#steps.value.slice(0, -1);
    const undone = (latest: HouseRules, ruleset: Ruleset): object => {
      const [before, now] = [tablesUnder(step.before, ruleset), tablesUnder(latest, ruleset)];
      const restored = differences(before, tablesUnder(step.after, ruleset)).reduce<unknown>(
        (tables, path) => withValue(tables, path, valueAt(before, path)),
        now,
      );
      return this.#checked(ruleset, now, restored);
    };
    await changeRules(this.host, (latest) =>
      Object.fromEntries(this.host.games.rulesets.map((ruleset) => [ruleset.id, undone(latest, ruleset)])),
    );
    return undefined;
  }

  #remember(step: Step): void {
    this.#steps.value = [...this.#steps.value, step];
  }

  /** The refusal uses the labels of the `old` tables, which still have an entry that the change removes. */
  #checked(ruleset: Ruleset, old: object, changed: unknown): object {
    const judged = judgeTables(ruleset, changed);
    if ("invalid" in judged) throw new Refused(this.book(ruleset, old).explain(judged.invalid));
    return judged.tables;
  }
}
