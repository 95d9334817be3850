import { describe, expect, it } from "vitest";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { area, notesOf } from "../game.ts";
import { begun, RED, setUp } from "./snowballs.ts";

const put = (figure, x, y) => ({ type: "place", places: [{ figure, at: { x, y } }] });
const set = (figure, changes) => ({ type: "set", figure, changes });
const edit = (game, parts) => game.attempt(editCommand(game.battle, parts));

describe("setting figures down", () => {
  it("keeps a player to free ground in the deployment zone", () => {
    const game = setUp({ sides: { red: { deployment: area(0, 0, 20, 20).outline } } });
    expect(game.attempt(put("ann", 25, 10), [], RED).code).toBe("outsideDeployment");
    expect(game.attempt(put("ann", 12, 10), [], RED).code).toBe("noRoom");
    game.send(
      { type: "place", places: [...put("ann", 13, 10).places, ...put("amy", 10, 10).places] },
      [],
      RED,
    );
    expect(game.figure("ann").at.x).toBe(13);
  });

  it("lets the GM put a rider anywhere, with its mount, and says so", () => {
    const game = begun();
    expect(notesOf(game.send(put("ben", 10, 10)))).toEqual(["placedByHand"]);
    expect(game.figure("ben-mount").at).toEqual({ x: 10, y: 10 });
  });
});

describe("markers", () => {
  it("turn over with each click, unless they follow from something else", () => {
    const game = begun();
    for (let click = 0; click < 21; click++) game.send({ type: "mark", figure: "ann", marker: "wet" });
    expect(game.markers("ann")).toEqual(["wet 1"]);
    expect(game.attempt({ type: "mark", figure: "ann", marker: "moved" }).code).toBe("markerFollows");
  });

  it("are not carried by a casualty", () => {
    const game = begun();
    game.send(set("ann", { presence: "casualty", condition: { wet: 2 } }));
    expect(game.figure("ann").condition).toEqual({ used: 0, wet: 2 });
    expect(game.markers("ann")).toEqual([]);
  });
});

describe("editing a figure", () => {
  it.each([
    [{ side: "blue" }, "side"],
    [{ presence: "joined" }, "presence"],
    [{ condition: { soaked: true } }, "condition.soaked"],
    [{ condition: "wet" }, "condition"],
  ])("refuses %j and names the field", (changes, field) => {
    expect(begun().attempt(set("ann", changes))).toMatchObject({ code: "invalidValue", values: { field } });
  });

  it.each([
    [{ base: 0 }, "base", "tooSmall", 0.5],
    [{ condition: { wet: -1 } }, "condition.wet", "tooSmall", 0],
    [{ name: "n".repeat(201) }, "name", "tooLong", 200],
  ])("names the limit that case %# breaks", (changes, field, code, limit) => {
    expect(begun().attempt(set("ann", changes))).toMatchObject({
      code: "beyondLimit",
      values: { field, why: { key: `tableFault.${code}`, values: { limit } } },
    });
  });

  it("takes a mount off with its rider and brings it back, even if it was renamed meanwhile", () => {
    const game = begun();
    game.send(set("ben", { presence: "casualty" }));
    expect(game.figure("ben-mount").presence).toBe("casualty");
    game.send(set("ben-mount", { name: "Dobbin" }));
    game.send(set("ben", { presence: "table" }));
    expect(game.figure("ben-mount")).toMatchObject({ presence: "joined", joinedTo: "ben" });
  });
});

describe("editing a battle", () => {
  it("may change its tables and forces only before it begins", () => {
    const tables = { move: 20, hit: 2 };
    const figures = setUp().battle.figures.slice(1);
    expect(edit(begun(), { tables }).code).toBe("tablesAreKept");
    expect(edit(begun(), { figures })).toMatchObject({
      code: "cannotRemove",
      values: { name: "ann" },
    });
    const game = setUp();
    game.send(editCommand(game.battle, { tables, figures }));
    expect(game.battle).toMatchObject({ tables, figures });
  });

  it.each([
    [{ stage: "over" }, "stage"],
    [{ sides: [] }, "squads.0.side"],
  ])("refuses %j and names the field", (changes, field) => {
    expect(edit(setUp(), changes).values).toEqual({ field });
  });

  it("admits no new `amend`", () => {
    expect(setUp().attempt({ type: "amend", changes: { name: "Other" } }).code).toBe("malformed");
  });
});
