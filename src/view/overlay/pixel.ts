/** A length in pixels. A plain number can be assigned to it, but a `Cm` cannot. */
export type Px = number & { readonly unit?: "px" };

export interface Pixel {
  readonly x: Px;
  readonly y: Px;
}

/** How far a press may move and still be a click, and how far it may miss a base. */
export const TOLERANCE: Readonly<Record<"mouse" | "finger", Px>> = { mouse: 4, finger: 12 };

export function toleranceOf({ pointerType }: PointerEvent): Px {
  return pointerType === "touch" ? TOLERANCE.finger : TOLERANCE.mouse;
}

export function pixelDistance(a: Pixel, b: Pixel): Px {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
