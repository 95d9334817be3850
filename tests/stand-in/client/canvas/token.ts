import * as PIXI from "pixi.js";
import type { Data } from "../../plain.ts";
import { busy } from "../connection.ts";
import type { Actor } from "../documents/actor.ts";
import type { Point, Waypoint } from "../documents/movement.ts";
import type { User } from "../documents/user.ts";
import { CONFIG, game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { canvas } from "./board.ts";
import { dragOf, TokenDrag } from "./drag.ts";
import type { Pointer } from "./layers.ts";
import { PlaceableObject } from "./placeable.ts";
import { PrimaryCanvasGroup } from "./primary.ts";
import { TOKEN_FLAGS } from "./render-flags.ts";
import type { PlannedMovement, TokenRuler } from "./ruler.ts";
import { loadTexture } from "./textures.ts";
import { clipToCanvas, stopAtWalls } from "./walls.ts";

const REFRESHED = [
  "State",
  "Visibility",
  "Position",
  "Rotation",
  "Size",
  "Shape",
  "Mesh",
  "Border",
  "Effects",
  "Target",
  "Ruler",
] as const;

/** Moves are instant: the stand-in has no animation, vision, bars or nameplates. */
export class Token extends PlaceableObject {
  static override RENDER_FLAGS = TOKEN_FLAGS;
  readonly _plannedMovement: Record<string, PlannedMovement> = {};
  declare mesh: PIXI.Sprite;
  declare border: PIXI.Graphics;
  declare effects: PIXI.Container;
  declare targetArrows: PIXI.Graphics;
  declare targetPips: PIXI.Graphics;
  declare shape: PIXI.Rectangle | PIXI.Ellipse | PIXI.Polygon;
  declare ruler?: TokenRuler | null;

  get actor(): Actor | null {
    return this.document.actor;
  }
  get isDragged(): boolean {
    return this.hasPreview;
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get w(): number {
    return this.document.getSize().width;
  }
  get h(): number {
    return this.document.getSize().height;
  }
  get bounds(): PIXI.Rectangle {
    return new PIXI.Rectangle(this.document.x, this.document.y, this.w, this.h);
  }
  get center(): PIXI.Point {
    return new PIXI.Point().copyFrom(this.document.getCenterPoint());
  }

  /** Children that a system added survive a redraw. */
  async _draw(_options: Data): Promise<void> {
    const texture = (await loadTexture(this.document.texture.src)) ?? PIXI.Texture.EMPTY;
    if (this.destroyed) return;
    if (!Object.hasOwn(this, "mesh")) {
      const mesh = canvas.primary.addChild(
        Object.assign(new PIXI.Sprite(), { sortLayer: PrimaryCanvasGroup.SORT_LAYERS.TOKENS }),
      );
      Object.assign(this, {
        mesh,
        border: this.addChild(new PIXI.Graphics()),
        effects: this.addChild(new PIXI.Container()),
        targetArrows: this.addChild(new PIXI.Graphics()),
        targetPips: this.addChild(new PIXI.Graphics()),
        ruler: this._initializeRuler(),
      });
    }
    this.mesh.texture = texture;
    await this.ruler?.draw();
    await this.drawEffects();
  }

  _initializeRuler(): TokenRuler | null {
    return this.isPreview ? null : new CONFIG.Token.rulerClass(this);
  }

  async drawEffects(): Promise<void> {
    await this._drawEffects();
    this.renderFlags.set({ refreshEffects: true });
  }

  _drawEffects(): Promise<void> {
    for (const icon of this.effects.removeChildren()) icon.destroy();
    return Promise.resolve();
  }

  override destroy(): void {
    if (this.destroyed) return;
    this.release();
    if (this.layer.hover === this) this.layer.hover = null;
    game.user.targets.delete(this);
    Hooks.callAll("destroyToken", this);
    this._destroy({});
    this.document._object = null;
    super.destroy({ children: true });
  }

  _destroy(_options: Data): void {
    if (Object.hasOwn(this, "mesh")) this.mesh.destroy();
    this.ruler?.destroy();
  }

  _applyRenderFlags(flags: Record<string, boolean>): void {
    if (flags.redrawEffects) void busy(this.drawEffects());
    for (const part of REFRESHED) if (flags[`refresh${part}`]) this[`_refresh${part}`]();
  }

  _refreshState(): void {
    this.border.visible = this.controlled || this.hover;
  }
  _refreshVisibility(): void {
    this.mesh.visible = this.visible = this.isVisible;
  }
  _refreshRotation(): void {
    this.mesh.angle = this.document.lockRotation ? 0 : this.document.rotation;
  }
  _refreshShape(): void {
    this.hitArea = this.shape = this.getShape();
  }
  _refreshBorder(): void {
    this.border.clear().lineStyle(2, this._getBorderColor()).drawShape(this.shape);
  }
  _refreshEffects(): void {
    /* There are no core effect icons to lay out. */
  }
  /** The marks are at the corners of the token's square, whatever its shape. Other users' pips are not drawn. */
  _refreshTarget(): void {
    this.targetArrows.clear();
    if (!this.isTargeted) return;
    const side = this.w / 6;
    for (const x of [0, this.w - side])
      for (const y of [0, this.h - side]) this.targetArrows.beginFill(0xff9829).drawRect(x, y, side, side);
  }
  _getBorderColor(): number {
    return this.controlled ? 0xff9829 : 0xf1d836;
  }

  _refreshPosition(): void {
    this.position.set(this.document.x, this.document.y);
    this.mesh.position.copyFrom(this.center);
  }

  _refreshSize(): void {
    const { scaleX, scaleY } = this.document.texture;
    const fit = Math.min(this.w / this.mesh.texture.width, this.h / this.mesh.texture.height);
    this.mesh.scale.set(fit * scaleX, fit * scaleY);
  }

  _refreshMesh(): void {
    const { alpha, hidden, texture } = this.document;
    this.mesh.anchor.set(0.5);
    this.mesh.alpha = alpha * (hidden || this.isPreview ? 0.6 : 1);
    this.mesh.tint = Number(texture.tint);
  }

  _refreshRuler(): void {
    if (!this.ruler) return;
    this.ruler.visible = this.ruler.isVisible;
    if (this.ruler.visible)
      this.ruler.refresh({
        passedWaypoints: [],
        pendingWaypoints: [],
        plannedMovement: this._plannedMovement,
      });
  }

  getShape(): PIXI.Rectangle | PIXI.Ellipse {
    const round = this.scene.grid.type === 0 && Number(this.document._source.shape) <= 1;
    return round
      ? new PIXI.Ellipse(this.w / 2, this.h / 2, this.w / 2, this.h / 2)
      : new PIXI.Rectangle(0, 0, this.w, this.h);
  }

  /** No source says whether Foundry tests the shape, so the whole square counts. */
  _overlapsSelection(rectangle: PIXI.Rectangle): boolean {
    return rectangle.intersects(this.bounds);
  }

  /** A change of flags alone refreshes nothing. A move takes the camera of whoever controls the token with it. */
  _onUpdate(changes: Data, options: Data, _userId: string): void {
    const any = (...keys: string[]): boolean => keys.some((key) => key in changes);
    if (any("x", "y") && this.controlled && options.pan !== false) {
      const { x, y } = canvas.clientCoordinatesFromCanvas(this.center);
      if (x < 0 || y < 0 || x > innerWidth || y > innerHeight) canvas.pan(this.center);
    }
    this.renderFlags.set({
      redraw: any("texture", "actorId", "actorLink"),
      refreshState: any("hidden", "locked", "disposition"),
      refreshMesh: any("hidden", "alpha"),
      refreshPosition: any("x", "y"),
      refreshRotation: any("rotation", "lockRotation"),
      refreshSize: any("width", "height", "shape"),
    });
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of game.user.targets)
        if (other !== this) other.setTarget(false, { releaseOthers: false });
    game.user.targets[targeted ? "add" : "delete"](this);
    this.renderFlags.set({ refreshTarget: true });
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  _onControl(_options: Data): void {
    this.renderFlags.set({ refreshState: true, refreshBorder: true });
  }

  _onRelease(_options: Data): void {
    if (this.layer.hud.object === this) void this.layer.hud.close();
    this.renderFlags.set({ refreshState: true, refreshBorder: true });
  }

  _canView(user: User, _event?: unknown): boolean {
    return this.actor?.testUserPermission(user, "LIMITED") ?? false;
  }
  _onClickLeft2(_event: Pointer): void {
    void this.actor?.sheet.render({ force: true });
  }

  _onClickRight(event: Pointer): void {
    this.control({ releaseOthers: !this.controlled && !event.shiftKey });
    const { hud } = this.layer;
    void (hud.rendered && hud.object === this ? hud.close() : hud.bind(this));
  }

  constrainMovementPath(wanted: Waypoint[], { ignoreWalls }: Data = {}): [Waypoint[], boolean] {
    const path = wanted.map((waypoint, index) =>
      index > 0 ? clipToCanvas(this.document, waypoint) : waypoint,
    );
    return ignoreWalls ? [path, false] : stopAtWalls(this.document, path);
  }
  _getDragConstrainOptions(): Data {
    return { ignoreWalls: false, ignoreCost: false };
  }
  _getDragMovementAction(): string {
    return this.document.movementAction;
  }
  _getDragWaypointPosition(current: Point & Data, changes: Point): Point & Data {
    return { x: Math.round(changes.x), y: Math.round(changes.y), elevation: current.elevation };
  }
  _onDragLeftStart(event: Pointer): void {
    new TokenDrag(this, event).begin();
  }
  _onDragLeftMove(event: Pointer): void {
    this._updateDragDestination(event.interactionData.destination as Point);
  }
  _updateDragDestination(point: Point): void {
    dragOf(this).aimAt(point);
  }
  _onDragClickLeft(_event: Pointer): void {
    dragOf(this).addWaypoint();
  }
  _prepareDragLeftDropUpdates(_event: Pointer): [Data[], Data] {
    return dragOf(this).updates();
  }
  _shouldPreventDragLeftDrop(event: Pointer): boolean {
    return event.ctrlKey || event.metaKey;
  }

  _onDragLeftDrop(event: Pointer): void {
    const [updates, operation] = this._prepareDragLeftDropUpdates(event);
    void this.scene.updateEmbeddedDocuments("Token", updates, operation);
  }

  /** Runs after a drop as well as on a true cancel. */
  _onDragLeftCancel(_event: Pointer): void {
    dragOf(this).end();
  }
  _onDragEnd(): void {
    this.renderFlags.set({ refreshState: true, refreshRuler: true });
  }
}
