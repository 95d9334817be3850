import { deepEqual } from "fast-equals";
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { FigureBadge } from "../../view/overlay/figure-badge.ts";
import { figureOfToken } from "../documents/figure-of-token.ts";
import { frameOn } from "../documents/scene.ts";
import { session } from "../host/session.ts";
import { grab, isDragging, endDrag, sendDrop } from "./dragging.ts";
import { type Base, baseWithin, outlineOf, touchesBox } from "./true-base.ts";

type Token = foundry.canvas.placeables.Token;
type Pointer = foundry.canvas.Canvas.Event.Pointer;

/** A token that may represent a figure. Any other token behaves as Foundry's own. */
export class FigureToken extends foundry.canvas.placeables.Token {
  /** v13 and v14 both have these once the token is drawn, but the v13 types lack them. */
  declare targetArrows: PIXI.Graphics | undefined;
  declare targetPips: PIXI.Graphics | undefined;
  #badge: FigureBadge | undefined;
  /** The base from which the shape was last computed. */
  #shaped: Base | undefined;
  #wasSeen = true;
  /** Whether the last press acted on this figure or inspected it, and so must not start a drag. */
  #isPressHandled = false;

  get figure(): Figure | undefined {
    return figureOfToken(this.document)?.figure;
  }

  override get isVisible(): boolean {
    return super.isVisible && this.#isSeen();
  }

  /** Redraws only what has changed. */
  showFigure(): void {
    const { figure } = this;
    const badge = this.#badge;
    if (this.#wasSeen !== this.#isSeen()) this.renderFlags.set({ refreshVisibility: true });
    this.#wasSeen = this.#isSeen();
    if (!badge || badge.destroyed) return;
    if (!deepEqual(this.#shaped, this.#base()))
      this.renderFlags.set({ refreshShape: true, refreshTarget: true });
    badge.visible = figure !== undefined;
    if (!figure || !this.document.parent) return;
    badge.scale.set(frameOn(this.document.parent).pixelsPerCm);
    badge.position.set(this.w / 2, this.h / 2);
    badge.show(session, figure);
  }

  /** Foundry draws the border from this, and gives the token only the pointer events that fall inside it. */
  override getShape(): ReturnType<Token["getShape"]> {
    this.#shaped = this.#base();
    return this.#shaped ? outlineOf(this.#shaped) : super.getShape();
  }

  /** The rules judge a figure's path, so Foundry must not cut it short at a wall first. */
  override constrainMovementPath(
    ...[waypoints, options]: Parameters<Token["constrainMovementPath"]>
  ): ReturnType<Token["constrainMovementPath"]> {
    return super.constrainMovementPath(
      waypoints,
      this.figure
        ? { preview: false, history: false, ...options, ignoreWalls: true, ignoreCost: true }
        : options,
    );
  }

  protected override async _draw(...options: Parameters<Token["_draw"]>): Promise<void> {
    await super._draw(...options);
    if (this.destroyed) return;
    if (!this.#badge || this.#badge.destroyed) this.#badge = new FigureBadge();
    this.#badge.eventMode = "none";
    this.addChild(this.#badge);
    this.showFigure();
  }

  protected override _refreshSize(): void {
    super._refreshSize();
    this.showFigure();
  }

  protected override _overlapsSelection(box: PIXI.Rectangle): boolean {
    const base = this.#base();
    return base ? touchesBox(base, this.document, box) : super._overlapsSelection(box);
  }

  /** Foundry draws target marks around the token's square, which may include neighbours. This fits them to the base. */
  protected override _refreshTarget(...reticule: Parameters<Token["_refreshTarget"]>): void {
    super._refreshTarget(...reticule);
    const half = this.w / 2;
    const { x, y, radius } = this.#base() ?? { x: half, y: half, radius: half };
    for (const marks of [this.targetArrows, this.targetPips])
      marks?.setTransform(x - radius, y - radius, radius / half, radius / half);
  }

  /** Foundry passes a click only to a token that the user can control, and a player must be able to click an enemy. */
  protected override _canControl(user: User.Implementation, event?: Pointer): boolean {
    if (!this.#isSeen()) return false;
    return (
      super._canControl(user, event) || (event !== undefined && !!this.#clickedFigure() && !this.isOwner)
    );
  }

  protected override _onClickLeft(event: Pointer): void {
    const figure = this.#clickedFigure();
    const hasActed = figure !== undefined && session.pointer.clickOn(figure.id);
    const isInspected = figure !== undefined && !hasActed && !this.isOwner;
    this.#isPressHandled = hasActed || isInspected;
    if (isInspected) session.selection.set([figure.id]);
    if (this.#isPressHandled) event.stopPropagation();
    else super._onClickLeft(event);
  }

  /** Foundry drags the controlled tokens, so moving the mouse while clicking a target would move the attackers. */
  protected override _canDragLeftStart(...attempt: Parameters<Token["_canDragLeftStart"]>): boolean {
    return !this.#isPressHandled && super._canDragLeftStart(...attempt);
  }

  protected override _onDragLeftStart(event: Pointer): void {
    grab(this.figure?.id);
    super._onDragLeftStart(event);
  }

  protected override _prepareDragLeftDropUpdates(
    event: Pointer,
  ): ReturnType<Token["_prepareDragLeftDropUpdates"]> {
    const prepared = super._prepareDragLeftDropUpdates(event);
    if (this.document.parent) sendDrop(this.document.parent, prepared);
    return prepared;
  }

  protected override _onDragEnd(): void {
    super._onDragEnd();
    endDrag();
  }

  #base(): Base | undefined {
    const [{ figure }, scene] = [this, this.document.parent];
    return figure && scene ? baseWithin(this.w, frameOn(scene), figure) : undefined;
  }

  /** Clicks made with Foundry's target or ruler tool, or to set a drag's waypoints, are left to Foundry. */
  #clickedFigure(): Figure | undefined {
    return ["target", "ruler"].includes(game.activeTool) || isDragging() ? undefined : this.figure;
  }

  /** Casualties and joined figures are not shown even to a GM, who sees Foundry's hidden tokens. */
  #isSeen(): boolean {
    const { figure } = this;
    return !figure || (isOnTable(figure) && session.sees(figure));
  }
}
