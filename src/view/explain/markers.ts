import type { Figure } from "../../rules/battle/figure.ts";
import { markersOf } from "../../rules/ruleset/marker.ts";
import { paintMarker } from "../art/marker.ts";
import type { BattleView } from "../battle-view.ts";
import type { Words } from "../language/words.ts";

export interface MarkerView {
  readonly id: string;
  readonly label: string;
  readonly svg: string;
  readonly on: boolean;
  readonly byHand: boolean;
  /** The marker's counters that apply to this figure. */
  readonly counters: readonly CounterView[] | undefined;
}

export interface CounterView {
  readonly id: string;
  readonly label: string;
  readonly value: number;
  /** The next lower and higher values, or false at a limit. */
  readonly less: { readonly value: number } | false;
  readonly more: { readonly value: number } | false;
}

/** Every marker of the ruleset, and whether this figure carries it. */
export function presentMarkers(words: Words, { battle, ruleset }: BattleView, figure: Figure): MarkerView[] {
  const carried = markersOf(ruleset.markers, battle, figure);
  return ruleset.markers.map((kind) => {
    const marker = carried.find(({ id }) => id === kind.id);
    return {
      id: kind.id,
      label: words.text(`marker.${kind.id}`),
      svg: paintMarker({ shape: kind.shape, colour: kind.colour, text: marker?.text ?? "" }),
      on: marker !== undefined,
      byHand: kind.set !== undefined,
      counters: kind.counters?.flatMap((counter) => {
        const [value, most] = [counter.read(battle, figure), counter.most(battle, figure)];
        if (value === 0 && most === 0) return [];
        return {
          id: counter.id,
          label: words.text(`marker.${counter.id}`),
          value,
          less: value > 0 && { value: Math.min(value - 1, most) },
          more: value < most && { value: value + 1 },
        };
      }),
    };
  });
}
