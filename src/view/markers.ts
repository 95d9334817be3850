import type { Figure } from "../rules/battle/figure.ts";
import type { Journal } from "../rules/battle/journal.ts";
import { markersOf } from "../rules/battle/marker.ts";
import { paintMarker } from "./art/marker.ts";
import type { Words } from "./words.ts";

export interface MarkerView {
  readonly id: string;
  readonly label: string;
  readonly svg: string;
  readonly on: boolean;
  readonly byHand: boolean;
}

/** Every marker of the ruleset, and whether this figure carries it. */
export function presentMarkers(words: Words, { battle, ruleset }: Journal, figure: Figure): MarkerView[] {
  const carried = markersOf(ruleset.markers, battle, figure);
  return ruleset.markers.map((kind) => {
    const marker = carried.find(({ id }) => id === kind.id);
    return {
      id: kind.id,
      label: words.text(`marker.${kind.id}`),
      svg: paintMarker({ shape: kind.shape, colour: kind.colour, text: marker?.text ?? "" }),
      on: marker !== undefined,
      byHand: kind.set !== undefined,
    };
  });
}
