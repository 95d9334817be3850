const { fields } = foundry.data;

type Text = foundry.data.fields.StringField<{ required: true }>;

interface BattleSchema extends foundry.data.fields.DataSchema {
  version: foundry.data.fields.NumberField<{ required: true; nullable: false; integer: true; initial: 1 }>;
  battle: Text;
  stage: Text;
  sides: foundry.data.fields.ArrayField<Text>;
  due: foundry.data.fields.ArrayField<Text>;
  phase: Text;
}

/** Where a battle stands, for macros and modules that follow a Combat. The journal decides; this only shows. */
export class BattleData extends foundry.abstract.TypeDataModel<BattleSchema, Combat.Implementation> {
  static override defineSchema(): BattleSchema {
    const text = (): Text => new fields.StringField({ required: true });
    return {
      version: new fields.NumberField({ required: true, nullable: false, integer: true, initial: 1 }),
      battle: text(),
      stage: text(),
      sides: new fields.ArrayField(text()),
      due: new fields.ArrayField(text()),
      phase: text(),
    };
  }
}
