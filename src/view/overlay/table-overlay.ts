import { Container, type FederatedPointerEvent, Graphics, Rectangle } from "pixi.js";
import type { Hand, Stir } from "../hand.ts";
import { Ghosts } from "./ghosts.ts";
import { drawReach, drawScenario, drawTrails } from "./ground-marks.ts";
import { drawIntent, drawSelection } from "./hand-marks.ts";
import { Labels } from "./label.ts";

const TOOL_GESTURES = {
  pointerdown: "press",
  pointermove: "move",
  pointerup: "release",
  pointerupoutside: "release",
} as const;

/** All that both hosts draw on the table but the figures. The host places its two layers, which are in centimetres. */
export class TableOverlay {
  readonly under = new Container();
  readonly over = new Container();

  readonly #ground = this.under.addChild(new Graphics());
  readonly #labels = this.under.addChild(new Labels());
  readonly #selection = this.under.addChild(new Graphics());
  readonly #marks = this.over.addChild(new Graphics());
  readonly #ghosts = this.over.addChild(new Ghosts());
  /** Catches the pointer while a tool is in hand. */
  readonly #surface = this.over.addChild(new Container());
  readonly #stop: () => void;
  #pixel = 0.1;

  constructor(private readonly hand: Hand) {
    this.under.eventMode = "none";
    this.over.eventMode = "passive";
    for (const layer of [this.#marks, this.#ghosts]) layer.eventMode = "none";
    this.#surface.cursor = "crosshair";
    for (const [type, gesture] of Object.entries(TOOL_GESTURES)) {
      this.#surface.on(type, (event: FederatedPointerEvent) => this.handle(gesture, event));
    }
    this.#stop = hand.watch((stir) => this.draw(stir));
    this.draw("battle");
  }

  /** Lines and labels keep their size on the screen. */
  setZoom(pixelsPerCm: number): void {
    if (this.#pixel === 1 / pixelsPerCm) return;
    this.#pixel = 1 / pixelsPerCm;
    this.draw("battle");
  }

  destroy(): void {
    this.#stop();
    for (const layer of [this.under, this.over]) if (!layer.destroyed) layer.destroy({ children: true });
  }

  private handle(gesture: "press" | "move" | "release", event: FederatedPointerEvent): void {
    // The other buttons still pan the table.
    if (gesture !== "move" && event.button !== 0) return;
    if (gesture === "press") event.stopPropagation();
    if (gesture === "press") this.hand.cursor.putAway();
    const { x, y } = event.getLocalPosition(this.over);
    this.hand.tool?.[gesture]?.({ x, y });
    this.hand.stir("pointer");
  }

  private draw(stir: Stir): void {
    const { hand } = this;
    const journal = hand.host.seat?.journal;
    const pixel = this.#pixel;
    this.under.visible = this.over.visible = journal !== undefined;
    if (!journal) return;
    const { battle } = journal;

    if (stir !== "pointer") {
      const ground = this.#ground.clear();
      const places = drawScenario(ground, hand, battle, pixel);
      drawTrails(ground, hand, journal, pixel);
      this.#labels.show([...places, ...drawReach(ground, hand, journal, pixel)], battle.table, pixel);
      this.#surface.hitArea = new Rectangle(0, 0, battle.table.width, battle.table.height).pad(5);
      this.#surface.eventMode = hand.tool ? "static" : "none";
    }
    if (stir !== "pointer" || !hand.dragging) drawSelection(this.#selection.clear(), hand, battle, pixel);
    const marks = this.#marks.clear();
    this.#ghosts.show(drawIntent(marks, hand, battle, pixel), pixel);
    hand.tool?.draw(marks, pixel);
    hand.cursor.draw(marks, pixel);
  }
}
