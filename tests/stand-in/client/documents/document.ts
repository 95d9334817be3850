import { EMBEDDED, OWNERSHIP } from "../../hierarchy.ts";
import { mayWrite, ownershipLevel, type Lookup } from "../../permissions.ts";
import { mergeById, type Data } from "../../plain.ts";
import type { Ancestry, Write } from "../../protocol.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { sheetClassFor } from "../applications/sheet-registry.ts";
import { DataModel, TypeDataModel, type Construction } from "../data/model.ts";
import { _del } from "../data/operators.ts";
import { game, getDocumentClass } from "../game.ts";
import { getProperty } from "../objects.ts";
import { isV14, session } from "../session.ts";
import { unmodelled } from "../strict.ts";
import { worldCollection, type WorldCollection } from "./collections.ts";
import { subtypes } from "./fields.ts";
import type { User } from "./user.ts";
import { documentAt } from "./uuids.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./writes.ts";

/** Documents are prepared only once every collection exists. */
export const preparation = { allowed: false };
const sheets = new WeakMap<Document, ApplicationV2>();

function checkScope(scope: string): void {
  if (!["core", "world", session.manifest.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

export class Document extends DataModel {
  declare static documentName: string;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, WorldCollection>;
  declare readonly apps: Record<string, ApplicationV2>;
  declare name: string;
  declare type?: string;
  declare system?: unknown;
  declare flags: Data;
  declare private _started: boolean;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }
  static get TYPES(): string[] {
    return subtypes(this.documentName);
  }

  /** Foundry drops a key that it does not know. Here that would hide a wrong name or a gap in the stand-in. */
  static checkKeys(data: Data): void {
    const unknown = Object.keys(data).find((key) => !this.schema.has(key.replace(/^[-=]=/, "")));
    if (unknown) unmodelled(`the field ${this.documentName}.${unknown} in v${String(session.generation)}`);
  }

  static override cleanData(source: Data = {}): Data {
    this.checkKeys(source);
    return super.cleanData(source);
  }

  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(changes: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, changes, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  static async create(data: Data, operation?: Operation): Promise<Document | undefined> {
    if (Array.isArray(data)) unmodelled("create() with an array; use createDocuments()");
    return (await this.implementation.createDocuments([data], operation))[0];
  }

  static _preCreateOperation(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  static _preUpdateOperation(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  static _preDeleteOperation(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  static _onCreateOperation(..._args: unknown[]): Promise<void> {
    return Promise.resolve();
  }
  static _onUpdateOperation(..._args: unknown[]): Promise<void> {
    return Promise.resolve();
  }
  static _onDeleteOperation(..._args: unknown[]): Promise<void> {
    return Promise.resolve();
  }

  get id(): string {
    return this._source._id as string;
  }
  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get _ancestry(): Ancestry {
    return [...(this.parent?._ancestry ?? []), [this.documentName, this.id]];
  }
  get uuid(): string {
    return [...(this.pack ? ["Compendium", this.pack] : []), ...this._ancestry.flat()].join(".");
  }
  get collection(): WorldCollection {
    return this.parent?.getEmbeddedCollection(this.documentName) ?? worldCollection(this.documentName);
  }
  get permission(): number {
    return this.getUserLevel(game.user);
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.permission === OWNERSHIP.LIMITED;
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 {
    const sheet = sheets.get(this) ?? new (sheetClassFor(this))({ document: this });
    sheets.set(this, sheet);
    return sheet;
  }

  override _configure({ pack }: Construction): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      collections: { value: {} },
      apps: { value: {} },
      _started: { value: false, writable: true },
    });
  }

  override _initialize(): void {
    this._started = false;
    super._initialize();
    this._started = true;
    // A parent that is itself starting prepares its children afterwards.
    if (preparation.allowed && this.parent?._started !== false) this.prepareData();
  }

  override _change(changes: Data, options?: { dryRun?: boolean; diff?: boolean }): Data {
    (this.constructor as typeof Document).checkKeys(changes);
    const merged = { ...changes };
    for (const field of Object.keys(this.collections).filter((name) => Array.isArray(changes[name]))) {
      merged[field] = mergeById(this._source[field] as Data[], changes[field] as Data[]);
    }
    if (changes.type !== undefined && changes.type !== this.type)
      unmodelled("changing the type of a document");
    return super._change(merged, options);
  }

  get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    /* For subclasses. */
  }
  prepareDerivedData(): void {
    /* For subclasses. */
  }

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections))
      for (const child of collection) child.prepareData();
  }

  getUserLevel(user: User = game.user): number {
    // By the types, a compendium's content goes by the user's role, and these are a pack's default levels.
    if (this.pack !== null) return user.isGM ? OWNERSHIP.OWNER : OWNERSHIP.OBSERVER;
    return ownershipLevel(user, this._ancestry, this._lookup());
  }

  testUserPermission(
    user: User,
    permission: keyof typeof OWNERSHIP | number,
    { exact = false } = {},
  ): boolean {
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  canUserModify(user: User, action: Write["action"], changes: Data = {}): boolean {
    const write = { action, documentName: this.documentName, parent: this._ancestry.slice(0, -1) };
    return mayWrite(
      user,
      write,
      action === "create" ? this._source : { ...changes, _id: this.id },
      this._lookup(),
      session.generation,
    );
  }

  private _lookup(): Lookup {
    return (path) => (path.at(-1)?.[1] === this.id ? this : documentAt(path))?._source;
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(isV14 ? { [path]: _del } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const type = getDocumentClass(this.documentName);
    return (
      await type.updateDocuments([{ ...changes, _id: this.id }], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    return (
      await getDocumentClass(this.documentName).deleteDocuments([this.id], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  getEmbeddedCollection(name: string): WorldCollection {
    return (
      this.collections[EMBEDDED[this.documentName]?.[name] ?? name] ??
      unmodelled(`${name} within ${this.documentName}`)
    );
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }
  createEmbeddedDocuments(name: string, data: Data[], operation?: Operation): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...operation, parent: this, pack: this.pack });
  }
  updateEmbeddedDocuments(name: string, changes: Data[], operation?: Operation): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(changes, { ...operation, parent: this, pack: this.pack });
  }
  deleteEmbeddedDocuments(name: string, ids: string[], operation?: Operation): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...operation, parent: this, pack: this.pack });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false): void {
    for (const app of Object.values(this.apps)) void app.render({ force });
  }

  async _preCreate(data: Data, options: Operation, user: User): Promise<unknown> {
    return this._model?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Operation, user: User): Promise<unknown> {
    return this._model?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Operation, user: User): Promise<unknown> {
    return this._model?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Operation, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet.render({ force: true });
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Operation, userId: string): void {
    if (options.render !== false) this.render();
    this._model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Operation, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this._model?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(..._args: unknown[]): void {
    this.render();
  }
  _onUpdateDescendantDocuments(..._args: unknown[]): void {
    this.render();
  }
  _onDeleteDescendantDocuments(..._args: unknown[]): void {
    this.render();
  }
}
