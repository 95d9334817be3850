import type { Data } from "../../plain.ts";
import type { Schema } from "../data/compound-fields.ts";
import { NumberField } from "../data/simple-fields.ts";
import { game } from "../game.ts";
import { isV14 } from "../session.ts";
import type { Actor } from "./actor.ts";
import type { WorldCollection } from "./collections.ts";
import { Document } from "./document.ts";
import {
  EmbeddedCollectionField,
  id,
  identity,
  image,
  link,
  opaque,
  text,
  toggle,
  typed,
  whole,
} from "./fields.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { Operation } from "./writes.ts";

export class Combat extends Document {
  static override documentName = "Combat";
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: WorldCollection<Combatant>;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("Combat", "base"),
      ...(isV14 && { name: text() }),
      scene: link("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: toggle(),
      round: whole(0, { min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0, initial: null }),
      sort: whole(),
      _stats: opaque(),
    };
  }

  override get visible(): boolean {
    return true;
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active && (this.scene === null || this.scene === game.scenes.current);
  }
  get turns(): Combatant[] {
    return this.combatants.contents.sort((a, b) => this._sortCombatants(a, b));
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  /** Several public test suites report this error of Foundry's own tracker. */
  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    super._onUpdate(changes, options, userId);
    const { viewed } = game.combats;
    if (options.render !== false && viewed && viewed !== this && !("active" in changes))
      reportError(new TypeError("Cannot use 'in' operator to search for 'turn' in undefined"));
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || a.id.localeCompare(b.id);
  }

  activate(options?: Data): Promise<Document[]> {
    const others = game.combats
      .filter((combat) => combat.active && combat !== this)
      .map((combat) => ({ _id: combat.id, active: false }));
    return Combat.updateDocuments([...others, { _id: this.id, active: true }], options);
  }
}

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare initiative: number | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("Combatant", "base"),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: text(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: toggle(),
      defeated: toggle(),
      group: id(),
      _stats: opaque(),
    };
  }

  get combat(): Document | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
}
