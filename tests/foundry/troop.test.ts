import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { tokenArt } from "../../src/foundry/data/art.ts";
import { actorDataFor, troopOf } from "../../src/foundry/data/troop.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { PAINTER } from "../../src/games/painter.ts";

const stored = (data) => ({ toObject: () => JSON.parse(JSON.stringify(data)) });
const soldier = () => actorDataFor(colonial.troops(colonial.tables).private, colonial, colonial.tables);

describe("an actor and its troop", () => {
  test.each(GAMES.tableRulesets)("every $id troop type comes back from its actor unchanged", (ruleset) => {
    const troops = Object.values(ruleset.troops(ruleset.tables));
    const back = troops.map((troop) => troopOf(stored(actorDataFor(troop, ruleset, ruleset.tables))).troop);
    expect(troops.length).toBeGreaterThanOrEqual(12);
    expect(back).toEqual(troops);
  });

  test("an Item names its entry and holds none of its numbers", () => {
    expect(soldier().items.map(({ type, system }) => [type, system.entry, Object.keys(system)])).toEqual([
      ["weapon", "rifle", ["version", "ruleset", "entry", "shipped"]],
      ["gear", "bayonet", ["version", "ruleset", "entry", "shipped"]],
    ]);
  });

  test("weapons go in the order of their Items, and those of other rules do not count", () => {
    const actor = soldier();
    const weapon = (entry, ruleset, sort) => ({
      type: "weapon",
      sort,
      system: { ...actor.items[0].system, entry, ruleset },
    });
    actor.items.push(weapon("revolver", "colonial", 1), weapon("longbow", "heroic", 2));
    expect(troopOf(stored(actor)).troop.profile.weapons).toEqual(["revolver", "rifle"]);
  });

  test("a renamed actor keeps the name that it was given", () => {
    expect(troopOf(stored({ ...soldier(), name: "Hook" })).troop.name).toBe("Hook");
  });

  test("an actor that carries an Item of a newer version is refused", () => {
    const actor = soldier();
    actor.items[1].system.version = 2;
    expect(() => troopOf(stored(actor))).toThrow("newer");
  });

  test("an actor saved by a newer version is refused, not misread", () => {
    const actor = soldier();
    actor.system.version += 1;
    expect(() => troopOf(stored(actor))).toThrow("newer");
  });
});

describe("token art", () => {
  test("is a built file for every drawing, known or not, on foot and on every mount", () => {
    const arts = [...PAINTER.arts, "no such drawing"].map((art) => ({ art }));
    const paths = new Set(
      arts.flatMap((figure) => [undefined, ...arts].map((mount) => tokenArt(figure, mount))),
    );
    const built = (path) => existsSync(inProject(path.replace("systems/scaramuccia", "dist/system")));
    expect([...paths].filter((path) => !built(path))).toEqual([]);
    expect(tokenArt({ art: "lancer" }, { art: "horse" })).toMatch(/riders\/lancer-horse\.svg$/);
  });

  test("is the user's own file where the figure names one", () => {
    expect(tokenArt({ art: "worlds/club/Hook.WEBP" }, { art: "horse" })).toBe("worlds/club/Hook.WEBP");
  });
});
