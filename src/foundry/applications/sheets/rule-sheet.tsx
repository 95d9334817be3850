import pLimit from "p-limit";
import type { VNode } from "preact";
import { houseTables } from "../../../view/stores/house-rules.ts";
import { GAMES } from "../../../games/index.ts";
import { specialRuleSchema } from "../../../rules/special/special-rule.ts";
import { SpecialRuleEditor } from "../../../view/editors/special-rules.tsx";
import { describeRule } from "../../../view/explain/special-rules.ts";
import { Field } from "../../../view/form/field.ts";
import { Form } from "../../../view/form/form.tsx";
import { Guard } from "../../../view/ui/guard.tsx";
import { appendPart, mount } from "../../../view/ui/mount.tsx";
import { ruleDataFor, ruleOf, STORED_RULE } from "../../data/rule-item.ts";
import { host } from "../../host/session.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** Edits take turns, so that each is worked out from the result of the last. */
const inTurn = pLimit(1);

/** The sheet of a special rule: the army builder's editor, in an Item's window. */
export class RuleSheet extends ItemSheetV2 {
  static override DEFAULT_OPTIONS = { classes: ["sc-sheet-frame"], position: { width: 620 } };

  #part: HTMLElement | undefined;
  #unmount: (() => void) | undefined;

  protected override _renderHTML(): Promise<null> {
    return Promise.resolve(null);
  }

  /** Every render goes into the same element, so the focus and what is being typed stay. */
  protected override _replaceHTML(_result: null, content: HTMLElement): void {
    this.#part ??= appendPart(content, "sc-sheet sc-form");
    const rule = <Rule item={this.item} isEditable={this.isEditable} />;
    this.#unmount = mount(this.#part, host.words, <Guard>{rule}</Guard>);
  }

  protected override _onClose(options: ItemSheetV2.RenderOptions): void {
    super._onClose(options);
    this.#unmount?.();
    this.#part = this.#unmount = undefined;
  }
}

function Rule({ item, isEditable }: { item: RuleSheet["item"]; isEditable: boolean }): VNode | null {
  const { words } = host;
  const rule = ruleOf(item.toObject());
  const ruleset = GAMES.findRuleset(STORED_RULE.read(item._source.system).ruleset);
  if (!ruleset) return null;
  const scope = { ruleset, tables: houseTables(host, ruleset) };
  if (!isEditable) return <p>{describeRule(words, rule, scope)}</p>;
  const field = new Field(specialRuleSchema, rule, (change) =>
    inTurn(async () => {
      const { name, system } = ruleDataFor(change(ruleOf(item.toObject())), ruleset, words);
      await item.update({ name, system });
      return undefined;
    }),
  );
  // A form of its own keeps these controls out of the sheet's form, which Enter would submit to the Item.
  return (
    <Form name="rule" onSubmit={() => undefined}>
      <SpecialRuleEditor field={field} scope={scope} />
    </Form>
  );
}
