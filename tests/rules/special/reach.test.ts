import { describe, expect, test } from "vitest";
import { figureIn, GAMES, rule, scene } from "./scenes.ts";

describe.each(GAMES)("in the $id rules", (game) => {
  const { specials } = game.ruleset;
  const aura = rule({ kind: "pass" }, { whom: "enemies", within: 30 });
  const giver = (changes, kind = "pass") => {
    const start = scene(game, "move", { bob: { rules: [aura] } });
    const figures = start.figures.map((each) => (each.id === "bob" ? { ...each, ...changes } : each));
    return specials.giverOf({ ...start, figures }, figureIn(start, "ann"), kind)?.id;
  };

  test("an aura gives its own effect, and no other", () => {
    expect([giver({}), giver({}, "blast")]).toEqual(["bob", undefined]);
  });

  test("an aura ends when its bearer falls", () => {
    expect(giver({ presence: "casualty" })).toBeUndefined();
  });

  test("an aura reaches only the sides that have seen its bearer", () => {
    expect([giver({ seenBy: [] }), giver({ seenBy: ["red"] })]).toEqual([undefined, "bob"]);
  });

  test("a mount lends only the rules that are asked for, and none to wound outside an attack", () => {
    const mount = [rule({ kind: "test", of: "itself" }), rule({ kind: "addDie", roll: "wound" })];
    const battle = scene(game, "move", { ann: { mount } });
    const ann = figureIn(battle, "ann");
    expect([specials.inForce(battle, ann, "pass"), specials.bonus(battle, ann, "wound")]).toEqual([
      [],
      undefined,
    ]);
  });

  test("where there is no foe to name, a rule looks at the nearest enemy", () => {
    const rules = [rule({ kind: "pass" }, { when: [{ kind: "near", within: 6 }] })];
    const battle = scene(game, "move", { ann: { rules } });
    expect(specials.inForce(battle, figureIn(battle, "ann"), "pass", { foes: [] })).toEqual(rules);
  });

  test("against several foes, a condition need hold for only one", () => {
    const rules = [rule({ kind: "pass" }, { when: [{ kind: "tagged", subject: "foe", tag: "beast" }] })];
    const battle = scene(game, "move", { ann: { rules }, blue: { cy: { at: [70, 70], tags: ["beast"] } } });
    const foes = ["bob", "cy"].map((id) => figureIn(battle, id));
    expect(specials.inForce(battle, figureIn(battle, "ann"), "pass", { foes })).toEqual(rules);
  });
});
