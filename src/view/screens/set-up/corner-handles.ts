import { boxAround } from "../../../rules/geometry/nearby.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import type { Live } from "../../html/live.ts";
import type { Words } from "../../language/words.ts";
import { type Frame, inPixels, squaredAt, WHOLE } from "../../scan/frame.ts";
import type { Size } from "../../scan/raster.ts";

/** As shares of the picture: the room round it, how far outside it a handle may go, and an arrow key's step. */
const [ROOM, FARTHEST, NUDGE] = [0.08, 1, 0.001];
/** As shares of the longer side of all that is shown: the radius of a handle, and of the magnifier. */
const [HANDLE, LENS] = [0.04, 0.17];
const ZOOM = 5;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A picture, and the part of it that is the table. */
export interface Framed {
  readonly size: Size;
  readonly frame: Frame;
}

interface Drag {
  /** Where the pointer came down, and the frame at that time. */
  readonly from: Point;
  readonly frame: Frame;
}

/** The four handles on a picture, for a mouse, a finger or the arrow keys. The one in use has a magnifier. */
export class CornerHandles {
  /** Whether a handle takes its neighbours along, to trim the margins of a flat map. */
  keepsRectangle = false;
  #inUse: number | undefined;
  #drag: Drag | undefined;

  listen(live: Live, framed: () => Framed | undefined, moved: (frame: Frame) => void): void {
    const use = (corner: number | undefined): void => {
      this.#inUse = corner;
      this.#drag = undefined;
    };
    const shift = (frame: Frame, by: Point): void => {
      const bounded = (share: number): number => Math.max(-FARTHEST, Math.min(1 + FARTHEST, share));
      const shifted = ({ x, y }: Point): Point => ({ x: bounded(x + by.x), y: bounded(y + by.y) });
      const loose = frame.map((corner, index) => (index === this.#inUse ? shifted(corner) : corner));
      moved(this.keepsRectangle ? squaredAt(loose, this.#inUse ?? 0) : loose);
    };

    live.listen("pointerdown", (event) => {
      const { clientX: x, clientY: y, pointerId, button } = event as PointerEvent;
      const [corner, frame] = [cornerOf(event), framed()?.frame];
      if (corner === undefined || !frame || button !== 0) return;
      (event.target as Element).setPointerCapture(pointerId);
      use(corner);
      this.#drag = { from: { x, y }, frame };
      live.refresh();
    });
    live.listen("pointermove", (event) => {
      const drag = this.#drag;
      const picture = drag && live.element.querySelector(".sc-corners > image")?.getBoundingClientRect();
      if (!picture) return;
      const { clientX, clientY } = event as PointerEvent;
      shift(drag.frame, {
        x: (clientX - drag.from.x) / picture.width,
        y: (clientY - drag.from.y) / picture.height,
      });
    });
    live.listen("keydown", (event) => {
      const { key, shiftKey } = event as KeyboardEvent;
      const [arrow, corner, frame] = [ARROWS[key], cornerOf(event), framed()?.frame];
      if (!arrow || corner === undefined || !frame) return;
      event.preventDefault();
      event.stopPropagation();
      use(corner);
      const step = shiftKey ? 10 * NUDGE : NUDGE;
      shift(frame, { x: arrow.x * step, y: arrow.y * step });
    });
    const letGo = (event: Event): void => {
      if (cornerOf(event) !== this.#inUse) return;
      use(undefined);
      // A refresh can take the focus away, and must not then be started from within itself.
      queueMicrotask(() => live.refresh());
    };
    for (const type of ["lostpointercapture", "focusout"]) live.listen(type, letGo);
  }

  /** For `templates/screens/set-up/corners.hbs`, in the picture's pixels. */
  present(words: Words, { size, frame }: Framed): object {
    // The view holds still during a drag, and then makes room for a handle that has left it.
    const { left, top, right, bottom } = boxAround(
      inPixels([...WHOLE, ...(this.#drag?.frame ?? frame)], size),
      ROOM * Math.max(size.width, size.height),
    );
    const longest = Math.max(right - left, bottom - top);
    const corners = inPixels(frame, size);
    const inUse = corners[this.#inUse ?? -1];
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    return {
      ...size,
      keepsRectangle: this.keepsRectangle,
      view: `${left} ${top} ${right - left} ${bottom - top}`,
      outline: corners.map(({ x, y }) => `${x},${y}`).join(" "),
      corners: corners.map((corner, index) => ({
        ...corner,
        radius: HANDLE * longest,
        label: words.text("scan.corner", { number: index + 1 }),
      })),
      lens: inUse && lensOver(inUse, middle, LENS * longest),
    };
  }
}

/** It stands aside, towards the middle, so that a finger on the handle does not hide it. */
function lensOver(corner: Point, middle: Point, radius: number): object {
  const aside = (from: number, towards: number): number => from + (from > towards ? -1.2 : 1.2) * radius;
  const [x, y] = [aside(corner.x, middle.x), aside(corner.y, middle.y)];
  return { x, y, radius, zoom: `translate(${x} ${y}) scale(${ZOOM}) translate(${-corner.x} ${-corner.y})` };
}

function cornerOf({ target }: Event): number | undefined {
  const { corner } = (target as SVGElement).dataset;
  return corner === undefined ? undefined : Number(corner);
}
