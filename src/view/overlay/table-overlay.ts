import { Container, Graphics } from "pixi.js";
import type { Hand, HandChange } from "../hand/hand.ts";
import { Ghosts } from "./ghosts.ts";
import { drawReach, drawScenario, drawTrails, heightLabels } from "./ground-marks.ts";
import { drawIntent, drawSelection } from "./hand-marks.ts";
import { Labels } from "./label.ts";
import { Things } from "./things.ts";
import { followToolPointer, type ToolBoard } from "./tool-pointer.ts";

/** All that both hosts draw on the table but the figures. The host places its two layers, which are in centimetres. */
export class TableOverlay {
  readonly under = new Container();
  readonly over = new Container();

  readonly #ground = this.under.addChild(new Graphics());
  readonly #things = this.under.addChild(new Things());
  readonly #labels = this.under.addChild(new Labels());
  readonly #selection = this.under.addChild(new Graphics());
  readonly #marks = this.over.addChild(new Graphics());
  readonly #ghosts = this.over.addChild(new Ghosts());
  readonly #listening = new AbortController();
  #pixel = 0.1;

  constructor(
    private readonly hand: Hand,
    board: ToolBoard,
  ) {
    this.under.eventMode = this.over.eventMode = "none";
    const { signal } = this.#listening;
    followToolPointer(hand, board, signal);
    signal.addEventListener(
      "abort",
      hand.watch((change) => this.draw(change)),
    );
    this.draw("battle");
  }

  /** Lines and labels keep their size on the screen. */
  setZoom(pixelsPerCm: number): void {
    if (this.#pixel === 1 / pixelsPerCm) return;
    this.#pixel = 1 / pixelsPerCm;
    this.draw("battle");
  }

  destroy(): void {
    this.#listening.abort();
    for (const layer of [this.under, this.over]) if (!layer.destroyed) layer.destroy({ children: true });
  }

  private draw(change: HandChange): void {
    const { hand } = this;
    const { view } = hand;
    const pixel = this.#pixel;
    this.under.visible = this.over.visible = view !== undefined;
    if (!view) return;
    const { battle } = view;

    if (change !== "pointer") {
      const ground = this.#ground.clear();
      this.#things.show(battle);
      const places = drawScenario(ground, hand, battle, pixel);
      drawTrails(ground, view, hand.host.seat?.journal.entries.at(-1), pixel);
      this.#labels.show(
        [...places, ...drawReach(ground, hand, view, pixel), ...heightLabels(hand.host.words, battle)],
        battle.table,
        pixel,
      );
    }
    if (change !== "pointer" || !hand.dragging) drawSelection(this.#selection.clear(), hand, battle, pixel);
    const marks = this.#marks.clear();
    this.#ghosts.show(drawIntent(marks, hand, battle, pixel), pixel);
    hand.tool?.draw(marks, pixel);
    hand.cursor.draw(marks, pixel);
  }
}
