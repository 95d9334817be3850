import type { Data } from "../../plain.ts";
import { CONST } from "../constants.ts";
import { ArrayField, ObjectField, SchemaField, type Schema } from "../data/compound-fields.ts";
import { game, getDocumentClass } from "../game.ts";
import { mergeObject } from "../objects.ts";
import { unmodelled } from "../strict.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, filed, image, text, toggle, typed } from "./fields.ts";
import type { WorldCollection } from "./collections.ts";
import { appearance } from "./token-schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import type { Operation } from "./writes.ts";

function noEffects(): ArrayField {
  return new ArrayField(new ObjectField(), {
    validate: (list: Data[]) => list.length === 0 || unmodelled("ActiveEffect documents"),
  });
}

export class Actor extends Document {
  static override documentName = "Actor";
  declare items: WorldCollection;
  declare img: string;
  declare statuses?: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...filed(),
      ...typed("Actor"),
      img: image(CONST.DEFAULT_TOKEN),
      prototypeToken: new SchemaField({
        ...appearance(),
        name: text(),
        randomImg: toggle(),
        appendNumber: toggle(),
        prependAdjective: toggle(),
      }),
      items: new EmbeddedCollectionField("Item"),
      effects: noEffects(),
    };
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }
  get itemTypes(): Record<string, Document[]> {
    return this.items.documentsByType;
  }
  get temporaryEffects(): never[] {
    return [];
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects();
  }

  /** Statuses are rebuilt here, so any that were added in `prepareBaseData` are lost. */
  applyActiveEffects(): void {
    (this.statuses ??= new Set()).clear();
  }
  toggleStatusEffect(_id: string, _options?: Data): Promise<unknown> {
    return unmodelled("toggling a status effect, which writes an ActiveEffect");
  }

  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === this.id));
  }

  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const tokens = this.getDependentTokens().filter((token) => token.object && (!linked || token.actorLink));
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  getTokenDocument(data: Data = {}, options: Operation = {}): Promise<Document> {
    const { randomImg, appendNumber, prependAdjective, ...prototype } = this.toObject()
      .prototypeToken as Data;
    return Promise.resolve(
      new (getDocumentClass("Token"))(mergeObject({ ...prototype, actorId: this.id }, data), options),
    );
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<unknown> {
    const prototype = this._source.prototypeToken as { name: string; texture: Data };
    const src = prototype.texture.src === CONST.DEFAULT_TOKEN ? this.img : prototype.texture.src;
    this.updateSource({ prototypeToken: { name: prototype.name || this.name, texture: { src } } });
    return super._preCreate(data, options, user);
  }

  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#tellTokens();
  }

  override _onCreateDescendantDocuments(): void {
    this.#itemsChanged();
  }
  override _onUpdateDescendantDocuments(): void {
    this.#itemsChanged();
  }
  override _onDeleteDescendantDocuments(): void {
    this.#itemsChanged();
  }

  #itemsChanged(): void {
    this.render();
    this.#tellTokens();
  }

  #tellTokens(): void {
    if (!this.isToken) for (const token of this.getDependentTokens()) token._rebuildActor();
  }
}

export class Item extends Document {
  static override documentName = "Item";

  static override defineSchema(): Schema {
    return { ...filed(), ...typed("Item"), img: image("icons/svg/item-bag.svg"), effects: noEffects() };
  }
  get actor(): Document | null {
    return this.parent;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
}
