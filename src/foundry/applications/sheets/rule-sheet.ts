import { GAMES } from "../../../games/index.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { specialRuleSchema } from "../../../rules/special/special-rule.ts";
import { describeRule, ruleFields } from "../../../view/forms/special-rules.ts";
import { entered, Fields, type Part, renderFields } from "../../../view/html/fields.ts";
import { Live } from "../../../view/html/live.ts";
import { inSystem } from "../../data/paths.ts";
import { ruleDataFor, ruleOf, STORED_RULE } from "../../data/rule-item.ts";
import { session, host } from "../../host/session.ts";
import { ItemSheetBase } from "./base.ts";
import { explanation } from "./unreadable.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** The sheet of a special rule: the army builder's form, in an Item's window. */
export class RuleSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["sc-sheet-frame"], position: { width: 620 } };

  static PARTS = { sheet: { template: inSystem("templates/foundry/sheets/rule.hbs") } };

  #live: Live | undefined;

  protected override async _onRender(...rendering: Parameters<ItemSheetV2["_onRender"]>): Promise<void> {
    await super._onRender(...rendering);
    const element = this.element.querySelector<HTMLElement>("[data-form]");
    this.#live?.dispose();
    if (element)
      this.#live = new Live(element, () => renderFields(host.words, this.fields()), {
        setRule: (_, control) => this.change(control),
      });
  }

  protected override _onClose(options: ItemSheetV2.RenderOptions): void {
    super._onClose(options);
    this.#live?.dispose();
  }

  private get ruleset(): Ruleset | undefined {
    return GAMES.findRuleset(STORED_RULE.read(this.item._source.system).ruleset);
  }

  private fields(): Part {
    const { words } = host;
    try {
      const [rule, { ruleset }] = [ruleOf(this.item.toObject()), this];
      if (!ruleset) return undefined;
      return this.isEditable
        ? ruleFields(new Fields(words, "setRule", rule), rule, ruleset)
        : describeRule(words, rule, ruleset);
    } catch (error) {
      return { trouble: explanation(error) };
    }
  }

  private async change(control: HTMLElement): Promise<void> {
    const { ruleset } = this;
    const { data: rule } = specialRuleSchema.safeParse(
      entered(session, control)?.(ruleOf(this.item.toObject())),
    );
    if (!rule || !ruleset) return this.#live?.refresh();
    const { name, system } = ruleDataFor(rule, ruleset, host.words);
    await this.item.update({ name, system });
  }
}
