import { Container, Graphics } from "pixi.js";
import { watchHappenings } from "../explain/happenings.ts";
import type { Hand, HandChange } from "../hand/hand.ts";
import { Effects } from "./effects.ts";
import { Ghosts } from "./ghosts.ts";
import { drawScenario, drawTrails, heightLabels } from "./ground-marks.ts";
import { drawIntent, drawSelection } from "./hand-marks.ts";
import { Labels } from "./label.ts";
import { drawOutlook, drawReach } from "./reach-marks.ts";
import { Things } from "./things.ts";
import { followToolPointer, type ToolBoard } from "./tool-pointer.ts";

const LEGIBLE_PIXELS = 19;
const ZOOM_STEP = 1.2;

/** All that both hosts draw on the table but the figures. The host places its two layers, which are in centimetres. */
export class TableOverlay {
  readonly under = new Container();
  readonly over = new Container();

  readonly #ground = this.under.addChild(new Graphics());
  readonly #things = this.under.addChild(new Things());
  readonly #labels = this.under.addChild(new Labels());
  readonly #selection = this.under.addChild(new Graphics());
  readonly #outlook = this.over.addChild(new Graphics());
  readonly #chances = this.over.addChild(new Labels());
  readonly #effects: Effects;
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
    this.#effects = this.over.addChild(new Effects(hand, () => board.redraw?.()));
    signal.addEventListener(
      "abort",
      watchHappenings(hand, (happenings) => this.#effects.show(happenings)),
    );
    signal.addEventListener(
      "abort",
      hand.watch((change) => this.draw(change)),
    );
    this.draw("battle");
  }

  /** Lines and labels keep their size on the screen. */
  setZoom(pixelsPerCm: number): void {
    if (this.#pixel === 1 / pixelsPerCm) return;
    this.#effects.pixel = this.#pixel = 1 / pixelsPerCm;
    // In steps, so that figures are not painted again in every frame of a zoom.
    const legible = ZOOM_STEP ** Math.round(Math.log(LEGIBLE_PIXELS / pixelsPerCm) / Math.log(ZOOM_STEP));
    const hasChanged = legible !== this.hand.legible;
    this.hand.legible = legible;
    if (hasChanged) this.hand.notify("battle");
    else this.draw("battle");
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
      if (hand.host.seat) drawTrails(ground, view, hand.host.seat.journal, pixel);
      this.#labels.show(
        [...places, ...drawReach(ground, hand, view, pixel), ...heightLabels(hand.host.words, battle)],
        battle.table,
        pixel,
      );
    }
    if (change !== "pointer" || !hand.dragging) drawSelection(this.#selection.clear(), hand, battle, pixel);
    this.#chances.show(drawOutlook(this.#outlook.clear(), hand, battle, pixel), battle.table, pixel);
    const marks = this.#marks.clear();
    this.#ghosts.show(drawIntent(marks, hand, battle, pixel), pixel);
    hand.tool?.draw(marks, pixel);
    hand.cursor.draw(marks, pixel);
  }
}
