import { describe, expect, test } from "vitest";
import { openScenario } from "../../src/formats/scenarios.ts";
import { scoreOf } from "../../src/rules/battle/aims.ts";
import { isFighter, isOnTable } from "../../src/rules/battle/figure.ts";
import { colonial } from "../../src/rules/colonial/ruleset.ts";
import { hasRoom } from "../../src/rules/geometry/passage.ts";
import { contains } from "../../src/rules/geometry/polygon.ts";

describe("C51: Confusione nel veldt", () => {
  const battle = openScenario("veldt");
  const { sides, squads, figures, places, table } = battle;

  test("eight sides have a led squad of 5 to 20 each, and at least 100 fighters in all", () => {
    expect(squads.map(({ side }) => side)).toEqual(sides.map(({ id }) => id));
    expect(squads).toHaveLength(8);
    expect(squads.filter(({ strength, leader }) => strength < 5 || strength > 20 || !leader)).toEqual([]);
    expect(figures.filter(isFighter).length).toBeGreaterThanOrEqual(100);
    expect(new Set(sides.map(({ colour }) => colour)).size).toBe(8);
    expect([...colonial.flaws(battle)]).toEqual([]);
  });

  test("it has all five peoples, riders, an elephant, cattle and an ambush", () => {
    expect(figures.map(({ art }) => art)).toEqual(
      expect.arrayContaining(["soldier", "arab", "hunter", "zulu", "basuto", "horse", "elephant", "ox"]),
    );
    expect(figures.some(({ hidden }) => hidden)).toBe(true);
    expect(table.areas.map(({ look }) => look)).toEqual(
      expect.arrayContaining(["hut", "water", "ford", "scrub", "rocks"]),
    );
  });

  test("every figure starts on free ground in its own deployment zone", () => {
    const standing = figures.filter(isOnTable);
    const misplaced = standing.filter(
      (figure) =>
        !hasRoom(table, figure, standing) ||
        !contains(sides.find(({ id }) => id === figure.side).deployment, figure.at),
    );
    expect(misplaced.map(({ id }) => id)).toEqual([]);
  });

  test("briefings are private, and all sides start level", () => {
    expect(battle.settings.privateAims).toBe(true);
    expect(new Set(sides.map(({ briefing }) => briefing)).size).toBe(8);
    expect(new Set(sides.map((side) => scoreOf(battle, side))).size).toBe(1);
  });

  test("every aim names something that is there, and none pays for carrying people off", () => {
    const aims = sides.flatMap((side) => side.aims);
    const tagged = (tag) => figures.filter(({ tags }) => tags.includes(tag));
    for (const aim of aims) {
      if (aim.place) expect(places.map(({ id }) => id)).toContain(aim.place);
      if (aim.tag) expect(tagged(aim.tag)).not.toEqual([]);
      if (aim.sides) expect(sides.map(({ id }) => id)).toEqual(expect.arrayContaining(aim.sides));
      if (aim.kind === "bring") expect(tagged(aim.tag).filter(isFighter)).toEqual([]);
    }
  });

  test("every side wants a place or a prize that a side of another team also has its eye on", () => {
    const stakes = ({ aims }) => aims.flatMap(({ place, tag }) => tag ?? place ?? []);
    for (const side of sides) {
      const rivals = sides.filter(({ team }) => team !== side.team).flatMap(stakes);
      expect(stakes(side).filter((stake) => rivals.includes(stake))).not.toEqual([]);
    }
  });
});
