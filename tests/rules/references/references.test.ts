import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { inProject } from "../../../scripts/project.ts";
import { withoutFigure } from "../../../src/rules/battle/newcomer.ts";
import { battleParts } from "../../../src/rules/battle/schema.ts";
import { setUpFaults, withFaultsFixed } from "../../../src/rules/battle/set-up-faults.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { dependentsOf } from "../../../src/rules/references/dependents.ts";
import { REFERRING_FIELDS } from "../../../src/rules/references/fields.ts";
import { brokenReferences } from "../../../src/rules/references/references.ts";
import { strandedReserves } from "../../../src/rules/references/stranded.ts";
import { eventSchema } from "../../../src/rules/scenario/scenario-event.ts";
import { specialRuleSchema } from "../../../src/rules/special/special-rule.ts";
import { thingSchema } from "../../../src/rules/things/thing.ts";
import { namesOf, wordsFrom } from "../../../src/view/language/words.ts";
import { withoutPlace, withoutSide, withoutSquad } from "../../../src/view/screens/set-up/changes.ts";
import { BOTH, Story } from "../both-games.ts";
import { area, battleOf, wall } from "../game.ts";

const ENGLISH = wordsFrom("en", JSON.parse(readFileSync(inProject("lang/en.json"), "utf8")));
const event = (name, triggers, effects = [], rest = {}) =>
  eventSchema.parse({ id: name, name, triggers, effects, ...rest });
const rule = (name, ...when) => specialRuleSchema.parse({ name, when, effect: { kind: "reminder" } });
const cart = (fields) =>
  thingSchema.parse({ id: "cart", name: "Cart", kind: "wagon", at: { x: 50, y: 50 }, base: 6, ...fields });
const round = (round, not = false) => ({ kind: "round", round, not });
const WELL = { id: "well", name: "Well", at: { x: 100, y: 100 }, radius: 5 };
const GATE = wall([80, 20], [80, 30], { id: "gate" });
const OPEN_GATE = { kind: "terrain", piece: "gate", becomes: "doorway" };

