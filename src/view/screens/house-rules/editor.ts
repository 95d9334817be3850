import { signal } from "@preact/signals";
import pLimit from "p-limit";
import { differences, tablesUnder } from "../../../formats/house-rules/house-rules.ts";
import { valueAt, withValue } from "../../../formats/house-rules/path.ts";
import { type RuleSets, USUAL_SET_NAME } from "../../../formats/house-rules/sets.ts";
import { judgeTables } from "../../../formats/house-rules/validate.ts";
import { phrase } from "../../../rules/phrase.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { Field, Refused } from "../../form/field.ts";
import type { Host } from "../../host.ts";
import { keptRules, ruleSetsField, withNewSet } from "../../stores/house-rules.ts";
import { Rulebook } from "../../tables/rulebook.ts";
import type { Outcome } from "../../ui/attempt.ts";
import type { Editing } from "./edits.ts";

/** A change to one ruleset's tables in one set. */
interface Step {
  readonly set: string;
  readonly ruleset: Ruleset;
  readonly before: object;
  readonly after: object;
}

/** Makes one window's changes to the chosen set of house rules, and remembers them for Undo. */
export class HouseRulesEditor {
  readonly #steps = signal<readonly Step[]>([]);
  /** Undo must wait for a change that is still being stored, since that is the one to take back. */
  readonly #inTurn = pLimit(1);

  constructor(private readonly host: Host) {}

  get canUndo(): boolean {
    return this.#lastStep() !== undefined;
  }

  book(ruleset: Ruleset, tables = tablesUnder(keptRules(this.host).rules, ruleset)): Rulebook {
    return new Rulebook(this.host.words, ruleset, tables, this.host.painter.arts);
  }

  editing(book: Rulebook): Editing {
    const inAllSets = keptRules(this.host).sets.map(({ rules }) => tablesUnder(rules, book.ruleset));
    return { book, tables: this.tables(book.ruleset), inAllSets };
  }

  /**
   * A change is applied to the set that was shown, as the store holds it at that moment. It is refused if the tables
   * then contradict each other.
   */
  tables(ruleset: Ruleset): Field<unknown> {
    const shown = keptRules(this.host);
    return new Field<unknown>(ruleset.schemas.tables, tablesUnder(shown.rules, ruleset), (change) =>
      this.#inTurn(async () => {
        let step: Step | undefined;
        const fault = await ruleSetsField(this.host).update((latest) => {
          const sets = shown.chosen === null ? this.#withSetForDefaults(shown, latest) : latest;
          step = this.#step(sets, shown.chosen ?? sets.chosen, ruleset, change);
          return afterStep(sets, step);
        });
        if (step && !fault) this.#steps.value = [...this.#steps.value, step];
        return fault;
      }),
    );
  }

  /** Restores only the values that the last step changed, so what another window has changed since then stays. */
  undo(): Outcome {
    return this.#inTurn(() => {
      const step = this.#lastStep();
      if (!step) return undefined;
      // Dropped even if it is refused, or it would block all earlier steps.
      this.#steps.value = this.#steps.value.filter((each) => each !== step);
      const { set, ruleset, before, after } = step;
      const restored = (now: unknown): unknown =>
        differences(before, after).reduce(
          (tables, path) => withValue(tables, path, valueAt(before, path)),
          now,
        );
      return ruleSetsField(this.host).update((sets) =>
        afterStep(sets, this.#step(sets, set, ruleset, restored)),
      );
    });
  }

  #lastStep(): Step | undefined {
    const { chosen } = keptRules(this.host);
    return this.#steps.value.findLast(({ set }) => set === chosen);
  }

  /** A change to the default rules starts a set, unless a change just before it has done so. */
  #withSetForDefaults(shown: RuleSets, latest: RuleSets): RuleSets {
    const isStarted = latest.chosen !== null && shown.sets.every(({ id }) => id !== latest.chosen);
    return isStarted ? latest : withNewSet(this.host.words, latest, USUAL_SET_NAME, {});
  }

  #step({ sets }: RuleSets, id: string | null, ruleset: Ruleset, change: (tables: unknown) => unknown): Step {
    const set = sets.find((each) => each.id === id);
    if (!set) throw new Refused(phrase("form.gone"));
    const before = tablesUnder(set.rules, ruleset);
    const judged = judgeTables(ruleset, change(before));
    // The refusal uses the labels of the old tables, which still have an entry that the change removes.
    if ("invalid" in judged) throw new Refused(this.book(ruleset, before).explain(judged.invalid));
    return { set: set.id, ruleset, before, after: judged.tables };
  }
}

function afterStep({ sets, chosen }: RuleSets, { set: id, ruleset, after }: Step): RuleSets {
  return {
    sets: sets.map((set) => (set.id === id ? { ...set, rules: { ...set.rules, [ruleset.id]: after } } : set)),
    chosen,
  };
}
