import { describe, expect, test } from "vitest";
import { Play } from "../../src/rules/commands/play.ts";
import { cutAt, walledUp } from "../../src/rules/geometry/openings.ts";
import { withEventsFollowing } from "../../src/rules/scenario/cut-walls.ts";
import { changeTerrain } from "../../src/rules/scenario/terrain-change.ts";
import { WALLS } from "../../src/view/editors/terrain-palette.ts";
import { afterDrag } from "../../src/view/screens/set-up/dragged-piece.ts";
import { newWallId } from "../../src/view/screens/set-up/pieces.ts";
import { BOTH } from "./both-games.ts";
import { houseOf } from "./doors/house.ts";
import { point, wall } from "./game.ts";

const edited = (battle, table) => ({ ...battle, ...withEventsFollowing(battle, { table }) });
const cut = (battle, kind, x) =>
  edited(
    battle,
    cutAt(battle.table, { ...WALLS[kind], id: kind }, { at: point([x, 10]), reach: 1, width: 4 }, newWallId),
  );
const doorOf = ({ table }) => table.walls.find(({ id }) => id === "door");

function pierced(becomes) {
  const walls = [wall([0, 10], [40, 10], { id: "named" }), wall([40, 10], [60, 10], { id: "other" })];
  const { battle } = houseOf(BOTH[0], "shut", { red: { ann: [50, 50] } }, { walls });
  const events = [{ id: "breach", effects: [{ kind: "terrain", piece: "named", becomes }] }];
  return cut(cut({ ...battle, events }, "door", 10), "window", 30);
}

/** The kinds of wall from west to east, once the event has happened. */
function afterEvent(battle) {
  const play = new Play(battle);
  changeTerrain(play, battle.events[0].effects[0]);
  return play.battle.table.walls
    .toSorted((a, b) => a.from.x - b.from.x)
    .map(({ kind, door }) => door ?? kind)
    .join(" ");
}

describe("an event that names a wall which is then cut", () => {
  test("removes all of it, with its openings", () => {
    expect(afterEvent(pierced("removed"))).toBe("tall");
  });

  test("changes all of it but its openings", () => {
    expect(afterEvent(pierced("low"))).toBe("low shut low window low tall");
  });

  test("changes an opening that was walled up", () => {
    const battle = pierced("low");
    const solid = edited(battle, walledUp(battle.table, doorOf(battle), newWallId));
    expect(afterEvent(solid)).toBe("low low low window low tall");
  });

  test("spares a door that was moved to another wall", () => {
    const battle = pierced("removed");
    const table = afterDrag(battle.table, doorOf(battle), [point([48, 10]), point([52, 10])], -1);
    expect(afterEvent(edited(battle, table))).toBe("tall shut tall");
  });

  test("names what is left when an opening takes the whole of the first piece", () => {
    const battle = pierced("removed");
    const { table } = battle;
    const wide = cutAt(
      table,
      { ...WALLS.doorway, id: "gap" },
      { at: point([4, 10]), reach: 1, width: 8 },
      newWallId,
    );
    const after = edited(battle, wide);
    expect(wide.walls.map(({ id }) => id)).toContain(after.events[0].effects[0].piece);
    expect(afterEvent(after)).toBe("tall");
  });
});