describe.each(BOTH)("in $id", ({ ruleset, man }) => {
  const forces = {
    red: { ann: [man, 10, 10, { tags: ["scout"] }], al: [man, 10, 20] },
    blue: { bob: [man, 190, 10] },
  };
  const setUp = (options) => battleOf(ruleset, forces, { places: [WELL], walls: [GATE], ...options });
  const withRules = (battle, ...rules) => ({
    ...battle,
    figures: battle.figures.map((figure) => ({ ...figure, rules })),
  });
  const faults = (battle) => setUpFaults(ruleset, battle).map((fault) => ENGLISH.say(fault, namesOf(battle)));
  const edited = (battle, parts) => {
    const story = new Story(ruleset, battle);
    story.give(editCommand(battle, parts));
    return story.battle;
  };
  const tagged = (battle, id, tags) => ({
    figures: battle.figures.map((figure) => (figure.id === id ? { ...figure, tags } : figure)),
  });

  test("every field that can hold an id is a reference, or is known to be none", () => {
    const { tables: _tables, turn: _turn, ...parts } = battleParts(ruleset);
    const isId = (schema) =>
      schema.type === "string"
        ? schema.maxLength === 64
        : [schema.items, ...(schema.anyOf ?? [])].some((each) => each && isId(each));
    const idsIn = (schema, path) => [
      ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) =>
        isId(inner) ? [[...path, key]] : idsIn(inner, [...path, key]),
      ),
      ...[schema.items ?? [], schema.anyOf ?? [], schema.oneOf ?? []]
        .flat()
        .flatMap((inner) => idsIn(inner, path)),
    ];
    const paths = idsIn(z.toJSONSchema(z.object(parts), { io: "input" }), []).map((path) => path.join("."));
    const isSearched = /^(events|things|conditions|sides\.aims|figures\.rules)\./;
    const others = [...new Set(paths)].filter(
      (path) => !(isSearched.test(path) && REFERRING_FIELDS.has(path.split(".").at(-1))),
    );
    const ownNames = /(^|\.)(id|tags)$|^(meeting|sides\.team|squads\.player)$/;
    // The battle's schema refuses these if they name nothing.
    const links =
      /^(squads\.(side|leader)|figures\.(squad|side|joinedTo|seenBy)|result\.winners|sides\.transfers\.\w+)$/;
    // The ruleset's `flaws` name unknown kit. The rest is a record of what has happened.
    // A part whose whole is gone is a piece of its own.
    const wholes = /^table\.(areas|walls)\.partOf$/;
    const rest = /^(figures\.(profile|condition)|sides\.formerAims)\./;
    expect(paths).toContain("events.effects.conditions.rules.when.of.of.place");
    expect(
      others.filter((path) => ![ownNames, links, wholes, rest].some((known) => known.test(path))),
    ).toEqual([]);
  });

  test("each broken reference is named with its maker, at any depth", () => {
    const weather = (name, place) => ({
      name: "",
      sight: null,
      rules: [rule(name, { kind: "inPlace", place })],
    });
    const nested = {
      kind: "any",
      of: [{ kind: "someone", side: "s2", of: [{ kind: "tagged", tag: "t2" }] }],
    };
    const triggers = [nested, { kind: "falls", who: "w1" }, { kind: "phase", phase: "dusk" }];
    const effects = [
      { kind: "arrive", squad: "q1", edge: "east" },
      { kind: "aim", side: "red", replaces: false, aim: { kind: "hold", place: "p2", points: 1 } },
      { kind: "conditions", conditions: weather("Mist", "p3") },
      { kind: "terrain", piece: "x1", becomes: "removed" },
      { kind: "end", winner: "s3" },
    ];
    const aims = [
      { kind: "defeat", sides: ["blue", "s1"], points: 1 },
      { kind: "bring", place: "p1", tag: "t1", points: 1 },
    ];
    const battle = setUp({
      sides: { red: { aims } },
      events: [event("Raid", triggers, effects)],
      conditions: weather("Mud", "p4"),
      things: [cart({ side: "s4", heldBy: "f1", at: { x: 201, y: 50 } })],
    });
    expect(faults(withRules(battle, rule("Poison", { kind: "weapon", item: "i1" })))).toEqual([
      "“Cart” is off the table.",
      "Aim 1 of red (Defeat enemies) names a side that does not exist: “s1”.",
      "Aim 2 of red (Bring to a place) names a place that does not exist: “p1”.",
      "Aim 2 of red (Bring to a place) names a tag that no figure or thing has: “t1”.",
      "Event “Raid” names a side that does not exist: “s2”.",
      "Event “Raid” names a tag that no figure or thing has: “t2”.",
      "Event “Raid” names a figure, thing or tag that does not exist: “w1”.",
      "Event “Raid” names a phase that this battle does not have: “dusk”.",
      "Event “Raid” names a squad that does not exist: “q1”.",
      "Event “Raid” names a place that does not exist: “p2”.",
      "Event “Raid” names a place that does not exist: “p3”.",
      "Event “Raid” names a piece of terrain that does not exist: “x1”.",
      "Event “Raid” names a side that does not exist: “s3”.",
      expect.stringMatching(/^Rule “Poison” of .* names a weapon or gear that the tables do not have: “i1”/),
      "Weather rule “Mud” names a place that does not exist: “p4”.",
      "Thing “Cart” names a side that does not exist: “s4”.",
      "Thing “Cart” is held by a figure that does not exist: “f1”.",
    ]);
  });

  test("references to what is there are no fault", () => {
    const triggers = [
      ...["scout", "bob", "cart", "gold"].map((who) => ({ kind: "falls", who })),
      { kind: "phase", phase: ruleset.phases(setUp())[0].id },
      { kind: "holds", side: "red", place: "well" },
      { kind: "breaks", squad: "blue" },
    ];
    const battle = setUp({
      areas: [area(60, 60, 70, 70, { id: "bog" })],
      events: [event("e", triggers, [OPEN_GATE, { kind: "terrain", piece: "bog", becomes: "removed" }])],
      things: [cart({ side: "red", heldBy: "ann", tags: ["gold"] })],
    });
    const [item] = Object.keys(ruleset.tables.weapons);
    expect(faults(withRules(battle, rule("r", { kind: "carries", item })))).toEqual([]);
  });

  test("mending brings a thing onto the table, and deletes no aim", () => {
    const aims = [{ kind: "hold", place: "gone", points: 1 }];
    const mended = withFaultsFixed(
      setUp({ sides: { red: { aims } }, things: [cart({ at: { x: 500, y: -40 } })] }),
    );
    expect(mended.sides[0].aims).toEqual(aims);
    expect(faults(mended)).toEqual([
      "Aim 1 of red (Hold a place) names a place that does not exist: “gone”.",
    ]);
  });

  describe("a reserve", () => {
    const stranded = (...events) =>
      strandedReserves(ruleset, setUp({ events, settings: { rounds: 6 } })).map(({ id }) => id);
    const bringing = (triggers, rest) =>
      event("e", triggers, [{ kind: "arrive", squad: "blue", edge: "east" }], rest);
    const GONE = { kind: "enters", side: null, place: "gone" };

    test.each([
      ["has no trigger", []],
      ["waits for a missing place", [GONE]],
      ["waits for a missing place to be empty", [{ ...GONE, not: true }]],
      [
        "waits for someone in a missing place",
        [{ kind: "someone", side: null, of: [{ kind: "inPlace", place: "gone" }] }],
      ],
      ["comes after the last round", [round(7)]],
      ["is both late and early", [round(5), round(3, true)]],
      ["waits for the reserve itself to break", [{ kind: "breaks", squad: "blue" }]],
    ])("never comes if its event %s", (_, triggers) => {
      expect(stranded(bringing(triggers))).toEqual(["blue"]);
    });

    test.each([
      ["comes in the last round", [round(6)], {}],
      ["comes between two rounds", [round(3), round(5, true)], {}],
      ["needs a die", [{ kind: "die", needs: 6 }], {}],
      ["waits for another squad to break", [{ kind: "breaks", squad: "red" }], {}],
      ["has a sound alternative", [GONE, round(2)], { join: "or" }],
    ])("can come if its event %s", (_, triggers, rest) => {
      expect(stranded(bringing(triggers, rest))).toEqual([]);
    });

    test("needs only one event that can happen", () => {
      expect(stranded(bringing([GONE]), bringing([round(2)], { id: "f" }))).toEqual([]);
    });

    test("is named if its event is deleted in play", () => {
      const story = new Story(ruleset, setUp({ events: [bringing([round(5)])] }));
      story.give({ type: "begin" });
      expect(faults({ ...story.battle, events: [] })).toEqual([
        "The squad “blue” is a reserve that no event can ever bring.",
      ]);
    });
  });

  describe("a rename", () => {
    const hunted = setUp({
      sides: { blue: { aims: [{ kind: "hunt", tag: "scout", points: 1 }] } },
      events: [event("e", [{ kind: "falls", who: "scout" }], [OPEN_GATE])],
    });
    const named = ({ sides, events }) => [sides[1].aims[0].tag, events[0].triggers[0].who];

    test("of a tag on its only bearer is followed, and undone with it", () => {
      const story = new Story(ruleset, hunted);
      story.give({ type: "set", figure: "ann", changes: { tags: ["spy"] } });
      expect(named(story.battle)).toEqual(["spy", "spy"]);
      story.give({ type: "rewind" });
      expect(story.battle).toEqual(hunted);
    });

    test("of a tag is followed only from its last bearer", () => {
      const two = edited(hunted, tagged(hunted, "al", ["scout"]));
      const one = edited(two, tagged(two, "ann", ["spy"]));
      expect(named(one)).toEqual(["scout", "scout"]);
      expect(named(edited(one, tagged(one, "al", ["spy"])))).toEqual(["spy", "spy"]);
    });

    test("of a thing's tag is followed", () => {
      const battle = { ...hunted, ...tagged(hunted, "ann", []), things: [cart({ tags: ["scout"] })] };
      expect(named(edited(battle, { things: [cart({ tags: ["gold"] })] }))).toEqual(["gold", "gold"]);
    });

    test("is not the removal of one of two tags", () => {
      const two = edited(hunted, tagged(hunted, "ann", ["scout", "rider"]));
      expect(named(edited(two, tagged(two, "ann", ["rider"])))).toEqual(["scout", "scout"]);
    });

    test.each([
      ["in the same place", {}, wall([80, 30], [80, 20], { id: "new" }), "new"],
      ["in proportion on a wider table", { width: 400 }, wall([160, 20], [160, 30], { id: "new" }), "new"],
      ["elsewhere", {}, wall([82, 20], [82, 30], { id: "new" }), "gate"],
    ])("is a wall made again only where it was: %s", (_, size, made, piece) => {
      const { events } = edited(hunted, { table: { ...hunted.table, ...size, walls: [made] } });
      expect(events[0].effects[0].piece).toBe(piece);
    });

    test("of a house rule's weapon is followed by its name", () => {
      const tablesWith = (id) => {
        const { weapons } = ruleset.tables;
        return {
          ...ruleset.tables,
          weapons: { ...weapons, [id]: { ...Object.values(weapons)[0], name: "Dart" } },
        };
      };
      const battle = withRules(
        setUp({ tables: tablesWith("dart") }),
        rule("r", { kind: "weapon", item: "dart" }),
      );
      expect(edited(battle, { tables: tablesWith("dart-2") }).figures[0].rules[0].when[0].item).toBe(
        "dart-2",
      );
    });
  });

  describe("a removal", () => {
    const battle = setUp({
      sides: { blue: { aims: [{ kind: "hold", place: "well", points: 1 }] } },
      things: [cart({ heldBy: "al" })],
      events: [
        event("Alarm", [{ kind: "holds", side: "blue", place: "well" }], [OPEN_GATE]),
        event("Rout", [
          { kind: "breaks", squad: "blue" },
          { kind: "falls", who: "scout" },
        ]),
        event("Stale", [{ kind: "breaks", squad: "gone" }]),
      ],
    });
    const said = (parts) => {
      const dependents = dependentsOf(ruleset, battle, { ...battle, ...parts });
      return dependents && ENGLISH.say(dependents, namesOf(battle));
    };
    const ONE = "This depends on what is removed:";

    test.each([
      [
        "a side",
        withoutSide(battle, "blue"),
        "These depend on what is removed: Event “Alarm” and Event “Rout”.",
      ],
      ["a squad", withoutSquad(battle, "blue"), `${ONE} Event “Rout”.`],
      ["a holder", withoutFigure(battle, "al"), `${ONE} Thing “Cart”.`],
      ["a tag", tagged(battle, "ann", []), `${ONE} Event “Rout”.`],
      ["a wall", { table: { ...battle.table, walls: [] } }, `${ONE} Event “Alarm”.`],
      [
        "a place",
        withoutPlace(battle, "well"),
        `${ONE} Event “Alarm”. This aim is removed with it: Aim 1 of blue (Hold a place).`,
      ],
    ])("of %s names what depends on it", (_, parts, text) => {
      expect(said(parts)).toBe(text);
    });

    test("of what nothing names, or a rename, has no dependents", () => {
      expect([said({ things: [] }), said({ events: [] }), said(tagged(battle, "ann", ["spy"]))]).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
    });
  });

  test("a mustered squad takes over no id that an event still names", () => {
    const triggers = [
      { kind: "breaks", squad: "squad1" },
      { kind: "falls", who: "squad2-1" },
    ];
    const story = new Story(ruleset, setUp({ events: [event("e", triggers)] }));
    const members = [{ count: 1, troop: ruleset.troops(ruleset.tables)[man] }];
    story.give({ type: "muster", side: "red", player: null, squads: [{ name: "New", members }] });
    expect(story.battle.squads.at(-1).id).toBe("squad3");
    expect(brokenReferences(ruleset, story.battle)).toHaveLength(2);
  });
});
