/** A length on a screen, a scene or a picture. A plain number fits, but a length in centimetres does not. */
export type Px = number & { readonly unit?: "px" };

export interface Pixel {
  readonly x: Px;
  readonly y: Px;
}
