/** What each piece of the palette paints is what it does. */
import { describe, expect, test } from "vitest";
import { blockerBetween, coverOf } from "../../../src/games/colonial/rules/shooting/sight.ts";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { aim } from "../../../src/games/heroic/rules/shooting/shot.ts";
import { sees } from "../../../src/games/heroic/rules/status.ts";
import { judgeMove } from "../../../src/rules/commands/move.ts";
import { wallsRound } from "../../../src/rules/geometry/buildings.ts";
import { AREAS, WALLS } from "../../../src/view/editors/terrain-palette.ts";
import { Field } from "../../rules/colonial/field.ts";
import { area, move, point, wall } from "../../rules/game.ts";
import { field, plan } from "../../rules/heroic/moving.ts";
import { man } from "../../rules/heroic/skirmish.ts";

/**
 * For each piece: a colonial move, the cover of a man just behind it, a heroic move, and how many things are in the way
 * of an arrow. A move goes into an area, or across a wall, an obstacle or a ditch. `unseen` means no line of sight.
 */
const EXPECTED = {
  difficult: ["slow", "none", "slow", 0],
  lightCover: ["free", "light", "free", 1],
  wood: ["slow", "light", "slow", 1],
  forest: ["slow", "unseen", "slow", "unseen"],
  field: ["free", "none", "free", 0],
  marsh: ["slow", "none", "slow", 0],
  impassable: ["stop", "none", "stop", 0],
  shallows: ["slow", "none", "slow", 0],
  river: ["stop", "none", "stop", 0],
  ford: ["slow", "none", "slow", 0],
  road: ["free", "none", "free", 0],
  yard: ["free", "none", "free", 0],
  rocks: ["slow", "light", "slow", 1],
  crag: ["stop", "unseen", "stop", "unseen"],
  hill: ["free", "unseen", "free", "unseen"],
  bluff: ["stop", "unseen", "stop", "unseen"],
  hut: ["stop", "unseen", "stop", "unseen"],
  building: ["stop", "unseen", "stop", "unseen"],
  heavyCover: ["free", "heavy", "free", 1],
  roof: ["stop", "unseen", "stop", "unseen"],
  rampart: ["stop", "unseen", "stop", "unseen"],
  stairs: ["free", "unseen", "free", "unseen"],
  // With no raised ground to lean on.
  ladder: ["free", "none", "free", 0],
  crates: ["stop", "heavy", "roll", 1],
  boulder: ["stop", "heavy", "roll", 1],
  ditch: ["stop", "none", "roll", 0],
  wall: ["stop", "unseen", "stop", "unseen"],
  barrier: ["wholeMove", "heavy", "roll", 1],
  mudWall: ["wholeMove", "heavy", "roll", 1],
  fence: ["wholeMove", "heavy", "roll", 1],
  sandbags: ["wholeMove", "heavy", "roll", 1],
  hedge: ["wholeMove", "heavy", "roll", 1],
  thorns: ["wholeMove", "heavy", "roll", 1],
  screen: ["free", "unseen", "free", "unseen"],
  // From its foot. A cliff that is only a line raises no ground, but its edge shelters whoever is above it.
  cliff: ["stop", "none", "stop", 1],
  door: ["stop", "unseen", "stop", "unseen"],
  doorway: ["free", "heavy", "free", 0],
  window: ["stop", "heavy", "stop", 1],
  loophole: ["stop", "heavy", "stop", 1],
};

/** The piece begins at x = 50. Returns where a move starts and ends, and where a man stands against its far side. */
function laidOut(id) {
  const traits = AREAS[id]?.traits;
  if (!traits) return { terrain: { walls: [wall([50, 30], [50, 70], WALLS[id])] }, to: 51.3, behind: 51.3 };
  const depth = traits.obstacle ? 2 : 14;
  const piece = area(50, 30, 50 + depth, 70, traits);
  let count = 0;
  const walls = traits.roof ? wallsRound(piece, "stone", () => `wall${count++}`) : [];
  return { terrain: { areas: [piece], walls }, to: 53.3, behind: 51.3 + depth };
}

const goingOf = ({ objections, difficult, used }, length) =>
  objections.length > 0 ? "stop" : difficult || used > length + 0.01 ? "slow" : "free";

test("every piece of the palette is in the table", () => {
  expect(Object.keys(EXPECTED).sort()).toEqual(Object.keys({ ...AREAS, ...WALLS }).sort());
});

describe.each(Object.entries(EXPECTED))("%s", (id, [march, cover, stride, inTheWay]) => {
  const { terrain, to, behind } = laidOut(id);

  test(`in the colonial game a move is ${march}, and cover is ${cover}`, () => {
    const game = new Field(
      {
        red: { ann: ["private", 48.7, 40], cy: ["private", 30, 50] },
        blue: { bob: ["private", behind, 50] },
      },
      terrain,
    );
    const planned = judgeMove(colonial, game.battle, { figure: "ann", through: [point([to, 40])] }, "walk");
    const further = judgeMove(
      colonial,
      game.battle,
      { figure: "ann", through: [point([to + 2, 40])] },
      "walk",
    );
    const going = goingOf(planned, to - 48.7);
    const takesMove = going !== "stop" && further.objections.some(({ code }) => code === "wallTakesMove");
    const shot = [game.battle, game.figure("cy"), game.figure("bob")];
    expect([takesMove ? "wholeMove" : going, blockerBetween(...shot) ? "unseen" : coverOf(...shot)]).toEqual([
      march,
      cover,
    ]);
  });

  test(`in the heroic game a move is ${stride}, and what is in the way is ${inTheWay}`, () => {
    const game = field([man(), 48.7, 40], { bob: [man(), behind, 50] }, terrain, { cy: [man(), 30, 50] });
    const shot = [game.battle, game.figure("cy"), game.figure("bob")];
    const met = sees(...shot) ? aim(...shot, { id: "bow" }).inTheWay.length : "unseen";
    const going = goingOf(plan(game, [to, 40]), to - 48.7);
    expect([going, met]).toEqual([stride === "roll" ? "free" : stride, inTheWay]);
    if (going !== "stop") game.send(move("ann", [[to, 40]]), stride === "roll" ? [6] : []);
  });
});
