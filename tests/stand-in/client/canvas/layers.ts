import * as PIXI from "pixi.js";
import type { Data } from "../../plain.ts";
import { busy } from "../connection.ts";
import type { TokenDocument } from "../documents/token.ts";
import { CONFIG, ui } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { isHeldByPause } from "../pause.ts";
import type { SceneControls } from "../interface/scene-controls.ts";
import type { TokenHUD } from "../interface/token-hud.ts";
import { canvas } from "./board.ts";
import type { Token } from "./token.ts";

export type Pointer = PIXI.FederatedPointerEvent & { interactionData: Data };

export class CanvasLayer extends PIXI.Container {
  readonly options = (this.constructor as typeof CanvasLayer).layerOptions;
  override interactiveChildren = false;

  static get layerOptions(): Data {
    return { name: "" };
  }

  async draw(): Promise<this> {
    await this._draw({});
    Hooks.callAll(`draw${this.constructor.name}`, this);
    return this;
  }

  async tearDown(): Promise<this> {
    await this._tearDown({});
    return this;
  }

  _draw(_options: Data): Promise<void> {
    return Promise.resolve();
  }

  _tearDown(_options: Data): Promise<void> {
    for (const child of this.removeChildren()) child.destroy({ children: true });
    return Promise.resolve();
  }
}

export class InteractionLayer extends CanvasLayer {
  static override get layerOptions(): Data {
    return { ...super.layerOptions, zIndex: 0 };
  }
  get active(): boolean {
    return canvas.activeLayer === this;
  }

  override async _draw(options: Data): Promise<void> {
    await super._draw(options);
    this.zIndex = Number(this.options.zIndex ?? 0);
  }

  activate({ tool }: { tool?: string } = {}): this {
    const controls = ui.controls as SceneControls;
    const control = String(this.options.name);
    if (!this.active) {
      canvas.activeLayer?.deactivate();
      canvas.activeLayer = this;
      this.interactiveChildren = true;
      this._activate();
      Hooks.callAll("activateCanvasLayer", this);
    }
    if (control in controls.controls) void controls.activate({ control, tool });
    return this;
  }

  deactivate(): this {
    if (this.active) canvas.activeLayer = null;
    this.interactiveChildren = false;
    this._deactivate();
    return this;
  }

  _activate(): void {
    /* For subclasses. */
  }
  _deactivate(): void {
    /* For subclasses. */
  }
  _canDragLeftStart(..._args: unknown[]): boolean {
    return true;
  }
  _onClickLeft(_event: Pointer): void {
    /* For subclasses. */
  }
  _onClickLeft2(_event: Pointer): void {
    /* For subclasses. */
  }
  _onClickRight(_event: Pointer): void {
    /* For subclasses. */
  }
  _onDragLeftStart(_event: Pointer): void {
    /* For subclasses. */
  }
  _onDragLeftMove(_event: Pointer): void {
    /* For subclasses. */
  }
  _onDragLeftDrop(_event: Pointer): void {
    /* For subclasses. */
  }
  _onDragLeftCancel(_event: Pointer): void {
    /* For subclasses. */
  }
}

export class TokenLayer extends InteractionLayer {
  declare objects: PIXI.Container<Token>;
  declare preview: PIXI.Container<Token>;
  declare _rulerPaths: PIXI.Container;
  hover: Token | null = null;
  #hud?: TokenHUD;

  static override get layerOptions(): Data {
    return { name: "tokens", zIndex: 200 };
  }
  get hud(): TokenHUD {
    return (this.#hud ??= new CONFIG.Token.hudClass() as TokenHUD);
  }
  get placeables(): Token[] {
    return canvas.scene?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
  }
  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }
  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.isOwner);
  }
  get(id: string): Token | undefined {
    return canvas.scene?.tokens.get(id)?.object ?? undefined;
  }

  override async _draw(options: Data): Promise<void> {
    await super._draw(options);
    this._rulerPaths = this.addChild(Object.assign(new PIXI.Container(), { eventMode: "none" }));
    this.objects = this.addChild(new PIXI.Container<Token>());
    this.preview = this.addChild(Object.assign(new PIXI.Container<Token>(), { eventMode: "none" }));
    await Promise.all(canvas.scene?.tokens.map((document) => this.place(document)) ?? []);
  }

  override async _tearDown(options: Data): Promise<void> {
    for (const token of this.placeables) token.destroy();
    await super._tearDown(options);
  }

  async place(document: TokenDocument): Promise<void> {
    if (document.object || this.children.length === 0) return;
    await busy(this.objects.addChild(new CONFIG.Token.objectClass(document)).draw());
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  selectObjects({ x, y, width, height }: PIXI.Rectangle, { releaseOthers = true } = {}): void {
    const area = new PIXI.Rectangle(x, y, width, height);
    const within = this.placeables.filter((token) => token.visible && token._overlapsSelection(area));
    if (releaseOthers) for (const token of this.controlled) if (!within.includes(token)) token.release();
    for (const token of within) token.control({ releaseOthers: false });
  }

  override _deactivate(): void {
    this.releaseAll();
  }
  override _onClickLeft(): void {
    void this.hud.close();
  }

  override _onDragLeftDrop({ interactionData, shiftKey }: Pointer): void {
    const { origin, destination } = interactionData as { origin: PIXI.Point; destination: PIXI.Point };
    const area = new PIXI.Rectangle(origin.x, origin.y).enlarge(
      new PIXI.Rectangle(destination.x, destination.y),
    );
    if ((ui.controls as SceneControls).tool?.name === "select")
      this.selectObjects(area, { releaseOthers: !shiftKey });
  }

  /** A keyboard move is one grid space, on a gridless scene too. */
  async moveMany({ dx = 0, dy = 0 }): Promise<void> {
    if (isHeldByPause()) return;
    const size = canvas.dimensions?.size ?? 0;
    const tokens = this.controlled.filter(({ document }) => !document.locked);
    const autoRotate = canvas.autoRotates;
    const orders = tokens.map(({ id, document: { x, y } }) => [
      id,
      { method: "keyboard", autoRotate, waypoints: [{ x: x + dx * size, y: y + dy * size }] },
    ]);
    await canvas.scene?.updateEmbeddedDocuments(
      "Token",
      tokens.map(({ id }) => ({ _id: id })),
      { movement: Object.fromEntries(orders) },
    );
  }
}
