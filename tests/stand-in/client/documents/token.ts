import { applyChanges, deepClone, mergeById, type Data } from "../../plain.ts";
import { canvas } from "../canvas/board.ts";
import type { Token } from "../canvas/token.ts";
import type { Schema } from "../data/compound-fields.ts";
import { ForcedReplacement } from "../data/operators.ts";
import { isAgainstUs, isV14 } from "../session.ts";
import { CONFIG, game, getDocumentClass } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import {
  heading,
  MOVEMENT_FIELDS,
  planMovement,
  positionIn,
  type MoveOrder,
  type Movement,
  type Point,
  type Waypoint,
} from "./movement.ts";
import type { Scene } from "./scene.ts";
import { tokenSchema } from "./token-schema.ts";
import type { User } from "./user.ts";
import type { Operation } from "./writes.ts";

const ownActors = new WeakMap<TokenDocument, Actor>();
type Movements = Record<string, Movement | undefined>;

export class TokenDocument extends Document {
  static override documentName = "Token";
  static MOVEMENT_FIELDS = MOVEMENT_FIELDS;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare rotation: number;
  declare alpha: number;
  declare lockRotation: boolean;
  declare hidden: boolean;
  declare locked: boolean;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare movementAction: string;
  declare texture: { src: string; scaleX: number; scaleY: number; tint: number };
  declare _object?: Token | null;

  static override defineSchema(): Schema {
    return tokenSchema();
  }

  get scene(): Scene {
    return this.parent as Scene;
  }
  get object(): Token | null {
    return this._object ?? null;
  }
  get rendered(): boolean {
    return this.object !== null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }
  get combatant(): Document | null {
    return game.combats.viewed?.combatants.find(({ _source }) => _source.tokenId === this.id) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  /** An unlinked token has its own actor. A change of the token's flags does not prepare that actor again. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    const actor =
      ownActors.get(this) ??
      (new (getDocumentClass("Actor"))(this._actorData(base), { parent: this }) as Actor);
    if (!ownActors.has(this)) {
      ownActors.set(this, actor);
      if (!actor.statuses) actor.prepareData();
    }
    return actor;
  }

  private _actorData(base: Actor): Data {
    const { items, ...delta } = deepClone(this._source.delta as Data);
    const data = applyChanges(
      base.toObject(),
      Object.fromEntries(Object.entries(delta).filter(([, value]) => value !== null)),
    );
    return { ...data, _id: base.id, items: mergeById(data.items as Data[], (items ?? []) as Data[]) };
  }

  _rebuildActor(): void {
    const [actor, base] = [ownActors.get(this), this.baseActor];
    if (!actor || !base) return;
    Object.assign(actor, { _source: getDocumentClass("Actor").cleanData(this._actorData(base)) }).reset();
    actor.render();
  }

  override prepareBaseData(): void {
    const emptied = isV14 ? { delta: new ForcedReplacement({}) } : { "==delta": {} };
    const restore = (): Promise<unknown> =>
      this.update(emptied, { restoreDelta: true }).then(() => this.actor);
    Object.assign(this, { delta: { ...(this._source.delta as Data), restore } });
    this.movementAction =
      (this._source.movementAction as string | null) ?? CONFIG.Token.movement.defaultAction;
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses?.has(id) ?? false;
  }

  getSize({ width = this.width, height = this.height }: Partial<Waypoint> = {}): {
    width: number;
    height: number;
  } {
    return { width: width * this.scene.grid.size, height: height * this.scene.grid.size };
  }

  getCenterPoint(at: Partial<Waypoint> = {}): Point & Data {
    const { width, height } = this.getSize(at);
    return {
      x: (at.x ?? this.x) + width / 2,
      y: (at.y ?? this.y) + height / 2,
      elevation: at.elevation ?? this._source.elevation,
    };
  }

  async move(
    waypoints: Partial<Waypoint> | Partial<Waypoint>[],
    options: MoveOrder & Operation = {},
  ): Promise<boolean> {
    const { method, autoRotate, showRuler, constrainOptions, ...operation } = options;
    const order = { waypoints: [waypoints].flat(), method, autoRotate, showRuler, constrainOptions };
    return (await this.update({}, { ...operation, movement: { [this.id]: order } })) !== undefined;
  }

  _preUpdateMovement(_movement: Movement, _operation: Operation): Promise<unknown> {
    return Promise.resolve();
  }
  _onUpdateMovement(_movement: Movement, _operation: Operation, _user?: User): void {
    /* For a system to override. */
  }

  /** A veto removes the move from the update, and leaves its other changes. */
  override async _preUpdate(changes: Data, options: Operation, user: User): Promise<unknown> {
    const order = (options.movement as Record<string, MoveOrder | undefined> | undefined)?.[this.id];
    const shifts = MOVEMENT_FIELDS.some((key) => key in changes && changes[key] !== this._source[key]);
    if (!order?.waypoints && !shifts) return super._preUpdate(changes, options, user);

    if (isAgainstUs("pauseBetweenVetoes")) await new Promise((resolve) => setTimeout(resolve, 20));
    const method = options.isUndo ? "undo" : "api";
    const movement = planMovement(this, { method, waypoints: [positionIn(changes)], ...order }, user.id);
    for (const key of MOVEMENT_FIELDS) Reflect.deleteProperty(changes, key);
    const allowed =
      movement.passed.waypoints.length > 0 &&
      (await this._preUpdateMovement(movement, options)) !== false &&
      (options.noHook === true || Hooks.call("preMoveToken", this, movement, options));
    if (allowed) {
      Object.assign(changes, movement.destination, movement.autoRotate && { rotation: heading(movement) });
      ((options._movement ??= {}) as Movements)[this.id] = movement;
    }
    return super._preUpdate(changes, options, user);
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.scene.isView) void canvas.tokens.place(this);
  }

  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    if ("delta" in changes || "actorId" in changes) this._rebuildActor();
    super._onUpdate(changes, options, userId);
    this.object?._onUpdate(changes, options, userId);
    const movement = (options._movement as Movements | undefined)?.[this.id];
    if (!movement) return;
    this._onUpdateMovement(movement, options, game.users.get(userId));
    Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    this.object?.destroy();
  }
}
