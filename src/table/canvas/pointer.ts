import type { Figure } from "../../rules/battle/figure.ts";
import { figuresAlong } from "../../rules/battle/forces.ts";
import { sidesDue } from "../../rules/journal/journal.ts";
import { nearestTo } from "../../rules/geometry/base.ts";
import { boxAround } from "../../rules/geometry/nearby.ts";
import { distance, type Point } from "../../rules/geometry/point.ts";
import type { Carrying } from "../../view/session/pointer/carrying.ts";
import type { Session } from "../../view/session/session.ts";
import { type Pixel, pixelDistance, TOLERANCE, toleranceOf } from "../../view/overlay/pixel.ts";
import type { Board } from "./board.ts";

const DOUBLE_CLICK_MILLISECONDS = 300;

interface Press {
  readonly kind: "figure" | "box" | "ground";
  readonly from: Pixel;
  readonly time: number;
  readonly at: Point;
  readonly figure: Figure | undefined;
  hasMoved: boolean;
}

/** Mouse, pen and fingers on the canvas. */
export class Pointer {
  readonly #down = new Map<number, Pixel>();
  #press: Press | undefined;
  #acted: { time: number; figure: string } | undefined;

  constructor(
    private readonly board: Board,
    private readonly session: Session,
  ) {
    const { canvas, camera } = board;
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.release(event));
    canvas.addEventListener("pointercancel", (event) => this.abandon(event.pointerId));
    canvas.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType !== "touch") session.hover.figure.value = undefined;
    });
    canvas.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.carrying?.addCorner();
    });
    const zoom = (event: WheelEvent): void => {
      event.preventDefault();
      camera.zoom(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.0015 : 0.05)), this.pixelOf(event));
    };
    canvas.addEventListener("wheel", zoom, { passive: false });
  }

  private get carrying(): Carrying | undefined {
    const { mode } = this.session.pointer;
    return mode.name === "carrying" ? mode : undefined;
  }

  private press(event: PointerEvent): void {
    const from = this.pixelOf(event);
    this.board.canvas.setPointerCapture(event.pointerId);
    this.board.canvas.focus({ preventScroll: true });
    this.#down.set(event.pointerId, from);
    this.abandon();
    const isTaken = event.defaultPrevented || (this.session.pointer.tool && event.button === 0);
    if (this.#down.size > 1 || isTaken) return;

    const at = this.board.camera.toTable(from);
    const figure = event.button === 0 ? this.figureAt(at, event) : undefined;
    const isMultiSelect = event.shiftKey || (this.board.gathering && event.button === 0);
    const kind = figure ? "figure" : isMultiSelect ? "box" : "ground";
    this.#press = { kind, from, time: event.timeStamp, at, figure, hasMoved: event.button !== 0 };
  }

  private move(event: PointerEvent): void {
    const { board, session } = this;
    const pixel = this.pixelOf(event);
    const at = board.camera.toTable(pixel);
    const last = this.#down.get(event.pointerId);
    if (!last) {
      const figure =
        (session.pointer.tool ?? session.hover.thing.value) ? undefined : this.figureAt(at, event);
      session.hover.figure.value = figure?.id;
      board.canvas.style.cursor =
        session.pointer.intentsOn(figure?.id).length > 0 ? "crosshair" : figure ? "grab" : "";
      return;
    }
    this.#down.set(event.pointerId, pixel);
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      board.camera.zoom(pixelDistance(pixel, other) / Math.max(1, pixelDistance(last, other)), other);
      board.camera.pan({ x: (pixel.x - last.x) / 2, y: (pixel.y - last.y) / 2 });
      return;
    }

    const press = this.#press;
    if (!press || (!press.hasMoved && pixelDistance(pixel, press.from) < dragThreshold(press, event))) return;
    if (!press.hasMoved && press.figure) {
      if (!session.selection.ids.includes(press.figure.id)) session.selection.set([press.figure.id]);
      session.pointer.lift(press.figure);
    }
    press.hasMoved = true;
    const { carrying } = this;
    if (carrying) carrying.shift.value = { x: at.x - press.at.x, y: at.y - press.at.y };
    else if (press.kind === "box") board.showSelectionBox(boxAround([press.at, at]));
    else if (press.kind === "ground") board.camera.pan({ x: pixel.x - last.x, y: pixel.y - last.y });
  }

  private release(event: PointerEvent): void {
    const press = this.#press;
    const { carrying } = this;
    if (carrying) {
      this.session.hover.figure.value = undefined;
      void this.session.pointer.setDown();
    } else if (press && !press.hasMoved) {
      this.click(press.figure, event);
    } else if (press?.kind === "box") {
      this.selectWithin(press.at, this.board.camera.toTable(this.pixelOf(event)));
    }
    this.#down.delete(event.pointerId);
    this.#press = undefined;
    this.board.showSelectionBox(undefined);
  }

  private abandon(pointerId?: number): void {
    if (pointerId !== undefined) this.#down.delete(pointerId);
    this.#press = undefined;
    if (this.carrying) this.session.pointer.cancel();
    this.board.showSelectionBox(undefined);
  }

  private click(figure: Figure | undefined, { shiftKey, pointerType, timeStamp }: PointerEvent): void {
    const { session } = this;
    if (!figure) {
      session.hover.figure.value = undefined;
      if (!session.cancel()) session.selection.set([]);
    } else if (shiftKey || (this.board.gathering && !session.pointer.takesClickOn(figure.id))) {
      session.selection.toggle(figure.id);
    } else if (
      pointerType === "touch" &&
      session.pointer.intentsOn(figure.id).length > 0 &&
      !session.taps.isSecond("figure", figure.id)
    ) {
      return;
    } else if (this.isDoubleClick(figure, timeStamp)) {
      // A shot selects the next firer, and a double click must not fire that one too.
      return;
    } else if (session.pointer.clickOn(figure.id)) {
      this.#acted = { time: timeStamp, figure: figure.id };
    } else {
      session.selection.set([figure.id]);
    }
  }

  private isDoubleClick({ id }: Figure, time: number): boolean {
    return this.#acted?.figure === id && time - this.#acted.time < DOUBLE_CLICK_MILLISECONDS;
  }

  /** If the box contains figures of several sides, only those whose turn it is are selected. */
  private selectWithin(corner: Point, opposite: Point): void {
    const { session } = this;
    const { view } = session;
    if (!view) return;
    const inside = figuresAlong(view.battle, [corner, opposite], 0);
    const due = sidesDue(view);
    const own = inside.filter(({ side }) => due.includes(side));
    session.selection.set((own.length > 0 ? own : inside).map(({ id }) => id));
  }

  private figureAt(at: Point, event: PointerEvent): Figure | undefined {
    const { battle } = this.session;
    const tolerance = toleranceOf(event) / this.board.camera.scale;
    const near = battle ? figuresAlong(battle, [at], tolerance) : [];
    const under = near.filter((figure) => distance(figure.at, at) <= figure.base / 2 + tolerance);
    return nearestTo({ id: "", at, base: 0 }, under);
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = this.board.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}

/**
 * Returns how far a press must move to become a drag. It is less for a finger held on a figure, to allow short
 * moves.
 */
function dragThreshold({ figure, time }: Press, event: PointerEvent): number {
  if (!figure || event.pointerType !== "touch") return toleranceOf(event);
  return event.timeStamp - time > DOUBLE_CLICK_MILLISECONDS ? TOLERANCE.mouse / 2 : TOLERANCE.finger / 2;
}
