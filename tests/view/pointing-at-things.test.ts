import { describe, expect, test, vi } from "vitest";
import { THING_SIZES, thingSchema } from "../../src/rules/things/thing.ts";
import { paintThumbnail } from "../../src/view/art/plan.ts";
import { facingOfNewThing } from "../../src/view/gestures/new-thing.ts";
import { thingAt } from "../../src/view/gestures/things.ts";
import { SelectedThing } from "../../src/view/panel/selected-thing.tsx";
import { ReplayTable } from "../../src/view/screens/replay/table.tsx";
import { presentTip } from "../../src/view/tip/present.ts";
import { KEYS } from "../../src/view/tools/keys.ts";
import { BOTH, Story, storyOf } from "../rules/both-games.ts";
import { area, battleOf, GM, table } from "../rules/game.ts";
import { htmlOf, sessionAt } from "./memory-host.ts";

const RED = { id: "reds", gm: false, squads: ["red"] };
const BLUE = { id: "blues", gm: false, squads: ["blue"] };

const settled = () => new Promise((resolve) => setImmediate(resolve));
const press = (session, id, shifted = false) => KEYS.find((key) => key.id === id).press(session, shifted);
const thing = (kind, x, y, fields = {}) =>
  thingSchema.parse({ id: kind, name: kind, kind, at: { x, y }, base: THING_SIZES[kind], ...fields });

