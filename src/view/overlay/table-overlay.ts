import { computed, effect, signal } from "@preact/signals";
import { Container, Graphics } from "pixi.js";
import type { Box } from "../../rules/geometry/nearby.ts";
import type { BattleView } from "../battle-view.ts";
import { watchHappenings } from "../card/narration.ts";
import type { Session } from "../session/session.ts";
import { Effects } from "./effects.ts";
import { Ghosts } from "./ghosts.ts";
import { drawScenario, drawTrails, heightLabels, placeLabels } from "./ground-marks.ts";
import { labelObstacles } from "./label-layout.ts";
import { Labels } from "./label.ts";
import { drawIntent, drawSelection, drawTool } from "./pointer-marks.ts";
import { drawOutlook, drawReach } from "./reach-marks.ts";
import { followDoorPointer } from "./door-pointer.ts";
import { followThingPointer, type ThingBoard } from "./thing-pointer.ts";
import { ThingGhosts, Things } from "./things.ts";
import { followToolPointer } from "./tool-pointer.ts";

const LEGIBLE_PIXELS = 19;
const ZOOM_STEP = 1.2;

/** Draws everything on the table except the figures. The host positions its two layers, which are in centimetres. */
export class TableOverlay {
  readonly under = new Container();
  readonly over = new Container();
  readonly #listening = new AbortController();
  /** The size of one screen pixel, in centimetres. */
  readonly #pixel = signal(0.1);
  readonly #effects: Effects;

  constructor(
    private readonly session: Session,
    private readonly board: ThingBoard,
  ) {
    const { under, over } = this;
    under.eventMode = over.eventMode = "none";
    const ground = under.addChild(new Graphics());
    const things = under.addChild(new Things(() => board.redraw?.()));
    const selection = under.addChild(new Graphics());
    const outlook = over.addChild(new Graphics());
    // Above the shading of the view, which would dim them.
    const labels = over.addChild(new Labels());
    const chances = over.addChild(new Labels());
    this.#effects = over.addChild(new Effects(session, () => board.redraw?.()));
    const thingGhosts = over.addChild(new ThingGhosts());
    const marks = over.addChild(new Graphics());
    const ghosts = over.addChild(new Ghosts());

    const obstacles = computed(() => {
      const { view } = session;
      return view ? labelObstacles(view.battle, session.smallestLegible.value) : [];
    });
    const groundLabels = signal<readonly Box[]>([]);

    this.#keepDrawn((view) => session.seat && things.show(view, session.seat.journal));
    this.#keepDrawn((view, pixel) => {
      const { battle } = view;
      drawScenario(ground.clear(), battle, pixel);
      if (session.seat) drawTrails(ground, view, session.seat.journal, pixel);
      const reach = drawReach(ground, session, session.pointer.viewAfterTaking ?? view, pixel);
      const { words } = session.host;
      // Those that come and go with the selection are last, so that they push no other aside.
      const all = [...placeLabels(words, battle), ...heightLabels(words, battle), ...reach];
      groundLabels.value = labels.show(all, view, pixel, { obstacles: obstacles.value });
    });
    this.#keepDrawn(({ battle }, pixel) => drawSelection(selection.clear(), session, battle, pixel));
    this.#keepDrawn((view, pixel) => {
      const { battle } = view;
      const avoided = { obstacles: obstacles.value, otherLabels: groundLabels.value };
      chances.show(drawOutlook(outlook.clear(), session, battle, pixel), view, pixel, avoided);
      ghosts.show(drawIntent(marks.clear(), session, battle, pixel), pixel);
      thingGhosts.show(battle, session.pointer.drag?.things ?? []);
      drawTool(marks, session, pixel);
    });

    const { signal: untilDestroyed } = this.#listening;
    followThingPointer(session, board, untilDestroyed);
    followDoorPointer(session, board, untilDestroyed);
    followToolPointer(session, board, untilDestroyed);
    for (const type of ["pointerdown", "wheel"])
      board.canvas.addEventListener(type, () => session.telling.releaseCamera(), {
        passive: true,
        signal: untilDestroyed,
      });
    session.toTable.value = (client) => board.toTable(client);
    untilDestroyed.addEventListener(
      "abort",
      watchHappenings(session, (happenings) => this.#effects.show(happenings)),
    );
  }

  /** Lines and labels keep their size on the screen. */
  setZoom(pixelsPerCm: number): void {
    this.#pixel.value = this.#effects.pixel = 1 / pixelsPerCm;
    // In steps, so that figures are not painted again in every frame of a zoom.
    const steps = Math.round(Math.log(LEGIBLE_PIXELS / pixelsPerCm) / Math.log(ZOOM_STEP));
    this.session.smallestLegible.value = ZOOM_STEP ** steps;
  }

  destroy(): void {
    this.#listening.abort();
    this.session.toTable.value = undefined;
    for (const layer of [this.under, this.over]) if (!layer.destroyed) layer.destroy({ children: true });
  }

  /** Runs `draw` now, and again whenever a signal that it read changes. A drag therefore redraws only what depends on it. */
  #keepDrawn(draw: (view: BattleView, pixel: number) => void): void {
    const stop = effect(() => {
      const { view } = this.session;
      this.under.visible = this.over.visible = view !== undefined;
      if (view) draw(view, this.#pixel.value);
      this.board.redraw?.();
    });
    this.#listening.signal.addEventListener("abort", stop);
  }
}
