import type { Point } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import { middleOf } from "../../view/gestures/shapes.ts";
import type { Pixel } from "../../view/overlay/pixel.ts";

const MARGIN = { side: 20, top: 16, bottom: 50 };
const MAX_SCALE = 90;

/** Which part of the table the canvas shows. */
export class Camera {
  /** Pixels per centimetre. */
  scale = 10;
  /** Where the table's top left corner is on the canvas. */
  origin: Pixel = { x: 0, y: 0 };
  /** Whether the table is fitted to the window, which lasts until the player pans or zooms. */
  fitted = true;
  #minScale = 1;

  constructor(
    private readonly canvas: HTMLElement,
    private readonly moved: () => void,
  ) {}

  toTable({ x, y }: Pixel): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  fit({ width, height }: Table): void {
    const room = {
      width: this.canvas.clientWidth - 2 * MARGIN.side,
      height: this.canvas.clientHeight - MARGIN.top - MARGIN.bottom,
    };
    this.scale = Math.max(0.001, Math.min(room.width / width, room.height / height));
    this.#minScale = this.scale / 2;
    this.origin = {
      x: MARGIN.side + (room.width - width * this.scale) / 2,
      y: MARGIN.top + (room.height - height * this.scale) / 2,
    };
    this.fitted = true;
    this.moved();
  }

  pan({ x, y }: Pixel): void {
    this.origin = { x: this.origin.x + x, y: this.origin.y + y };
    this.fitted = false;
    this.moved();
  }

  /** Zooms so that the point under `about` stays in place. */
  zoom(factor: number, about: Pixel = this.middle): void {
    const held = this.toTable(about);
    this.scale = Math.max(this.#minScale, Math.min(MAX_SCALE, this.scale * factor));
    this.pan(this.shiftToPut(held, about));
  }

  /** Pans to the middle of some points, unless one of them is in view already. */
  bringIntoView(points: readonly Point[]): void {
    const isInView = (point: Point): boolean => {
      const { x, y } = this.shiftToPut(point, this.middle);
      return Math.abs(x) <= this.middle.x - MARGIN.side && Math.abs(y) <= this.middle.y - MARGIN.top;
    };
    const middle = middleOf(points);
    if (middle && !points.some(isInView)) this.pan(this.shiftToPut(middle, this.middle));
  }

  private get middle(): Pixel {
    return { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 };
  }

  private shiftToPut(point: Point, where: Pixel): Pixel {
    return {
      x: where.x - this.origin.x - point.x * this.scale,
      y: where.y - this.origin.y - point.y * this.scale,
    };
  }
}
