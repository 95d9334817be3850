import type { MarkerKind, MarkerShape } from "../battle/marker.ts";
import type { Enchantment } from "./condition.ts";
import { isEngaged } from "./contact.ts";
import { woundsLeft } from "./kit.ts";
import { isTerrifying, isUnder, spellsWithout } from "./magic/spells.ts";
import { pointsLeft, type Pool } from "./purse.ts";
import type { Heroic } from "./shapes.ts";

type Marker = MarkerKind<Heroic>;

/** Shows the points left. By hand, taking it off spends one, and putting it on gives one back. */
function points(pool: Pool, colour: string, shape: MarkerShape): Marker {
  return {
    id: pool,
    colour,
    shape,
    read: (_, figure) => pointsLeft(figure, pool) || false,
    set(_, figure, on) {
      const spent = figure.profile[pool] - pointsLeft(figure, pool) + (on ? -1 : 1);
      return { [`${pool}Spent`]: Math.min(figure.profile[pool], Math.max(0, spent)) };
    },
  };
}

function flag(
  id: string,
  field: "prone" | "shielding" | "dazed",
  colour: string,
  shape: MarkerShape,
): Marker {
  return {
    id,
    colour,
    shape,
    read: (_, { condition }) => condition[field],
    set: (_, __, on) => ({ [field]: on }),
  };
}

function spell(id: string, effect: Enchantment, colour: string, shape: MarkerShape): Marker {
  return {
    id,
    colour,
    shape,
    read: (_, figure) => isUnder(figure, effect),
    set: (_, figure, on) => ({
      spells: [...spellsWithout(figure, effect), ...(on ? [{ effect, keptBy: null }] : [])],
    }),
  };
}

export const MARKERS: readonly Marker[] = [
  {
    id: "woundsLost",
    colour: "#c62828",
    shape: "drop",
    read: (_, { condition }) => condition.woundsLost || false,
    // The last Wound is lost only with the figure, which the GM takes off by hand.
    set: (_, figure, on) => ({
      woundsLost: Math.max(0, figure.condition.woundsLost + (on ? Number(woundsLeft(figure) > 1) : -1)),
    }),
  },
  points("might", "#e0a100", "star"),
  points("will", "#1e6fd0", "diamond"),
  points("fate", "#2e8b57", "disc"),
  { id: "engaged", colour: "#d84315", shape: "cross", read: isEngaged },
  flag("lyingProne", "prone", "#6d4c41", "bar"),
  flag("shielding", "shielding", "#546e7a", "shield"),
  flag("dazed", "dazed", "#8d8d3a", "ring"),
  spell("held", "hold", "#6a1b9a", "square"),
  spell("compelled", "compel", "#ad1457", "chevron"),
  spell("emboldened", "embolden", "#00838f", "hexagon"),
  { ...spell("terrifying", "terrify", "#37274a", "triangle"), read: (_, figure) => isTerrifying(figure) },
];
