import * as PIXI from "pixi.js";
import type { Data } from "../../plain.ts";
import { busy } from "../connection.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { isHeldByPause } from "../pause.ts";
import { canvas } from "./board.ts";
import type { Pointer, TokenLayer } from "./layers.ts";
import { RenderFlags, type FlagTable } from "./render-flags.ts";

/** Drawing in turn, control and hover. Tokens are the only placeables here. */
export abstract class PlaceableObject extends PIXI.Container {
  static RENDER_FLAGS: FlagTable = {};
  readonly document: TokenDocument;
  readonly renderFlags = new RenderFlags((this.constructor as typeof PlaceableObject).RENDER_FLAGS, () => {
    this.applyRenderFlags();
  });
  _original?: this;
  _preview?: this;
  controlled = false;
  hover = false;
  #drawn = false;

  constructor(document: TokenDocument) {
    super();
    this.document = Object.assign(document, { _object: this });
    this.eventMode = "static";
    this.on("pointerover", (event) => {
      if (!this.hasPreview && this._canHover(game.user, event)) this._onHoverIn(event);
    });
    this.on("pointerout", (event) => {
      if (this.hover) this._onHoverOut(event);
    });
  }

  abstract _draw(options: Data): Promise<void>;
  abstract _applyRenderFlags(flags: Record<string, boolean>): void;
  abstract _onControl(options: Data): void;
  abstract _onRelease(options: Data): void;

  get id(): string {
    return this.document.id;
  }
  get scene(): Scene {
    return this.document.scene;
  }
  get layer(): TokenLayer {
    return canvas.tokens;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isPreview(): boolean {
    return this._original !== undefined;
  }
  get hasPreview(): boolean {
    return this._preview !== undefined;
  }
  async draw(): Promise<this> {
    this.#drawn = false;
    await this._draw({});
    if (this.destroyed) return this;
    this.#drawn = true;
    Hooks.callAll("drawToken", this);
    this.renderFlags.set({ refresh: true });
    this.applyRenderFlags();
    return this;
  }

  refresh(): this {
    this.renderFlags.set({ refresh: true });
    return this;
  }

  applyRenderFlags(): void {
    if (this.destroyed || !this.#drawn || this.renderFlags.size === 0) return;
    const flags = this.renderFlags.take();
    if (flags.redraw) void busy(this.draw());
    else {
      this._applyRenderFlags(flags);
      Hooks.callAll("refreshToken", this, flags);
    }
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers)
      for (const other of this.layer.controlled) if (!Object.is(other, this)) other.release();
    if (this.controlled || !this._canControl(game.user)) return this.controlled;
    this.controlled = true;
    this._onControl({ releaseOthers });
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (!this.controlled) return true;
    this.controlled = false;
    this._onRelease({});
    Hooks.callAll("controlToken", this, false);
    return true;
  }

  _canControl(user: User, _event?: unknown): boolean {
    return this.layer.active && !this.isPreview && this.document.testUserPermission(user, "OWNER");
  }
  _canHover(_user: User, _event?: unknown): boolean {
    return true;
  }
  _canHUD(user: User, _event?: unknown): boolean {
    return this.document.testUserPermission(user, "OWNER");
  }
  _canDrag(user: User, event?: unknown): boolean {
    // Nothing confirms that Foundry also asks whether the token is controlled.
    return this._canControl(user, event);
  }
  _canDragLeftStart(user: User, event?: unknown): boolean {
    return !this.document.locked && this._canDrag(user, event) && !isHeldByPause();
  }
  _onHoverIn(_event: unknown): void {
    this.#setHover(true);
  }
  _onHoverOut(_event: unknown): void {
    this.#setHover(false);
  }

  #setHover(hover: boolean): void {
    this.hover = hover;
    this.layer.hover = hover ? this.document.object : null;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("hoverToken", this, hover);
  }

  _onClickLeft(event: Pointer): void {
    void this.layer.hud.close();
    if (!this.controlled) this.control({ releaseOthers: !event.shiftKey });
    else if (event.shiftKey) this.release();
  }
}
