/** Random scenarios. Events, aims, things and rules are drawn from their schemas, so a new variant is played at once. */
import { z } from "zod";
import { withFaultsFixed } from "../../../src/rules/battle/set-up-faults.ts";
import { battleSchema } from "../../../src/rules/battle/schema.ts";
import { hasRoom } from "../../../src/rules/geometry/passage.ts";
import { eventSchema } from "../../../src/rules/scenario/scenario-event.ts";
import { specialRuleSchema } from "../../../src/rules/special/special-rule.ts";
import { THING_KINDS, THING_SIZES, thingSchema } from "../../../src/rules/things/thing.ts";
import { aimSchema } from "../../../src/rules/victory/aims.ts";
import { area, battleOf, table, wall } from "../game.ts";

const TAGS = ["prize", "spy"];
const [EVENT, AIM, RULE] = [eventSchema, aimSchema, specialRuleSchema].map((schema) =>
  z.toJSONSchema(schema, { reused: "ref", io: "input" }),
);

/** Returns a function that draws a value of a JSON Schema. `byField` draws the fields that must fit the battle. */
function drawer(pick, byField) {
  const oneOf = (list) => list[pick(list.length)];
  const draw = (root, schema = root, field = "") => {
    if (schema.$ref) return draw(root, root.$defs[schema.$ref.split("/").at(-1)], field);
    if ("const" in schema) return schema.const;
    if (schema.anyOf ?? schema.oneOf) return draw(root, oneOf(schema.anyOf ?? schema.oneOf), field);
    if (schema.enum) return oneOf(schema.enum);
    if (schema.type === "null") return null;
    if (schema.type === "array") {
      const length = Math.max(schema.minItems ?? 0, oneOf([0, 1, 1, 1, 1, 2, 2]));
      return Array.from({ length }, () => draw(root, schema.items, field));
    }
    if (schema.type === "object") {
      const fields = Object.entries(schema.properties).filter(([name]) => byField[name] !== null);
      return Object.fromEntries(fields.map(([name, inner]) => [name, draw(root, inner, name)]));
    }
    if (byField[field]) return oneOf(byField[field]);
    if (schema.type === "boolean") return pick(3) === 0;
    if (schema.type === "string") throw new Error(`Say what a random story's "${field}" may be.`);
    const least = Math.max(-2, schema.minimum ?? Math.floor((schema.exclusiveMinimum ?? 0) + 1));
    return Math.min(schema.maximum ?? Infinity, least + pick(5));
  };
  return draw;
}

/** Returns a function that draws a special rule. */
export function ruleDrawer(pick, byField) {
  const draw = drawer(pick, byField);
  return () => specialRuleSchema.parse(draw(RULE));
}

/** A table of 60 by 60 cm, with a closed yard against its north edge. */
export function madeUpStory(ruleset, pick) {
  const oneOf = (list) => list[pick(list.length)];
  const spot = () => ({ x: 8 + pick(44), y: 8 + pick(44) });
  const yard = [
    [22, 0],
    [22, 10],
    [38, 10],
    [38, 0],
  ];
  const walls = yard.slice(1).map((corner, place) => wall(yard[place], corner));
  walls.push(wall([28, 40], [28, 50], { kind: "low", height: 1.5 }));
  const areas = [
    area(24, 20, 36, 30, { ground: "difficult", cover: "light", look: "trees" }),
    area(26, 54, 34, 60, { ground: "impassable", look: "water" }),
  ];
  const places = ["camp", "ford"].map((id) => ({ id, name: id, at: spot(), radius: 3 + pick(10) }));
  const sides = ["red", "blue"];
  const squads = ["red", "blue", "redRelief", "blueRelief"];
  const draw = drawer(pick, {
    id: ["unset"],
    name: ["One", "Two", "Three"],
    text: ["Words"],
    side: sides,
    sides,
    winner: sides,
    squad: squads.slice(2),
    place: places.map(({ id }) => id),
    piece: [...walls, ...areas].map(({ id }) => id),
    rest: walls.map(({ id }) => id),
    tag: TAGS,
    who: [...TAGS, "red0", "blue0"],
    item: Object.keys(ruleset.figureFacts.kit(ruleset.tables)),
    phase: ruleset.phases({ sides: sides.map((id) => ({ id })), turn: ruleset.turn }).map(({ id }) => id),
    within: [3, 15, 40],
    sight: [10, 30],
    share: [0.25, 0.75],
    // What only play writes.
    happened: null,
    rolledIn: null,
    banked: null,
  });
  const some = (most, make) => Array.from({ length: pick(most + 1) }, (_, place) => make(place));
  const troops = Object.values(ruleset.troops(ruleset.tables)).filter(({ kind }) => kind !== "elephant");
  const fighters = troops.filter(({ kind }) => kind !== "mount");
  const members = (squad, order) =>
    [0, 1, 2].map((place) => {
      const rules = some(2, () => specialRuleSchema.parse(draw(RULE)));
      const [x, y] = [order % 2 === 0 ? 14 : 46, 16 + 20 * Math.floor(order / 2) + 6 * place];
      const extra = { hidden: pick(order < 2 ? 8 : 3) === 0, tags: pick(4) === 0 ? [oneOf(TAGS)] : [] };
      return [`${squad}${place}`, [{ ...oneOf(place < 2 ? fighters : troops), rules }, x, y, extra]];
    });
  const aims = () => ({ aims: some(3, () => draw(AIM)) });
  const battle = withFaultsFixed(
    battleOf(
      ruleset,
      Object.fromEntries(squads.map((id, order) => [id, Object.fromEntries(members(id, order))])),
      {
        table: table({ width: 60, height: 60, walls, areas }),
        places,
        sides: { red: aims(), blue: aims(), redRelief: { id: "red" }, blueRelief: { id: "blue" } },
        settings: { rounds: 4, privateAims: pick(3) === 0, pointsToWin: oneOf([null, null, 8]) },
      },
    ),
  );
  const things = [];
  for (let place = 0; place < 5; place++) {
    const [kind, beside] = [oneOf(THING_KINDS), oneOf(battle.figures)];
    const at = {
      x: beside.at.x + oneOf([-1, 1]) * ((beside.base + THING_SIZES[kind]) / 2 + 0.3),
      y: beside.at.y,
    };
    const thing = thingSchema.parse({
      id: `thing${place}`,
      name: kind,
      kind,
      at,
      base: THING_SIZES[kind],
      tags: [oneOf(TAGS)],
    });
    if (hasRoom(battle.table, thing, [...battle.figures, ...things])) things.push(thing);
  }
  // A battle that ends at once would try little else.
  const events = some(7, (place) => ({ ...draw(EVENT), id: `event${place}` })).filter(
    ({ effects }) => !effects.some(({ kind }) => kind === "end") || pick(3) === 0,
  );
  const lent = battle.squads.map((squad) => ({ ...squad, computer: true }));
  return battleSchema(ruleset).parse({ ...battle, things, events, squads: lent });
}
