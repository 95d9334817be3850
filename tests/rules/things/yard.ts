/** A battle with things in it. A man's base is 2.5 cm, and he goes 12 cm at a colonial walk and 14 in a heroic move. */
import { judgeUse } from "../../../src/rules/commands/act.ts";
import { judgeMove } from "../../../src/rules/commands/move.ts";
import { THING_SIZES, thingSchema } from "../../../src/rules/things/thing.ts";
import { storyOf } from "../both-games.ts";
import { act, point } from "../game.ts";

export function thing(kind, x, y, fields = {}) {
  return thingSchema.parse({
    id: kind,
    name: `The ${kind}`,
    kind,
    at: { x, y },
    base: THING_SIZES[kind],
    ...fields,
  });
}

const rounded = (length) => Math.round(length * 100) / 100;

/** A figure is `[x, y]`, or `[x, y, { troop, hidden }]`. Each side has four more far away, so that no loss breaks it. */
export function yardOf({ id, ruleset, man }, things, squads, options = {}) {
  const far = (side, y) => Object.fromEntries([0, 1, 2, 3].map((n) => [`${side}${n}`, [180 + 4 * n, y]]));
  const all = {
    ...squads,
    red: { ...squads.red, ...far("red", 5) },
    blue: { ...squads.blue, ...far("blue", 195) },
  };
  const { red, blue, ...rest } = all;
  const enlisted = Object.entries({ red, blue, ...rest }).map(([squad, figures]) => [
    squad,
    Object.fromEntries(
      Object.entries(figures).map(([name, [x, y, { troop = man, ...extra } = {}]]) => [
        name,
        [troop, x, y, extra],
      ]),
    ),
  ]);
  const story = storyOf(ruleset, Object.fromEntries(enlisted), { things, ...options });
  const actionOf = (action) => ruleset.figureActions.find((each) => each.id === action);
  return Object.assign(story, {
    actionOf,
    thing: (which = things[0].id) => story.battle.things.find((each) => each.id === which),
    /** Where a figure or else a thing is, to a hundredth. */
    at(which) {
      const { x, y } = (story.battle.figures.find((each) => each.id === which) ?? story.thing(which)).at;
      return [rounded(x), rounded(y)];
    },
    plan: (figure, ...through) => judgeMove(ruleset, story.battle, { figure, through: through.map(point) }),
    judge: (action, figure, target, option) =>
      judgeUse(story.battle, actionOf(action), {
        figure: story.figure(figure),
        target: target && story.figure(target),
        option,
      }).refusal,
    set: (figure, condition) => story.give({ type: "set", figure, changes: { condition } }),
    /** Passes from red's move to blue's. */
    toBlue: () => story.goOn(),
    /** Passes from red's move to when red may shoot. */
    toFire() {
      if (id === "heroic") for (let side = 0; side < 2; side++) story.give(act("finishMoving"));
    },
  });
}

/** A ruleset's tables with some of rule T1's values for one kind changed. */
export function tablesWith({ ruleset }, kind, values) {
  const tables = structuredClone(ruleset.tables);
  Object.assign(tables.things.kinds[kind], values);
  return tables;
}
