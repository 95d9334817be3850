/** C44-C47: the seven markers. */
import type { MarkerKind } from "../battle/marker.ts";
import { weaponOf, withShotsLeft } from "./arms.ts";
import { isMounted } from "./bearing.ts";
import { isFast } from "./movement/gaits.ts";
import type { Colonial } from "./state.ts";

export const MARKERS: readonly MarkerKind<Colonial>[] = [
  {
    id: "ran",
    colour: "#f2c21b",
    shape: "chevron",
    read: (_battle, { condition }) => isFast(condition.pace),
    set(battle, figure, on) {
      const fast = isMounted(battle, figure) ? "trot" : "run";
      return { pace: on ? fast : "halt" };
    },
  },
  {
    id: "seriousWound",
    colour: "#d1281f",
    shape: "cross",
    read: (_battle, { condition: { wounds } }) => (wounds > 1 ? wounds : wounds > 0),
    set: (_battle, _figure, on) => (on ? { wounds: 1 } : { wounds: 0, stunned: 0 }),
  },
  {
    id: "lyingProne",
    colour: "#2f9440",
    shape: "bar",
    read: (_battle, { condition }) => condition.prone,
    set: (_battle, _figure, prone) => ({ prone }),
  },
  {
    id: "hesitant",
    colour: "#80502a",
    shape: "triangle",
    read: (_battle, { condition: { nerve } }) => (nerve === "fleeing" ? "!" : nerve === "hesitant"),
    set: (_battle, _figure, on) => ({ nerve: on ? "hesitant" : "steady" }),
  },
  {
    id: "unloaded",
    colour: "#2569d0",
    shape: "ring",
    read: ({ tables }, figure) => weaponOf(tables, figure)?.shotsLeft === 0,
    set({ tables }, figure, on) {
      const weapon = weaponOf(tables, figure);
      return weapon ? withShotsLeft(figure, weapon, on ? 0 : (weapon.shots ?? 0)) : {};
    },
  },
  {
    id: "bladeDrawn",
    colour: "#ffffff",
    shape: "diamond",
    read: (_battle, { condition }) => condition.bladeDrawn,
    set: (_battle, _figure, bladeDrawn) => ({ bladeDrawn }),
  },
  {
    id: "counter",
    colour: "#2b2b2b",
    shape: "square",
    read({ tables }, figure) {
      const { stunned, reloadPoints } = figure.condition;
      const weapon = weaponOf(tables, figure);
      const shots = weapon && (weapon.shots ?? 0) > 1 ? weapon.shotsLeft : 0;
      return [stunned, reloadPoints, shots].find((count) => count > 0) ?? false;
    },
    // By hand it counts one: a move still down for the wounded, and otherwise a reload point.
    set(_battle, { condition }, on) {
      if (!on) return { stunned: 0, reloadPoints: 0 };
      return condition.wounds > 0 ? { stunned: 1 } : { reloadPoints: 1 };
    },
  },
];
