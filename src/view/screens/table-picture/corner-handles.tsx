import { useSignal } from "@preact/signals";
import type { TargetedPointerEvent, VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { boxAround } from "../../../rules/geometry/nearby.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import { type Frame, inPixels, squaredAt, WHOLE } from "../../scan/frame.ts";
import type { Size } from "../../scan/raster.ts";
import { useWords } from "../../ui/words.ts";
import type { ChosenPicture } from "./chosen-picture.ts";

/** As shares of the picture: the margin round it, how far outside it a handle may go, and an arrow key's step. */
const [MARGIN, FARTHEST, NUDGE] = [0.06, 1, 0.001];
/** As shares of the longer side of all that is shown: the radius of a handle, and of the magnifier. */
const [HANDLE, LENS] = [0.035, 0.15];
const ZOOM = 5;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Grip {
  readonly corner: number;
  /** For a drag: where the pointer came down, and the frame at that time. */
  readonly drag?: { readonly from: Point; readonly frame: Frame };
}

interface Props {
  readonly picture: ChosenPicture;
  readonly address: string;
  readonly size: Size;
}

/** A picture with a handle on each corner of the table, for a mouse, a finger or the arrow keys. */
export function CornerHandles({ picture, address, size }: Props): VNode {
  const words = useWords();
  const grip = useSignal<Grip>();
  const image = useRef<SVGImageElement>(null);

  const shift = (frame: Frame, corner: number, by: Point): void => {
    const bounded = (share: number): number => Math.max(-FARTHEST, Math.min(1 + FARTHEST, share));
    const moved = frame.map((at, index) =>
      index === corner ? { x: bounded(at.x + by.x), y: bounded(at.y + by.y) } : at,
    );
    picture.setFrame(picture.keepsRectangle.value ? squaredAt(moved, corner) : moved);
  };
  const grab = (corner: number, event: TargetedPointerEvent<SVGCircleElement>): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.value = { corner, drag: { from: { x: event.clientX, y: event.clientY }, frame: picture.frame } };
  };
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    if (!grip.value?.drag || !image.current) return;
    const { corner, drag } = grip.value;
    const { width, height } = image.current.getBoundingClientRect();
    shift(drag.frame, corner, { x: (clientX - drag.from.x) / width, y: (clientY - drag.from.y) / height });
  };
  const nudge = (corner: number, event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    grip.value = { corner };
    const step = event.shiftKey ? 10 * NUDGE : NUDGE;
    shift(picture.frame, corner, { x: arrow.x * step, y: arrow.y * step });
  };
  const letGo = (corner: number): void => {
    if (grip.value?.corner === corner) grip.value = undefined;
  };

  // The view holds still during a drag, and then makes room for a handle that has left it.
  const { left, top, right, bottom } = boxAround(
    inPixels([...WHOLE, ...(grip.value?.drag?.frame ?? picture.frame)], size),
    MARGIN * Math.max(size.width, size.height),
  );
  const longest = Math.max(right - left, bottom - top);
  const corners = inPixels(picture.frame, size);
  const outline = corners.map(({ x, y }) => `${x},${y}`).join(" ");
  const held = grip.value && corners[grip.value.corner];
  return (
    <svg
      class="sc-corners"
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      role="group"
      aria-label={words.text("scan.state.asSet")}
    >
      <image ref={image} href={address} {...size} />
      <polygon points={outline} />
      {corners.map(({ x, y }, corner) => (
        <circle
          cx={x}
          cy={y}
          r={HANDLE * longest}
          data-corner={corner}
          tabindex={0}
          role="button"
          aria-label={words.text("scan.corner", { number: corner + 1 })}
          onPointerDown={(event) => grab(corner, event)}
          onPointerMove={follow}
          onKeyDown={(event) => nudge(corner, event)}
          onLostPointerCapture={() => letGo(corner)}
          onBlur={() => letGo(corner)}
        />
      ))}
      {held && (
        <Magnifier
          over={held}
          towards={{ x: (left + right) / 2, y: (top + bottom) / 2 }}
          radius={LENS * longest}
        >
          <image href={address} {...size} />
          <polygon points={outline} />
        </Magnifier>
      )}
    </svg>
  );
}

interface MagnifierProps {
  readonly over: Point;
  readonly towards: Point;
  readonly radius: number;
  readonly children: readonly VNode[];
}

/** It stands to one side of the point that it enlarges, so that a finger on the handle does not hide it. */
function Magnifier({ over, towards, radius, children }: MagnifierProps): VNode {
  const id = useId();
  const aside = (from: number, to: number): number => from + (from > to ? -1.2 : 1.2) * radius;
  const rim = { cx: aside(over.x, towards.x), cy: aside(over.y, towards.y), r: radius };
  return (
    <g class="sc-lens">
      <clipPath id={`sc-lens-${id}`}>
        <circle {...rim} />
      </clipPath>
      <circle class="sc-lens-glass" {...rim} />
      <g clip-path={`url(#sc-lens-${id})`}>
        <g transform={`translate(${rim.cx} ${rim.cy}) scale(${ZOOM}) translate(${-over.x} ${-over.y})`}>
          {children}
        </g>
      </g>
      <circle {...rim} />
    </g>
  );
}