describe.each(BOTH)("in the $id rules", ({ id, ruleset, man }) => {
  const helpless = { colonial: { stunned: 2 }, heroic: { dazed: true } }[id];

  /** Ann touches the east side of whatever stands at (40, 40) on a base of 6 cm. Bob is 20 cm south of it. */
  function sitAt(things, { sender = RED, begun = true, red = {}, blue = {}, ann = {} } = {}) {
    const squads = {
      red: { ann: [man, 44.25, 40, ann], bob: [man, 40, 64.25], ...red },
      blue: { foe: [man, 80, 40], ...blue },
    };
    const story = begun
      ? storyOf(ruleset, squads, { things })
      : new Story(ruleset, battleOf(ruleset, squads, { things }));
    while (story.battle.pending) story.goOn();
    const session = sessionAt(story.journal, sender);
    const start = story.journal.entries.length;
    return {
      story,
      session,
      pointer: session.pointer,
      sent: () => story.journal.entries.slice(start).map(({ command }) => command.action ?? command.type),
      first: () => story.battle.things[0],
      notice: () => session.host.words.say(session.notices.current.message, (_, id) => ({ name: id })),
      tipOn(id) {
        session.hover.thing.value = id;
        return presentTip(session);
      },
      carry(id, x, y) {
        session.pointer.liftThing(id).shift.value = { x, y };
      },
    };
  }
  const wagon = (fields) => thing("wagon", 40, 40, fields);
  const gun = (fields) => thing("gun", 40, 40, { base: 6, ...fields });
  const HELD = { heldBy: "ann", side: "red" };

  describe("a click on a thing", () => {
    test("has one of the selected figures beside it take it up, once however often it is clicked", async () => {
      const { session, pointer, sent, first, story } = sitAt([wagon()], { red: { cid: [man, 40, 35.75] } });
      session.selection.set(["bob", "ann", "cid"]);
      for (let clicks = 0; clicks < 2; clicks++) pointer.clickOnThing("wagon");
      await settled();
      pointer.clickOnThing("wagon");
      await settled();
      expect([sent(), first().heldBy]).toEqual([["takeThing"], "ann"]);
      expect(story.journal.entries.at(-1).command.figures).toEqual(["ann"]);
    });

    test("selects it when there is nothing to do, until Escape or the choice of a figure", () => {
      const { session, pointer, sent } = sitAt([wagon()]);
      session.selection.set(["bob"]);
      for (const leave of [() => session.cancel(), () => session.selection.set(["bob"])]) {
        pointer.clickOnThing("wagon");
        expect(htmlOf(session, SelectedThing)).toContain("Nobody holds it");
        leave();
        expect([session.selection.thing, session.selection.ids, sent()]).toEqual([undefined, ["bob"], []]);
      }
    });

    test("readies the shot of a gun that the figure holds", () => {
      const crew = { cid: [man, 40, 35.75], dee: [man, 40, 44.25] };
      const { story, session, pointer } = sitAt([gun(HELD)], { red: crew });
      const fireGun = ruleset.figureActions.find(({ id }) => id === "fireGun");
      while (!fireGun.suits(story.battle, story.figure("ann"))) story.goOn();
      session.selection.set(["ann"]);
      pointer.clickOnThing("gun");
      expect([pointer.mode.name, pointer.readied.action.id]).toEqual(["aiming", "fireGun"]);
    });

    test("asks before it destroys an enemy's gun that the figure cannot take, and a second click is no answer", async () => {
      const { session, pointer, sent } = sitAt([gun({ side: "blue" })]);
      session.selection.set(["ann"]);
      for (let clicks = 0; clicks < 2; clicks++) pointer.clickOnThing("gun");
      await settled();
      expect([pointer.mode.name, pointer.readied.action.id, sent()]).toEqual([
        "confirming",
        "destroyThing",
        [],
      ]);
    });

    test("never offers to destroy the side's own gun, and the tip says that it lacks its crew", () => {
      const { session, pointer, tipOn } = sitAt([gun({ side: "red" })]);
      session.selection.set(["ann"]);
      pointer.clickOnThing("gun");
      expect(pointer.mode.name).toBe("idle");
      expect(tipOn("gun").refusal).toMatch(/needs a crew/);
    });

    test("does nothing with a figure of another player's", async () => {
      const { session, pointer, sent } = sitAt([wagon()], { sender: BLUE });
      session.selection.set(["ann"]);
      pointer.clickOnThing("wagon");
      await settled();
      expect([sent(), session.notices.current]).toEqual([[], undefined]);
    });
  });

  test("the tip names the holder, what a click would do, or why the selected figure can do nothing", () => {
    const { session, tipOn } = sitAt([wagon(), thing("loot", 40, 66.5, { heldBy: "bob" })]);
    expect(tipOn("loot").footnotes).toContain("Held by bob");
    session.selection.set(["ann"]);
    expect(tipOn("wagon")).toMatchObject({ title: "Take: wagon", refusal: undefined });
    session.selection.set(["bob"]);
    expect(tipOn("wagon").refusal).toBe("bob already holds loot.");
  });

  describe("a drag of a thing", () => {
    test("moves its holder by as much, and shows where the thing will stand", async () => {
      const { story, pointer, carry, sent, first } = sitAt([wagon(HELD)]);
      carry("wagon", 5, 0);
      const [ghost] = pointer.drag.things;
      await pointer.setDown();
      expect([sent(), story.figure("ann").at]).toEqual([["move"], { x: 49.25, y: 40 }]);
      expect([ghost.at, ghost.facing]).toEqual([first().at, first().facing]);
      expect(first().at.x).toBeCloseTo(45, 1);
    });

    test("has a figure at hand take it up and go, though another is selected", async () => {
      const { story, session, pointer, carry, sent, first } = sitAt([wagon()]);
      session.selection.set(["bob"]);
      carry("wagon", 5, 0);
      await pointer.setDown();
      expect([sent(), first().heldBy, story.figure("ann").at.x]).toEqual([
        ["takeThing", "move"],
        "ann",
        49.25,
      ]);
    });

    test("is measured at the thing's pace before it is taken up, and a refused one takes nothing until an offer is accepted", async () => {
      const { story, session, pointer, carry, sent } = sitAt([wagon()]);
      carry("wagon", 40, 30);
      await pointer.setDown();
      expect([sent(), pointer.mode.name]).toEqual([[], "idle"]);
      await pointer.accept(session.notices.current.offers.at(-1));
      const { x, y } = story.figure("ann").at;
      expect(sent()).toEqual(["takeThing", "move"]);
      expect(Math.hypot(x - 44.25, y - 40)).toBeCloseTo(ruleset.tables.things.kinds.wagon.pace, 1);
    });

    test("that a helpless enemy holds has a figure at hand capture it and go", async () => {
      const { story, pointer, carry, sent, first } = sitAt([wagon({ heldBy: "guard", side: "blue" })], {
        blue: { guard: [man, 35.75, 40] },
      });
      story.give({ type: "set", figure: "guard", changes: { condition: helpless } });
      carry("wagon", 5, 0);
      await pointer.setDown();
      expect([sent().slice(1), first().heldBy]).toEqual([["takeThing", "move"], "ann"]);
    });

    test("by a player in set-up deploys its holder, who brings it along", async () => {
      const { story, pointer, carry, first } = sitAt([wagon(HELD)], { begun: false });
      carry("wagon", 20, 0);
      const [ghost] = pointer.drag.things;
      await pointer.setDown();
      expect([story.figure("ann").at, ghost.at]).toEqual([{ x: 64.25, y: 40 }, first().at]);
      expect(first().at.x).toBeCloseTo(60, 1);
    });

    test("moves nobody if the referee refuses to let it be taken", async () => {
      const { session, pointer, carry, sent } = sitAt([wagon()]);
      carry("wagon", 5, 0);
      vi.spyOn(session.seat, "send").mockResolvedValueOnce({ code: "paused", values: {} });
      await pointer.setDown();
      expect([sent(), pointer.mode.name]).toEqual([[], "idle"]);
    });

    test.each([
      ["nobody is near", [thing("wagon", 40, 90)], {}, /^bob is 21\.5 cm from wagon/],
      ["the crew is short", [gun()], {}, /needs a crew/],
      ["an enemy holds it", [wagon(HELD)], { sender: BLUE }, /^Only ann/],
      ["it is destroyed", [wagon({ state: "destroyed" })], {}, /destroyed/],
      ["a player tries it in set-up", [wagon()], { begun: false }, /GM/],
    ])("says what is lacking when %s", (_, things, options, reason) => {
      const { pointer, notice } = sitAt(things, options);
      expect([pointer.liftThing(things[0].id), pointer.mode.name]).toEqual([undefined, "idle"]);
      expect(notice()).toMatch(reason);
    });

    test("by the GM in set-up puts it anywhere on the table, and its holder with it", async () => {
      const { story, pointer, carry, first } = sitAt([wagon(HELD)], { sender: GM, begun: false });
      carry("wagon", 30, -70);
      await pointer.setDown();
      expect([first().at, story.figure("ann").at]).toEqual([
        { x: 70, y: 3 },
        { x: 74.25, y: 3 },
      ]);
    });

    test("by the GM's free move asks no rule, and Escape gives it up", async () => {
      const { session, pointer, carry, sent, first } = sitAt([wagon()], { sender: GM });
      session.options.freeMoves.value = true;
      carry("wagon", 9, 9);
      session.cancel();
      expect(pointer.drag).toBeUndefined();
      carry("wagon", 60, 60);
      await pointer.setDown();
      expect([sent(), first().at, first().heldBy]).toEqual([["edit"], { x: 100, y: 100 }, null]);
    });
  });

  describe("by keys", () => {
    test("I goes from thing to thing, the nearest to the selected figure first, and Enter acts", async () => {
      const { session, sent } = sitAt([thing("loot", 100, 100), wagon()]);
      session.selection.set(["ann"]);
      const next = () => press(session, "thing") && session.selection.thing.id;
      expect([next(), next(), next()]).toEqual(["wagon", "loot", "wagon"]);
      vi.stubGlobal("document", { activeElement: null });
      press(session, "confirm");
      vi.unstubAllGlobals();
      await settled();
      expect(sent()).toEqual(["takeThing"]);
    });

    test("the GM carries and turns the selected thing, and not the selected figure", async () => {
      const { story, session, first } = sitAt([wagon()], { sender: GM, begun: false });
      session.selection.set(["bob"]);
      for (const key of ["thing", "left", "left", "confirm"]) press(session, key);
      await settled();
      press(session, "turn", true);
      await settled();
      expect([first().at, first().facing]).toEqual([{ x: 38, y: 40 }, 315]);
      expect(story.figure("bob")).toMatchObject({ at: { x: 40, y: 64.25 }, facing: 0 });
    });
  });

  test("a figure's base is pointed at before a thing, but not the margin round it", () => {
    const { view } = sitAt([wagon()]).session;
    const found = [42.9, 43.2, 36.5, 35.5].map((x) => thingAt(view, { x, y: 40 }, 1)?.id);
    expect(found).toEqual(["wagon", undefined, "wagon", undefined]);
  });

  test("a thing that a hidden figure holds shows to its own side alone", () => {
    const signs = (sender) => {
      const { session, story, tipOn } = sitAt([wagon(HELD)], { sender, ann: { hidden: true } });
      return [
        thingAt(session.view, { x: 40, y: 40 }, 0) !== undefined,
        tipOn("wagon") !== undefined,
        press(session, "thing"),
        htmlOf(session, ReplayTable, { battle: story.battle }).includes("sc-thing"),
      ];
    };
    expect([signs(RED), signs(BLUE)]).toEqual([Array(4).fill(true), Array(4).fill(false)]);
  });

  test("a plan shows a thing turned by its facing, unless its holder is hidden or in reserve", () => {
    const { battle } = sitAt([wagon({ ...HELD, facing: 270 })]).story;
    const shows = (fields) =>
      paintThumbnail({
        ...battle,
        figures: battle.figures.map((each) => (each.id === "ann" ? { ...each, ...fields } : each)),
      }).includes("translate(40 40) rotate(270)");
    expect([{}, { hidden: true }, { presence: "reserve" }].map(shows)).toEqual([true, false, false]);
  });
});

test.each([
  ["along a road that runs east, away from its nearer end", { x: 2, y: 14 }, 270],
  ["the other way at the other end", { x: 190, y: 14 }, 90],
  ["the middle of the table, off the road", { x: 100, y: 180 }, 180],
  ["the middle, to the nearest eighth of a turn", { x: 30, y: 40 }, 315],
])("a new thing faces %s", (_, at, facing) => {
  expect(facingOfNewThing(table({ areas: [area(0, 10, 200, 18, { look: "road" })] }), at)).toBe(facing);
});
