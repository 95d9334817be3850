import type { Hand } from "./hand.ts";

/** Marks on the table the figures that the thing under the pointer names in its `data-figures`. */
export function pointOutFigures(element: HTMLElement, hand: Hand): void {
  const pointOut = ({ target }: Event): void => {
    const named = (target as Element).closest<HTMLElement>("[data-figures]")?.dataset.figures;
    if (named !== undefined || hand.pointedOut.length > 0)
      hand.pointOut(JSON.parse(named ?? "[]") as string[]);
  };
  for (const type of ["pointerover", "focusin"]) element.addEventListener(type, pointOut);
  element.addEventListener("pointerleave", () => hand.pointOut([]));
}
