import { describe, expect, test } from "vitest";
import { withRulesNamed } from "../../../src/rules/special/naming.ts";
import { reminder } from "../../../src/rules/special/special-rule.ts";
import { area } from "../game.ts";
import {
  casting,
  COLONIAL,
  DEMAND,
  figureIn,
  GAMES,
  HEROIC,
  moving,
  notes,
  played,
  rule,
  scene,
  shooting,
} from "./scenes.ts";

const plus = (roll, terms) => rule({ kind: "modify", roll, by: 1 }, terms);
const change = (trait, by, terms) => rule({ kind: "change", trait, by }, terms);
const named = ({ modifiers = [] }) => modifiers.flatMap(({ name }) => name ?? []);
const namedIn = ({ rolled }, reason) => named(rolled.find((each) => each.reason === reason));

test("a rule is named once, with its value if it is on the roll that is shown", () => {
  const own = { reason: "special", value: 2, name: "Keen" };
  const others = [own, { reason: "shield", value: 1 }, { ...own, name: "Sly" }];
  expect(withRulesNamed([own], undefined, others, others)).toEqual([
    own,
    { reason: "special", value: 0, name: "Sly" },
  ]);
});

test("a reminder keeps as much of its text as a rule can hold", () => {
  expect([reminder("Odd").text, reminder("Odd", "a".repeat(2001)).text.length]).toEqual(["", 2000]);
});

describe.each(GAMES)("in the $id rules", (game) => {
  const pick = (colonial, heroic) => ({ colonial, heroic })[game.id];

  test("a shot's forecast and its rolls name the rules to hit and to wound", () => {
    const shot = shooting(game, { ann: { rules: [plus("shoot"), plus("wound", { name: "Sharp" })] } });
    const { rolled } = played(shot, [6, pick(9, 1)]);
    expect(named(shot.forecast)).toEqual(["Mine", "Sharp"]);
    expect(rolled[0].modifiers).toEqual([{ reason: "special", value: 1, name: "Mine" }]);
    expect(named(rolled[1])).toEqual(["Sharp"]);
  });

  test("a charge's forecast names the rules of both fighters, and those of the test", () => {
    const ann = {
      rules: [plus("fight"), plus("wound", { name: "Sharp" }), plus("courage", { name: "Bold" })],
    };
    const { forecast } = moving(game, { ann, bob: { rules: [DEMAND, plus("fight", { name: "His" })] } });
    expect(named(forecast)).toEqual(expect.arrayContaining(["Mine", "Sharp", "His", "Bold"]));
    expect(JSON.stringify(forecast)).toContain("Horrid");
  });

  test("a test that is passed without a roll is told, by the rule's name", () => {
    const charge = moving(game, { ann: { rules: [rule({ kind: "pass" })] }, bob: { rules: [DEMAND] } });
    const { play } = played({ ...charge, act: charge.move }, []);
    expect(notes(play, "passesTest")).toMatchObject([{ figure: "ann", values: { name: "Mine" } }]);
    expect(named(charge.forecast)).toContain("Mine");
  });

  const SWIFT = { key: "special.fact.move", values: { name: "Mine", sign: "+", by: 2 } };
  const WOODSMAN = rule({ kind: "ignoreGround", look: "trees" }, { name: "Woodsman" });
  const walk = (rules, look) => {
    const going = moving(
      game,
      { ann: { rules }, areas: [area(0, 0, 41, 99, { ground: "difficult", look })] },
      [40, 50],
    );
    const facts = going.forecast.facts.filter(({ key }) => key.startsWith("special."));
    expect(going.warnings).toEqual(facts);
    return { facts, told: notes(played({ ...going, act: going.move }, []).play, "rulesCount") };
  };

  test("a move names the rules that lengthen it and that clear its ground", () => {
    const { facts, told } = walk([change("move", 2), WOODSMAN], "trees");
    expect(facts).toEqual([SWIFT, { key: "special.fact.ground", values: { name: "Woodsman" } }]);
    expect(told).toMatchObject([{ figure: "ann", values: { names: ["Mine", "Woodsman"] } }]);
  });

  test("a move names no rule that does not count in it", () => {
    expect(walk([WOODSMAN, change("fight", 1)], "rocks")).toEqual({ facts: [], told: [] });
  });

  test("a figure's facts name the auras that change its numbers", () => {
    const rules = [change("move", 2, { whom: "enemies" }), change("fight", -1, { whom: "enemies" })];
    const battle = scene(game, "move", { bob: { rules } });
    const facts = game.ruleset.report
      .figure(battle, figureIn(battle, "ann"))
      .filter(({ key }) => key.startsWith("special."));
    const slow = {
      key: "special.fact.change",
      values: { name: "Mine", sign: "−", by: 1, trait: { key: "sheet.column.fight" } },
    };
    expect(facts).toEqual(pick([SWIFT], [SWIFT, slow]));
  });

  describe("a winner who has beaten two", () => {
    const choices = (setting) => {
      const blue = { cy: { at: [47.5, 52.5], ...setting.cy }, ...setting.blue };
      const asked = [];
      const answer = ({ options }) => {
        asked.push(...options.flatMap(({ figures }) => figures));
        return options.at(-1).id;
      };
      const { play } = played(
        moving(game, { ann: { at: [42, 46] }, bob: setting.bob, blue }),
        pick([6, 1, 1, 0], [6, 1, 1, 6]),
        answer,
      );
      return {
        asked,
        fallen: play.battle.figures.filter(({ presence }) => presence === "casualty").map(({ id }) => id),
      };
    };

    test("is not asked if they are alike, in whatever order their rules are listed", () => {
      const rules = [reminder("A"), reminder("B")];
      expect(choices({ bob: { rules }, cy: { rules: rules.toReversed() } })).toEqual({
        asked: [],
        fallen: ["bob"],
      });
    });

    test.each([
      ["which rule it has", { bob: { rules: [reminder("A")] }, cy: { rules: [reminder("B")] } }],
      ["a rule of its own", { cy: { rules: [plus("shoot")] } }],
      ["an aura that it gives", { cy: { rules: [plus("shoot", { whom: "friends", within: 50 })] } }],
      [
        "an aura that it stands in",
        { blue: { di: { at: [47.5, 60], rules: [plus("shoot", { whom: "friends", within: 5.5 })] } } },
      ],
    ])("chooses if one differs by %s", (_how, setting) => {
      expect(choices(setting)).toEqual({ asked: ["bob", "cy"], fallen: ["cy"] });
    });
  });
});

