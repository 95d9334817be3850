import { describe, expect, test } from "vitest";
import { groundAt, isOnTheMap, neighboursOf } from "../../src/games/colonial/campaign/rules/ground.ts";
import { rateOf } from "../../src/games/colonial/campaign/rules/march.ts";
import { meetingsOn } from "../../src/games/colonial/campaign/rules/meeting.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { isFighter, isOnTable } from "../../src/rules/battle/figure.ts";
import { hasRoom } from "../../src/rules/geometry/passage.ts";
import { contains } from "../../src/rules/geometry/polygon.ts";
import { scoreOf } from "../../src/rules/victory/aims.ts";

describe("C51: Confusione nel veldt", () => {
  const battle = GAMES.openScenario("veldt");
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

describe("C51: the veldt's campaign map", () => {
  const [map, battle] = [GAMES.openScenario("veldtMap"), GAMES.openScenario("veldt")];

  test("it has the same squads, strengths and briefings as the table", () => {
    expect(map.squads.map(({ id, strength }) => [id, strength])).toEqual(
      battle.squads.map(({ id, strength }) => [id, strength]),
    );
    expect(map.sides.map(({ briefing }) => briefing)).toEqual(battle.sides.map(({ briefing }) => briefing));
  });

  test("all start level and unseen, on ground that they may enter", () => {
    expect(new Set(map.sides.map((side) => scoreOf(map, side))).size).toBe(1);
    expect(
      meetingsOn(map)
        .flat()
        .map(({ id }) => id),
    ).toEqual([]);
    expect(
      map.figures.filter((banner) => !rateOf(map.tables, banner, groundAt(map.table, banner.at))),
    ).toEqual([]);
  });

  test("every place that a side aims for is within its march", () => {
    for (const { id, aims } of map.sides) {
      const banner = map.figures.find(({ side }) => side === id);
      const turns = new Map([[JSON.stringify(banner.at), 0]]);
      for (const waiting = [banner.at]; waiting.length > 0;) {
        const from = waiting.shift();
        for (const to of neighboursOf(from).filter((square) => isOnTheMap(map.table, square))) {
          const time =
            turns.get(JSON.stringify(from)) + 1 / (rateOf(map.tables, banner, groundAt(map.table, to)) ?? 0);
          if (time >= (turns.get(JSON.stringify(to)) ?? Infinity)) continue;
          turns.set(JSON.stringify(to), time);
          waiting.push(to);
        }
      }
      for (const { at } of map.places.filter((place) => aims.some((aim) => aim.place === place.id)))
        expect(turns.get(JSON.stringify(at)), id).toBeLessThanOrEqual(map.settings.rounds);
    }
  });
});
