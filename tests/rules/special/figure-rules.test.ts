import { describe, expect, test } from "vitest";
import { withValue } from "../../../src/formats/house-rules/path.ts";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { underTables } from "../../../src/rules/ruleset/change-tables.ts";
import { suggestedCost } from "../../../src/rules/ruleset/costs.ts";
import { SHIPPED_RULES, TERROR } from "../../../src/rules/special/shipped-rules.ts";
import { specialRuleSchema } from "../../../src/rules/special/special-rule.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { act, battleOf } from "../game.ts";

const rule = (effect, terms = {}) => specialRuleSchema.parse({ name: "Own", effect, ...terms });
const modify = (roll, terms) => rule({ kind: "modify", roll, by: 1 }, terms);
const withRules = ({ tables }, entry, ...rules) => withValue(tables, [...entry.split("."), "rules"], rules);

const ARMS = {
  colonial: { missile: "weapons.rifle", blade: "blades.bayonet", kit: {} },
  heroic: { missile: "weapons.bow", blade: "gear.twoHanded", kit: { gear: ["twoHanded"] } },
};

describe.each(BOTH)("in the $id rules", ({ id, ruleset, man, chief }) => {
  const { missile, blade, kit } = ARMS[id];
  const armed = (tables) => {
    const troop = ruleset.troops(tables)[man];
    return { ...troop, profile: { ...troop.profile, ...kit } };
  };
  const story = (tables) =>
    storyOf(
      ruleset,
      {
        red: { ann: [armed(tables), 50, 50], amy: [chief, 50, 57], far: [chief, 50, 90] },
        blue: { bob: [chief, 57, 50] },
      },
      { tables },
    ).toRound(1);
  const applies = (game, figure, kind, attack) =>
    ruleset.specials.inForce(game.battle, game.figure(figure), kind, attack && { foes: [], attack }).length >
    0;
  const madeWith = (entry) => ({
    how: entry === missile ? "shooting" : "melee",
    weapons: [entry.split(".")[1]],
  });

  test.each([
    ["missile", modify("shoot")],
    ["missile", modify("wound")],
    ["missile", rule({ kind: "change", trait: "strength", by: 1 })],
    ["missile", rule({ kind: "shots", more: 1 })],
    ["missile", rule({ kind: "blast", radius: 2 })],
    ["blade", modify("fight")],
    ["blade", modify("wound")],
    ["blade", rule({ kind: "change", trait: "strength", by: 1 })],
    ["blade", rule({ kind: "change", trait: "attacks", by: 1 })],
    ["blade", rule({ kind: "blast", radius: 2 })],
  ])("a %s's rule about its attack applies only to attacks made with it: %#", (arm, own) => {
    const [entry, other] = arm === "missile" ? [missile, blade] : [blade, missile];
    const game = story(withRules(ruleset, entry, own));
    const attacks = [madeWith(entry), madeWith(other), undefined];
    expect(attacks.map((attack) => applies(game, "ann", own.effect.kind, attack))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("a missile weapon's rule does not help a hand weapon with the same id", () => {
    const [item, [, model]] = [blade.split(".")[1], missile.split(".")];
    const tables = withValue(ruleset.tables, ["weapons", item], {
      ...ruleset.tables.weapons[model],
      rules: [modify("wound")],
    });
    const troop = armed(tables);
    const ann = { ...troop, profile: { ...troop.profile, weapons: [item] } };
    const game = storyOf(ruleset, { red: { ann: [ann, 50, 50] }, blue: { bob: [man, 90, 50] } }, { tables });
    expect(
      ["shooting", "melee"].map((how) => applies(game, "ann", "modify", { how, weapons: [item] })),
    ).toEqual([true, false]);
  });

  test("a figure bears its own rules and then its kit's, each weapon's with the weapon named", () => {
    const { borne } = ruleset.specials;
    const game = story(withRules(ruleset, missile, modify("wound")));
    const { tables } = game.battle;
    const [ann, amy] = ["ann", "amy"].map((each) => ({ ...game.figure(each), rules: [TERROR] }));
    const when = [{ kind: "weapon", not: false, item: missile.split(".")[1] }];
    expect(borne.of(tables, ann)).toEqual([TERROR, modify("wound", { when })]);
    expect(borne.of(tables, amy)).toBe(amy.rules);
    expect(borne.ofKit(tables, ann.profile)).toBe(borne.ofKit(tables, ann.profile));
  });

  test("only a figure with a rule for others is searched as the bearer of an aura", () => {
    const bearers = (whom) =>
      ruleset.specials.borne
        .auraBearers(story(withRules(ruleset, missile, modify("courage", { whom }))).battle)
        .map((each) => each.id);
    expect(["self", "enemies"].map(bearers)).toEqual([[], ["ann"]]);
  });

  test("a weapon's rule keeps its own condition", () => {
    const when = [{ kind: "is", state: "leader" }];
    const game = story(withRules(ruleset, missile, modify("shoot", { when })));
    expect(applies(game, "ann", "modify", madeWith(missile))).toBe(false);
  });

  test.each([modify("courage"), modify("fight"), rule({ kind: "change", trait: "move", by: -2 })])(
    "any other rule of a missile weapon applies to whoever carries it: %#",
    (own) => {
      const game = story(withRules(ruleset, missile, own));
      expect(["ann", "amy"].map((figure) => applies(game, figure, own.effect.kind))).toEqual([true, false]);
    },
  );

  test("a weapon's aura reaches friends whatever they attack with, while its bearer carries it", () => {
    const game = story(withRules(ruleset, missile, modify("shoot", { whom: "friends", within: 5 })));
    const reached = () => ["ann", "amy", "far", "bob"].filter((figure) => applies(game, figure, "modify"));
    const { profile } = game.figure("ann");
    expect(reached()).toEqual(["ann", "amy"]);
    game.give({ type: "set", figure: "ann", changes: { profile: { ...profile, weapons: [] } } });
    expect(reached()).toEqual([]);
    game.give({ type: "rewind" });
    expect(reached()).toEqual(["ann", "amy"]);
  });

  test("the same figures bear an aura only under the tables that give it", () => {
    const { battle } = story(withRules(ruleset, missile, modify("courage", { whom: "friends" })));
    const count = (each) => ruleset.specials.inForce(each, each.figures[1], "modify").length;
    expect([battle, { ...battle, tables: ruleset.tables }, battle].map(count)).toEqual([1, 0, 1]);
  });

  test("an aura's condition about its bearer is judged of the bearer", () => {
    const when = [{ kind: "is", not: true, subject: "bearer", state: "leader" }];
    const game = story(withRules(ruleset, missile, modify("courage", { whom: "friends", when })));
    expect(applies(game, "amy", "modify")).toBe(true);
  });

  test("a troop type's rules go to each figure of the type", () => {
    const game = story(withRules(ruleset, `troops.${man}`, TERROR));
    expect(["ann", "amy"].map((figure) => game.figure(figure).rules)).toEqual([[TERROR], []]);
  });

  test("a set-up that takes new tables swaps a type's rules, and keeps those given by hand", () => {
    const { fearless, drummer, woodcraft } = SHIPPED_RULES;
    const tables = withRules(ruleset, `troops.${man}`, fearless);
    const troop = { ...ruleset.troops(tables)[man], rules: [fearless, woodcraft] };
    const battle = battleOf(ruleset, { red: { ann: [troop, 50, 50] } }, { tables });
    const later = underTables(ruleset, battle, withRules(ruleset, `troops.${man}`, drummer));
    expect(later.figures[0].rules).toEqual([drummer, woodcraft]);
  });

  test("each rule of its kit adds a tenth to a troop's suggested cost", () => {
    const troop = ruleset.troops(ruleset.tables)[man];
    const tables = withRules(ruleset, missile, ...Array(5).fill(modify("shoot")));
    expect(suggestedCost(ruleset, troop, tables)).toBe(
      Math.round(1.5 * ruleset.costOf(troop, ruleset.tables)),
    );
  });
});

describe("in the heroic rules", () => {
  const troops = heroic.troops(heroic.tables);
  const field = () =>
    storyOf(heroic, {
      red: { ann: ["swordsman", 50, 50], flag: ["bannerman", 40, 50] },
      blue: { bob: ["raider", 55, 50], ogre: ["brute", 90, 50] },
    });
  const bannerOf = (game, id) => heroic.specials.giverOf(game.battle, game.figure(id), "sideReroll")?.id;

  test("the tables hold the shipped rules", () => {
    expect([troops.brute.rules, heroic.tables.gear.banner.rules]).toEqual([[TERROR], [SHIPPED_RULES.banner]]);
  });

  test("H28: a banner covers its bearer and friends, even a prone one, but not while its bearer is prone", () => {
    const game = field();
    game.give({ type: "mark", figure: "ann", marker: "lyingProne" });
    game.put("bob", 35, 50);
    expect(["ann", "flag", "bob"].map((id) => bannerOf(game, id))).toEqual(["flag", "flag", undefined]);
    game.give({ type: "mark", figure: "flag", marker: "lyingProne" });
    expect(["ann", "flag"].map((id) => bannerOf(game, id))).toEqual([undefined, undefined]);
  });

  test("H15, H37: the terror rule and the Terrify power both show the marker and demand the test", () => {
    const game = field();
    expect([game.markers("ogre"), game.markers("bob")]).toEqual([["terrifying"], []]);
    game.give({ type: "mark", figure: "bob", marker: "terrifying" });
    expect(game.markers("bob")).toEqual(["terrifying"]);
    game.give(act("chargeIn", "ann", "bob"), { courage: [1, 1] });
    expect(game.told("testDemanded")).toMatchObject([{ values: { name: TERROR.name } }]);
    expect(game.told("daresNotCharge")).toMatchObject([{ figure: "ann", target: "bob" }]);
  });

  test.each([
    ["shield", true],
    ["twoHanded", false],
    ["unarmed", false],
    ["lance", false],
    ["spear", false],
  ])("a rule to wound on a %s helps a shot too: %s", (gear, helps) => {
    const tables = withRules(heroic, `gear.${gear}`, modify("wound"));
    const archer = { ...troops.archer, profile: { ...troops.archer.profile, gear: [gear] } };
    const battle = battleOf(heroic, { red: { ann: [archer, 50, 50] } }, { tables });
    const shot = { foes: [], attack: { how: "shooting", weapons: ["bow"] } };
    expect(heroic.specials.inForce(battle, battle.figures[0], "modify", shot).length > 0).toBe(helps);
  });
});
