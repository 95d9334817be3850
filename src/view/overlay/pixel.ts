/** A length in pixels. A plain number can be assigned to it, but a `Cm` cannot. */
export type Px = number & { readonly unit?: "px" };

export interface Pixel {
  readonly x: Px;
  readonly y: Px;
}
