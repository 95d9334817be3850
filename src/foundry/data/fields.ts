import type { Versioned } from "../../formats/versioned.ts";
import { GAMES } from "../../games/index.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { rostersOf, type Trait, traitsOf } from "./traits.ts";
import { TERROR_FLAG } from "./troop.ts";

import fields = foundry.data.fields;

export type Text = fields.StringField<{ required: true }>;

export type Version = fields.NumberField<{ required: true; nullable: false; integer: true; initial: number }>;

/** The fields that all of our Actors and Items have. */
export type CommonFields = {
  version: Version;
  ruleset: fields.StringField<{ required: true; choices: Record<string, string>; initial: string }>;
  shipped: fields.SchemaField<{ key: Text; written: Text }>;
};

export function textField(): Text {
  return new fields.StringField({ required: true });
}

export function versionField({ version }: Versioned<object>): Version {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial: version });
}

export function commonFields(format: Versioned<object>): CommonFields {
  const choices = Object.fromEntries(GAMES.rulesets.map(({ id }) => [id, `SCARAMUCCIA.ruleset.${id}`]));
  return {
    version: versionField(format),
    ruleset: new fields.StringField({ required: true, choices, initial: GAMES.rulesets[0]?.id ?? "" }),
    shipped: new fields.SchemaField({ key: textField(), written: textField() }),
  };
}

/** Holds one profile per ruleset. Limits come from the ruleset's schema, and defaults from its first troop type. */
export function profilesField(): fields.SchemaField<fields.DataSchema> {
  return new fields.SchemaField<fields.DataSchema>(
    Object.fromEntries(
      GAMES.rulesets.map((ruleset) => [ruleset.id, new fields.SchemaField(profileFields(ruleset))]),
    ),
  );
}

function profileFields(ruleset: Ruleset): fields.DataSchema {
  const usual = Object.values(ruleset.troops(ruleset.tables))[0]?.profile ?? {};
  const schema: fields.DataSchema = {};
  for (const trait of traitsOf(ruleset.schemas.profile))
    schema[trait.field] = traitField(trait, Reflect.get(usual, trait.field));
  for (const field of rostersOf(ruleset.schemas.profile))
    schema[field] = new fields.ArrayField(new fields.ObjectField());
  schema[TERROR_FLAG] = new fields.BooleanField({ required: false, initial: undefined });
  return schema;
}

function traitField(trait: Trait, usual: unknown): fields.DataField.Any {
  switch (trait.kind) {
    case "number": {
      const { whole: integer, min, max } = trait;
      return new fields.NumberField({
        required: true,
        nullable: false,
        integer,
        min,
        max,
        initial: Number(usual ?? min ?? 0),
      });
    }
    case "flag":
      return new fields.BooleanField();
    case "choice":
      return new fields.StringField({
        required: true,
        choices: [...trait.choices],
        initial: typeof usual === "string" ? usual : trait.choices[0],
      });
  }
}
