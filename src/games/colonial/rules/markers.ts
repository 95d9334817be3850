/** C44-C47: the seven markers. */
import { isFighter } from "../../../rules/battle/figure.ts";
import type { Counter, MarkerKind } from "../../../rules/ruleset/marker.ts";
import { DICE } from "../../../rules/dice/die.ts";
import { weaponOf, withShotsLeft } from "./kit.ts";
import { isMounted } from "./status.ts";
import { isFast } from "./movement/gaits.ts";
import type { Colonial } from "./state.ts";

/** The last serious wound kills, and the GM takes the figure off by hand. */
const wounds: Counter<Colonial> = {
  id: "seriousWound",
  read: (_battle, { condition }) => condition.wounds,
  most: ({ tables }, { kind }) => (kind === "mount" ? 0 : tables.wounds.seriousToKill - 1),
  set: (_battle, _figure, count) => ({ wounds: count, ...(count === 0 && { stunned: 0 }) }),
};

const stunned: Counter<Colonial> = {
  id: "stunned",
  read: (_battle, { condition }) => condition.stunned,
  most: ({ tables }, figure) => (isFighter(figure) ? Math.max(...DICE[tables.wounds.stunDie].faces) : 0),
  set: (_battle, _figure, moves) => ({ stunned: moves }),
};

const shots: Counter<Colonial> = {
  id: "shotsLeft",
  read({ tables }, figure) {
    const weapon = weaponOf(tables, figure);
    return weapon?.shots ? weapon.shotsLeft : 0;
  },
  most: ({ tables }, figure) => weaponOf(tables, figure)?.shots ?? 0,
  set({ tables }, figure, left) {
    const weapon = weaponOf(tables, figure);
    return weapon ? withShotsLeft(figure, weapon, left) : {};
  },
};

const reloading: Counter<Colonial> = {
  id: "reloadPoints",
  read: (_battle, { condition }) => condition.reloadPoints,
  most({ tables }, figure) {
    const weapon = weaponOf(tables, figure);
    return weapon?.reload && weapon.shotsLeft !== weapon.shots ? weapon.reload - 1 : 0;
  },
  set: (_battle, _figure, reloadPoints) => ({ reloadPoints }),
};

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
    read: (_battle, { condition }) => (condition.wounds > 1 ? condition.wounds : condition.wounds > 0),
    set: (battle, figure, on) => wounds.set(battle, figure, on ? 1 : 0),
    counters: [wounds],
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
    set: (battle, figure, on) => shots.set(battle, figure, on ? 0 : shots.most(battle, figure)),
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
    read(battle, figure) {
      const { condition } = figure;
      const inMagazine = shots.most(battle, figure) > 1 ? shots.read(battle, figure) : 0;
      return [condition.stunned, condition.reloadPoints, inMagazine].find((count) => count > 0) ?? false;
    },
    counters: [stunned, shots, reloading],
    // Set by hand, it is 1: a move of stun for a wounded figure, and otherwise a reload point.
    set(_battle, { condition }, on) {
      if (!on) return { stunned: 0, reloadPoints: 0 };
      return condition.wounds > 0 ? { stunned: 1 } : { reloadPoints: 1 };
    },
  },
];
