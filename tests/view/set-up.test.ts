import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { sideSchema } from "../../src/rules/battle/schema.ts";
import { blankBattle, newSide } from "../../src/view/editors/new-battle.ts";
import { withObjective, withoutPlace, withoutSide } from "../../src/view/screens/set-up/changes.ts";
import { sessionAt } from "./memory-host.ts";

const { host } = sessionAt();
const blank = blankBattle(host, GAMES.findRuleset("colonial"), "A skirmish");

describe("an id is never used again", () => {
  test("a new side takes neither the id nor the team of one that was removed", () => {
    const third = newSide(host.words, blank.sides);
    const battle = { ...blank, sides: [...blank.sides, third] };
    for (const removed of battle.sides) {
      const added = sideSchema.parse(newSide(host.words, withoutSide(battle, removed.id).sides));
      expect(added.id).not.toBe(removed.id);
      expect(added.team).not.toBe(removed.team);
    }
  });

  test("a new place is not the one that an old event names", () => {
    const place = { name: "Hill", at: { x: 10, y: 10 }, radius: 8 };
    const before = { ...blank, ...withObjective(blank, place) };
    const [{ id }] = before.places;
    const after = withObjective({ ...before, ...withoutPlace(before, id) }, place);
    expect(after.places.map((each) => each.id === id)).toEqual([false]);
    expect(after.sides[0].aims.filter(({ kind }) => kind === "hold")).toMatchObject([
      { place: after.places[0].id },
    ]);
  });
});