test("a colonial hit falls on the lowest total, with no choice", () => {
  const charge = moving(COLONIAL, {
    ann: { at: [42, 46] },
    blue: { cy: { at: [47.5, 52.5], rules: [plus("shoot")] } },
  });
  expect(notes(played(charge, [6, 1, 2, 0], () => "cy").play, "killed")).toMatchObject([{ figure: "bob" }]);
});

describe("in the heroic rules", () => {
  test("the roll to wound names the rules for Strength and Defence, and the duel those for Fight", () => {
    const ann = { rules: [change("strength", 1), change("fight", 1, { name: "Deft" })] };
    const fought = played(
      moving(HEROIC, { ann, bob: { rules: [change("defence", 1, { name: "Hard" })] } }),
      [6, 1, 1],
    );
    expect([namedIn(fought, "duel"), namedIn(fought, "toWound")]).toEqual([["Deft"], ["Mine", "Hard"]]);
  });

  test("a test of courage names the rule that changes Courage", () => {
    const charge = moving(HEROIC, { ann: { rules: [change("courage", -1)] }, bob: { rules: [DEMAND] } });
    expect([named(charge.forecast), namedIn(played(charge, [1, 1]), "courage")]).toEqual([
      ["Mine"],
      ["Mine"],
    ]);
  });

  test("a power's forecast names the rules to cast and to resist", () => {
    const { forecast } = casting(HEROIC, {
      ann: { rules: [plus("cast")] },
      bob: { rules: [plus("resist", { name: "His" })] },
    });
    expect(named(forecast)).toEqual(["Mine", "His"]);
  });
});
