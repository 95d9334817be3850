/** Set-ups for property tests: some generated from the whole of the battle's schema, and some made by commands. */
import fc from "fast-check";
import { z } from "zod";
import { shapeOf, unwrapped, variantsOf } from "../../src/formats/shape.ts";
import { GAMES } from "../../src/games/index.ts";
import { emptyBattle, withSquad } from "../../src/rules/battle/muster.ts";
import { battleParts, battleSchema, figureSchema, squadSchema } from "../../src/rules/battle/schema.ts";
import { editCommand } from "../../src/rules/commands/edits.ts";
import { Game } from "../rules/game.ts";

export const PHOTOS = ["data:image/png;base64,QUFB", "data:image/webp;base64,QkJC"];

/** The fields that a scenario does not keep, with the values that every set-up has. */
export const OF_ONE_PLAYING = { meeting: null, stage: "setUp", round: 0, pending: null, result: null };

const TEXTS = ["a", "b", "", "@menu.save", 'Zoë "x": 1,\n}', "constructor", "#a1b2c3", "n".repeat(64)];

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Any value of a schema, with short lists. It throws on a kind of schema that it does not know. */
function anyOf(schema) {
  if (schema instanceof z.ZodOptional) return fc.option(anyOf(schema.unwrap()), { nil: undefined, freq: 2 });
  if (schema instanceof z.ZodNullable) return fc.option(anyOf(schema.unwrap()), { freq: 2 });
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodReadonly) return anyOf(schema.unwrap());
  const bare = unwrapped(schema);
  if (bare instanceof z.ZodLiteral) return fc.constantFrom(...bare.values);
  if (bare instanceof z.ZodTuple) return fc.tuple(...bare.def.items.map(anyOf));
  if (bare instanceof z.ZodUnion) return fc.oneof(...variantsOf(bare).map(anyOf));
  const fits = (value) => schema.safeParse(value).success;
  const shape = shapeOf(schema);
  switch (shape.kind) {
    case "flag":
      return fc.boolean();
    case "choice":
      return fc.constantFrom(...shape.choices);
    case "text":
      return fc.constantFrom(...TEXTS.filter(fits));
    case "number":
      return fc.constantFrom(...[shape.least, shape.most, 0, 1, 2, 3, 90, -4, 0.5, 100 / 3].filter(fits));
    case "list":
      return fc.array(anyOf(shape.of), { maxLength: Math.min(3, shape.most) }).filter(fits);
    case "entries":
      return fc.dictionary(fc.constantFrom("a", "b"), anyOf(shape.of), { noNullPrototype: true });
    case "group":
      return recordOf(shape.fields);
    default:
      throw new Error(`Nothing generates a schema of the type "${bare.def.type}".`);
  }
}

function recordOf(fields) {
  return fc.record(Object.fromEntries(Object.entries(fields).map(([key, each]) => [key, anyOf(each)])));
}

/** The default tables, or tables with a changed number and a troop type of their own. */
function anyTables({ tables }) {
  const troops = { ...tables.troops, own: Object.values(tables.troops)[0] };
  return fc.constantFrom(tables, { ...tables, troops, things: { ...tables.things, reach: 7 } });
}

/** Figures that are made from troop types as a set-up makes them, and then have some of their fields changed. */
function anyFigures(ruleset) {
  const troops = Object.values(ruleset.troops(ruleset.tables));
  const { shape } = figureSchema(ruleset);
  const changes = fc
    .tuple(recordOf(shape), fc.subarray(Object.keys(shape)), fc.constantFrom("a", ...PHOTOS), fc.boolean())
    .map(([figure, keys, art, isUsual]) =>
      Object.fromEntries((isUsual ? [] : keys).map((key) => [key, { ...figure, art }[key]])),
    );
  const troop = fc.oneof(
    fc.constantFrom(...troops),
    fc.constantFrom(...troops.filter(({ mount }) => mount)),
    fc.constant({ ...troops[0], crew: troops.slice(0, 2) }),
  );
  return fc.record({
    troops: fc.array(fc.array(troop, { maxLength: 3 }), { minLength: 3, maxLength: 3 }),
    changes: fc.array(changes, { minLength: 8, maxLength: 8 }),
    picks: fc.array(fc.nat(99), { minLength: 12, maxLength: 12 }),
    isShuffled: fc.boolean(),
  });
}

