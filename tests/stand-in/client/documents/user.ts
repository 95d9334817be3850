import { roleMay, ROLES } from "../../hierarchy.ts";
import type { Data } from "../../plain.ts";
import type { Token } from "../canvas/token.ts";
import type { Schema } from "../data/compound-fields.ts";
import { JSONField, StringField } from "../data/simple-fields.ts";
import { game } from "../game.ts";
import { Document } from "./document.ts";
import { colour, id, identity, image, link, oneOf, opaque, text, title, whole } from "./fields.ts";
import type { Operation } from "./writes.ts";

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare character: Document | null;
  active = false;
  readonly targets = new Set<Token>();

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: title(),
      role: oneOf(Object.values(ROLES), ROLES.PLAYER),
      avatar: image(),
      character: link("Actor"),
      color: colour("#cc7a28"),
      _stats: opaque(),
    };
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  can(permission: string): boolean {
    return this.hasPermission(permission);
  }
  hasPermission(permission: string): boolean {
    return roleMay(this.role, permission);
  }

  hasRole(role: keyof typeof ROLES | number, { exact = false } = {}): boolean {
    const level = typeof role === "string" ? ROLES[role] : role;
    return exact ? this.role === level : this.role >= level;
  }
}

export class Setting extends Document {
  static override documentName = "Setting";
  declare key: string;

  static override defineSchema(): Schema {
    return {
      _id: id(),
      key: title(),
      value: new JSONField({ required: true, nullable: true, initial: null }),
      user: link("User", { idOnly: true }),
      _stats: opaque(),
    };
  }

  override _onCreate(_data: Data, options: Operation, userId: string): void {
    this.#announce(options, userId);
  }
  override _onUpdate(_changes: Data, options: Operation, userId: string): void {
    this.#announce(options, userId);
  }

  #announce(options: Operation, userId: string): void {
    if ([null, game.userId].includes(this._source.user as string | null))
      game.settings.announce(this.key, options, userId);
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const type = new StringField({
      required: true,
      choices: ["Actor", "Item", "Scene", "JournalEntry", "Adventure"],
    });
    return {
      ...identity(),
      name: title(),
      type,
      description: text(),
      folder: link("Folder"),
      sorting: text("a"),
      sort: whole(),
      color: colour(),
      _stats: opaque(),
    };
  }
}
