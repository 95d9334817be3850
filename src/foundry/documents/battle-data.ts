import type { AnyMutableObject } from "fvtt-types/utils";
import { type Text, textField, type Version, versionField } from "../data/fields.ts";
import { STORED_COMBAT } from "../projection/combat.ts";

import fields = foundry.data.fields;

interface BattleSchema extends fields.DataSchema {
  version: Version;
  battle: Text;
  stage: Text;
  sides: fields.ArrayField<Text>;
  due: fields.ArrayField<Text>;
  phase: Text;
}

/** A read-only summary of a battle's state, for macros and modules that watch a Combat. */
export class BattleData extends foundry.abstract.TypeDataModel<BattleSchema, Combat.Implementation> {
  static readonly FORMAT = STORED_COMBAT;

  /** Foundry drops the fields that a schema lacks, so older data must be upgraded before that. */
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(this.FORMAT.upgradeInPlace(source));
  }

  static override defineSchema(): BattleSchema {
    return {
      version: versionField(this.FORMAT),
      battle: textField(),
      stage: textField(),
      sides: new fields.ArrayField(textField()),
      due: new fields.ArrayField(textField()),
      phase: textField(),
    };
  }
}
