import { deepEqual } from "fast-equals";
import type { AnyMutableObject } from "fvtt-types/utils";
import { GAMES } from "../../games/index.ts";
import { words } from "../client/language.ts";
import { type CommonFields, commonFields, profilesField } from "./fields.ts";
import { nameOf, naming } from "./naming.ts";
import { actorDataFor, STORED_ACTOR } from "./troop.ts";

import fields = foundry.data.fields;
import TypeDataModel = foundry.abstract.TypeDataModel;

type TroopFields = CommonFields & {
  art: fields.StringField<{ required: true; initial: string }>;
  base: fields.NumberField<{ required: true; nullable: false; positive: true; initial: number }>;
  points: fields.NumberField<{ required: true; nullable: true; min: number; initial: null }>;
  profile: fields.SchemaField<fields.DataSchema>;
};

/** A troop type. Wounds and markers are not stored here: they belong to each figure in a battle. */
class TroopModel extends TypeDataModel<TroopFields, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["SCARAMUCCIA.actor"];

  static readonly FORMAT = STORED_ACTOR;

  /** Foundry drops the fields that a schema lacks, so older data must be upgraded before that. */
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(this.FORMAT.upgradeInPlace(source));
  }

  static override defineSchema(): TroopFields {
    return {
      ...commonFields(this.FORMAT),
      art: new fields.StringField({ required: true, initial: "pawn" }),
      base: new fields.NumberField({ required: true, nullable: false, positive: true, initial: 2.5 }),
      points: new fields.NumberField({ required: true, nullable: true, min: 0, initial: null }),
      profile: profilesField(),
    };
  }

  override prepareBaseData(): void {
    this.parent.name = words().name(nameOf(this.parent._source.name, this.shipped));
  }

  protected override _preCreate(): Promise<void> {
    if (deepEqual(this._source, this.schema.clean({ ruleset: this.ruleset }))) this.applyDefaultsOfKind();

    const own = nameOf(this.parent._source.name, this.shipped);
    if (own === this.shipped.key) {
      const { name, shipped } = naming(own, words());
      this.parent.updateSource({ name, system: { shipped }, prototypeToken: { name } });
    }
    return Promise.resolve();
  }

  /**
   * Gives a new, blank actor the art, base and profile of the first troop type of its kind. A chosen picture is
   * kept.
   */
  private applyDefaultsOfKind(): void {
    const ruleset = GAMES.findRuleset(this.ruleset);
    if (!ruleset) return;
    const troop = Object.values(ruleset.troops(ruleset.tables)).find(({ kind }) => kind === this.parent.type);
    if (!troop) return;
    const { name, img: given } = this.parent;
    const art = given && given !== CONST.DEFAULT_TOKEN ? given : troop.art;
    const { img, system, prototypeToken } = actorDataFor({ ...troop, name, art }, ruleset, ruleset.tables);
    this.parent.updateSource({
      img,
      system: { art, base: system.base, profile: system.profile },
      prototypeToken,
    });
  }
}

/** A mount or crew member is stored as a complete troop type, which `troopOf` validates against its ruleset. */
export class FigureModel extends TroopModel {
  static override defineSchema(): TroopFields & fields.DataSchema {
    return { ...super.defineSchema(), mount: new fields.ObjectField({ nullable: true, initial: null }) };
  }
}

export class LeaderModel extends FigureModel {}

export class MountModel extends TroopModel {}

export class ElephantModel extends TroopModel {
  static override defineSchema(): TroopFields & fields.DataSchema {
    return { ...super.defineSchema(), crew: new fields.ArrayField(new fields.ObjectField()) };
  }
}