export function anySetUp(ruleset) {
  const { ruleset: _, tables, squads, figures, ...parts } = battleParts(ruleset);
  const kept = Object.entries(parts).filter(([key]) => !(key in OF_ONE_PLAYING));
  return fc
    .tuple(
      recordOf(Object.fromEntries(kept)).filter(({ sides }) => sides.length > 0),
      anyTables(ruleset),
      fc.array(anyOf(squadSchema), { minLength: 1, maxLength: 3 }),
      anyFigures(ruleset),
    )
    .map(([rest, ownTables, ownSquads, forces]) =>
      battleSchema(ruleset).parse(asJson(linked(ruleset, { ...rest, tables: ownTables }, ownSquads, forces))),
    );
}

/** Makes the ids distinct, and has every link name something that exists. */
function linked(ruleset, parts, given, { troops, changes, picks, isShuffled }) {
  let picked = 0;
  const oneOf = (list) => list[picks[picked++ % picks.length] % list.length];
  const distinct = (list) => list.map((item, index) => ({ ...item, id: `${index}${item.id}`.slice(0, 64) }));
  const sides = distinct(parts.sides);
  const squads = given.map((squad, index) => ({ ...squad, id: `s${index}`, side: oneOf(sides).id }));
  const at = { x: 9, y: 9 };
  const made = squads
    .reduce(
      (battle, squad, index) =>
        withSquad(ruleset, battle, {
          ...squad,
          at,
          facing: 90,
          recruits: troops[index].map((troop) => ({ troop, at })),
        }),
      emptyBattle(ruleset, parts.table),
    )
    .figures.map((figure, index) => ({ figure, change: changes[index] ?? {} }));
  const ids = new Map(
    made.map(({ figure, change }, index) => [
      figure.id,
      change.id ? `${index}${change.id}`.slice(0, 64) : figure.id,
    ]),
  );
  const anyFigure = () => oneOf([...ids.values()]) ?? null;
  const figures = made.map(({ figure, change }) => {
    const now = { ...figure, ...change };
    const squad = change.squad ? oneOf(squads) : squads.find(({ id }) => id === figure.squad);
    const joinedTo = change.joinedTo ? anyFigure() : (ids.get(now.joinedTo) ?? null);
    return {
      ...now,
      id: ids.get(figure.id),
      squad: squad.id,
      side: squad.side,
      joinedTo,
      presence: joinedTo === null && now.presence === "joined" ? "table" : now.presence,
      seenBy: now.seenBy?.map(() => oneOf(sides).id) ?? null,
    };
  });
  const transfer = () => (figures.length > 0 ? { figure: anyFigure(), from: oneOf(squads).id } : []);
  return {
    ...parts,
    ...OF_ONE_PLAYING,
    ruleset: ruleset.id,
    things: distinct(parts.things),
    events: distinct(parts.events),
    sides: sides.map((side) => ({ ...side, transfers: side.transfers?.flatMap(transfer) })),
    squads: squads.map((squad) => ({ ...squad, player: null, leader: squad.leader && anyFigure() })),
    figures: isShuffled ? figures.toReversed() : figures,
  };
}

/** A shipped scenario after some of the commands that a GM can give before it begins. */
export function anyEditedScenario(ruleset) {
  const scenarios = Object.keys(GAMES.scenarios).filter((id) => GAMES.scenarios[id].ruleset === ruleset.id);
  const step = fc.tuple(fc.nat(7), fc.nat(999), fc.nat(999));
  return fc.tuple(fc.constantFrom(...scenarios), fc.array(step, { minLength: 15 })).map(([id, steps]) => {
    const game = new Game(ruleset, GAMES.openScenario(id));
    for (const each of steps) game.attempt(commandFor(ruleset, game.battle, each));
    return game.journal;
  });
}

function commandFor(ruleset, battle, [kind, first, second]) {
  const of = (list, pick = second) => list[pick % list.length];
  const { id: figure, squad } = of(battle.figures, first);
  const counters = ruleset.markers.flatMap(({ counters = [] }) => counters);
  const troop = of(Object.values(ruleset.troops(battle.tables)));
  return [
    { type: "face", figures: [figure], facing: second % 360 },
    { type: "place", places: [{ figure, at: { x: first / 17, y: second / 19 } }] },
    { type: "mark", figure, marker: of(ruleset.markers.filter(({ set }) => set)).id },
    { type: "mark", figure, marker: of(counters).id, value: 1 },
    { type: "set", figure, changes: { presence: of(["casualty", "gone", "reserve", "exited", "table"]) } },
    { type: "set", figure, changes: of([{ hidden: true }, { art: PHOTOS[0] }, { name: "Odo", points: 3 }]) },
    {
      type: "muster",
      side: of(battle.sides).id,
      player: "pat",
      squads: [{ name: "", members: [{ count: 2, troop }] }],
    },
    editCommand(battle, {
      squads: battle.squads.map((each) =>
        each.id === squad ? { ...each, leader: of(battle.figures).id } : each,
      ),
    }),
  ][kind];
}
