/** The battles and scenario parts that the tests of victory share. */
import { sideOf } from "../../../src/rules/battle/forces.ts";
import { eventSchema } from "../../../src/rules/scenario/scenario-event.ts";
import { thingSchema } from "../../../src/rules/things/thing.ts";
import { scoreOf } from "../../../src/rules/victory/aims.ts";
import { storyOf } from "../both-games.ts";

export const HILL = { id: "hill", name: "Hill", at: { x: 20, y: 20 }, radius: 10 };

export const defeat = (points, more) => ({ kind: "defeat", sides: [], points, ...more });
export const hold = (points, more) => ({ kind: "hold", place: "hill", points, ...more });
export const award = (points, more) => ({ kind: "award", name: "Glory", points, ...more });
export const exit = (points, more) => ({ kind: "exit", edge: "west", tag: null, points, ...more });

export const thing = (id, x, y, more) =>
  thingSchema.parse({ id, name: id, kind: "loot", at: { x, y }, base: 2, tags: ["gold"], ...more });

/** An event whose effects come when a round begins. */
export const inRound = (round, effects, more) =>
  eventSchema.parse({
    id: `e${round}`,
    name: "Word",
    triggers: [{ kind: "round", round }],
    effects,
    ...more,
  });

/** Red has ann and al on the hill, and amy off it. Blue has five far away, green two, and nobody is allied. */
export function fieldOf({ ruleset, man }, options = {}) {
  const at = (x, y, ...tags) => [man, x, y, { tags }];
  const squads = {
    red: { ann: at(20, 20), al: at(24, 20, "scout"), amy: at(20, 60, "scout") },
    blue: {
      bob: at(180, 20, "chief"),
      ben: at(180, 24, "chief"),
      bo: at(180, 28),
      bill: at(180, 32),
      bart: at(180, 36),
    },
    green: { gus: at(100, 180), gil: at(104, 180, "scout") },
  };
  // The heroic game admits only two sides, but aims are scored alike however many there are.
  return storyOf({ ...ruleset, flaws: () => [] }, squads, { places: [HILL], ...options });
}

export const pointsOf = ({ battle }, side = "red") => scoreOf(battle, sideOf(battle, side));

export function setPresence(story, presence, figure, ...others) {
  story.give({ type: "set", figure, others, changes: { presence } });
}

/** Takes a figure off the table from a spot at an edge. */
export function leave(story, figure, x = 2, y = 100) {
  story.put(figure, x, y);
  setPresence(story, "exited", figure);
}
