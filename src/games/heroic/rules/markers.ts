import type { Counter, MarkerKind, MarkerShape } from "../../../rules/ruleset/marker.ts";
import { isTerror } from "../../../rules/special/special-rule.ts";
import type { Enchantment } from "./condition.ts";
import { specials } from "./specials.ts";
import { isEngaged } from "./status.ts";
import { isUnder, spellsWithout } from "./magic/spells.ts";
import { pointsLeft, type Pool } from "./heroes/points.ts";
import type { Heroic } from "./state.ts";

type Marker = MarkerKind<Heroic>;

/** Shows a number. By hand, putting it on adds one, and taking it off takes one away. */
function counted(counter: Counter<Heroic>, colour: string, shape: MarkerShape): Marker {
  return {
    id: counter.id,
    colour,
    shape,
    read: (battle, figure) => counter.read(battle, figure) || false,
    set(battle, figure, on) {
      const value = counter.read(battle, figure) + (on ? 1 : -1);
      return counter.set(battle, figure, Math.max(0, Math.min(counter.most(battle, figure), value)));
    },
    counters: [counter],
  };
}

function points(pool: Pool): Counter<Heroic> {
  return {
    id: pool,
    read: (_, figure) => pointsLeft(figure, pool),
    most: (_, { profile }) => profile[pool],
    set: (_, { profile }, left) => ({ [`${pool}Spent`]: profile[pool] - left }),
  };
}

/** The last Wound is lost only with the figure, which the GM takes off by hand. */
const woundsLost: Counter<Heroic> = {
  id: "woundsLost",
  read: (_, { condition }) => condition.woundsLost,
  most: (_, { profile }) => profile.wounds - 1,
  set: (_, __, lost) => ({ woundsLost: lost }),
};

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
  counted(woundsLost, "#c62828", "drop"),
  counted(points("might"), "#e0a100", "star"),
  counted(points("will"), "#1e6fd0", "diamond"),
  counted(points("fate"), "#2e8b57", "disc"),
  { id: "engaged", colour: "#eceff1", shape: "cross", read: isEngaged },
  flag("lyingProne", "prone", "#6d4c41", "bar"),
  flag("shielding", "shielding", "#546e7a", "shield"),
  flag("dazed", "dazed", "#8d8d3a", "ring"),
  spell("held", "hold", "#6a1b9a", "square"),
  spell("compelled", "compel", "#ad1457", "chevron"),
  spell("emboldened", "embolden", "#00838f", "hexagon"),
  {
    ...spell("terrifying", "terrify", "#37274a", "triangle"),
    read: (battle, figure) => specials.inForce(battle, figure, "test").some(isTerror),
  },
];
