import type { AnyMutableObject } from "fvtt-types/utils";
import { words } from "../client/language.ts";
import { type CommonFields, commonFields, type Text, textField } from "./fields.ts";
import { STORED_ITEM } from "./item.ts";
import { nameOf, naming } from "./naming.ts";
import { STORED_RULE } from "./rule-item.ts";

import fields = foundry.data.fields;
import TypeDataModel = foundry.abstract.TypeDataModel;

type KitFields = CommonFields & { entry: Text };

/** A weapon, a piece of gear or a power: the id of an entry in its ruleset's table for that type. */
export class KitModel extends TypeDataModel<KitFields, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["SCARAMUCCIA.item"];

  static readonly FORMAT = STORED_ITEM;

  /** Foundry drops the fields that a schema lacks, so older data must be upgraded before that. */
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(this.FORMAT.upgradeInPlace(source));
  }

  static override defineSchema(): KitFields {
    return { ...commonFields(this.FORMAT), entry: textField() };
  }

  override prepareBaseData(): void {
    this.parent.name = words().name(nameOf(this.parent._source.name, this.shipped));
  }

  protected override _preCreate(): Promise<void> {
    const own = nameOf(this.parent._source.name, this.shipped);
    if (own === this.shipped.key) {
      const { name, shipped } = naming(own, words());
      this.parent.updateSource({ name, system: { shipped } });
    }
    return Promise.resolve();
  }
}

type RuleFields = CommonFields & { rule: fields.ObjectField };

/** A special rule. `ruleOf` validates it. */
export class RuleModel extends TypeDataModel<RuleFields, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["SCARAMUCCIA.item"];
  static readonly FORMAT = STORED_RULE;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(this.FORMAT.upgradeInPlace(source));
  }

  static override defineSchema(): RuleFields {
    return { ...commonFields(this.FORMAT), rule: new fields.ObjectField() };
  }

  override prepareBaseData(): void {
    this.parent.name = words().name(nameOf(this.parent._source.name, this.shipped));
  }
}
