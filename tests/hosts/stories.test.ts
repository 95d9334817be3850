/** Two stories, built and played through the screens alone. Between them they use every trigger and every effect. */
import { describe, expect, test } from "vitest";
import { eventSchema } from "../../src/rules/scenario/scenario-event.ts";
import { shoot } from "../browser.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { control, dropSquad, enter, openTab, press } from "./set-up.ts";

async function newTable(gm, ruleset) {
  const { page } = gm;
  await gm.openScreen("newTable");
  await page.locator('[name="ruleset"]').selectOption(ruleset);
  await page.locator('[name="width"]').fill("90");
  await page.locator('[name="height"]').fill("60");
  await page.locator('[name="height"]').press("Enter");
  await openTab(gm, "aims");
  await gm.showAll();
  await press(gm, "addObjective");
  await gm.accepted(() => gm.click({ x: 45, y: 30 }));
  await openTab(gm, "squads");
}

/** Adds an event, without the trigger that a new one has, and returns the means to fill it in. */
async function newEvent(gm, name) {
  await gm.press("addEvent");
  const box = gm.page.locator('.sc-set-up details:has([name="addEffect"])').last();
  const last = (field) => box.locator(`[name="${field}"]`).last();
  const type = (field, text) => gm.accepted(() => enter(last(field), text));
  const pick = (field, option) => gm.accepted(() => last(field).selectOption(option));
  const dropFirstOf = (within) =>
    gm.accepted(() => within.locator('.sc-condition [name="removeItem"]').first().click());
  await type("name", name);
  await dropFirstOf(box);
  return {
    type,
    pick,
    tick: (field) => gm.accepted(() => last(field).click()),
    when: (label) => pick("addCondition", { label }),
    whenInGroup: (label) =>
      gm.accepted(() =>
        box.locator('.sc-inner-conditions [name="addCondition"]').last().selectOption({ label }),
      ),
    dropFirstInGroup: () => dropFirstOf(box.locator(".sc-inner-conditions").last()),
    effect: (label) => pick("addEffect", { label }),
  };
}

async function eventsSoFar(gm) {
  const { entries } = await gm.journal();
  return entries.flatMap(({ events }) =>
    events.flatMap((each) => (each.note === "eventHappens" ? each.values.event : [])),
  );
}

/** Red crosses a guarded ford. Night falls, the relief comes, and at dawn the ford is lost to a raid. */
async function theFord(gm, host) {
  await newTable(gm, "colonial");
  const scouts = await dropSquad(gm, "side1", { private: 1 }, { x: 33, y: 30 });
  await dropSquad(gm, "side2", { warrior: 2 }, { x: 80, y: 10 });
  const relief = await dropSquad(gm, "side1", { lancer: 2 }, { x: 20, y: 50 });
  await openTab(gm, "terrain");
  await press(gm, "draw", "wood");
  await press(gm, "shape", "piece");
  await gm.accepted(() => gm.click({ x: 65, y: 48 }));
  await openTab(gm, "story");

  const alarm = await newEvent(gm, "Alarm");
  await alarm.when("A place is entered");
  await alarm.effect("Terrain changes");
  await alarm.effect("A message");
  await alarm.type("text", "They have fired the wood!");
  const dusk = await newEvent(gm, "Dusk");
  await dusk.when("A phase begins");
  await dusk.pick("phase", "side2");
  await dusk.effect("Reserves arrive");
  await dusk.effect("The weather changes");
  await gm.accepted(() => control(gm, "weather", "night").last().click());
  const raid = await newEvent(gm, "Raid");
  await raid.when("There is a figure that…");
  await raid.when("All of several…");
  await raid.whenInGroup("A die is rolled");
  await raid.type("needs", 1);
  await raid.effect("The battle ends");
  await raid.pick("winner", "side2");
  await shoot(gm.page, `the ford ${host.name}`);
  await gm.accepted(() => press(gm, "begin"));

  await gm.showAll();
  await gm.accepted(() => gm.drag(`${scouts}-1`, { x: 42, y: 30 }));
  expect([await eventsSoFar(gm), (await gm.battle()).table.areas]).toEqual([["Alarm"], []]);
  await gm.page.getByText("They have fired the wood!").first().waitFor({ state: "attached" });
  await gm.press("takeTurn", "endMove");
  await gm.press("answer");
  expect((await gm.figure(`${relief}-1`)).presence).toBe("table");
  expect([await eventsSoFar(gm), (await gm.battle()).conditions.sight]).toEqual([["Alarm", "Dusk"], 25]);
  await gm.press("takeTurn", "endMove");
  expect((await gm.battle()).result).toMatchObject({ winners: ["side2"], reason: "event" });
}

/** Whoever holds the shrine once the raiders have lost their chief or half their band earns the points that win. */
async function theShrine(gm, host) {
  await newTable(gm, "heroic");
  await dropSquad(gm, "side1", { swordsman: 2 }, { x: 45, y: 30 });
  const raiders = await dropSquad(gm, "side2", { warlord: 1, raider: 1 }, { x: 80, y: 10 });
  await openTab(gm, "story");

  const rout = await newEvent(gm, "Rout");
  await rout.when("A place is held");
  await rout.when("Any of several…");
  await rout.whenInGroup("Someone falls");
  await rout.whenInGroup("Something reaches a place");
  await rout.whenInGroup("A squad breaks");
  await rout.pick("squad", raiders);
  await rout.dropFirstInGroup();
  await rout.effect("A new aim");
  await rout.pick("aim", { label: "Points from the GM" });
  await rout.type("points", 2);
  await rout.tick("replaces");
  const victory = await newEvent(gm, "Victory");
  await victory.when("Points are reached");
  await victory.type("points", 6);
  await victory.when("A round begins");
  await victory.tick("not");
  await victory.effect("The battle ends");
  await shoot(gm.page, `the shrine ${host.name}`);
  await gm.accepted(() => press(gm, "begin"));
  while ((await gm.battle()).pending) await gm.press("answer");
  expect(await eventsSoFar(gm)).toEqual([]);

  await gm.showAll();
  await gm.click((await gm.battle()).figures.find(({ name }) => name.endsWith("raider")).id);
  await gm.page.locator(".sc-by-hand-tools summary").click();
  await gm.accepted(() => gm.page.locator('.sc-by-hand-tools [name="remove"]').click());
  expect(await eventsSoFar(gm)).toEqual(["Rout", "Victory"]);
  await gm.page.locator(".sc-aims[open]", { hasText: "The GM's award" }).first().waitFor();
  // 3 for the shrine and 1 for the raider are kept from the replaced aims, and the award adds 2.
  expect((await gm.battle()).result).toEqual({
    winners: ["side1"],
    reason: "event",
    points: { side1: 6, side2: 0 },
  });
}

/** The kinds that a list's own items can have, without those that are nested in them. */
const ownKindsOf = (list) => list.unwrap().element.options.map(({ shape }) => shape.kind.value);

describe.each(HOSTS.slice(0, 2))("on $name", (host) => {
  const play = useHost(host);

  test("a GM builds two stories and plays each to the result that it names", async () => {
    const used = new Set();
    for (const story of [theFord, theShrine])
      await play(undefined, {}, async ({ gm }) => {
        await story(gm, host);
        await gm.page.locator(".sc-summary").waitFor();
        await shoot(gm.page, `${story.name} result ${host.name}`);
        JSON.stringify(
          (await gm.battle()).events,
          (key, value) => (key === "kind" && used.add(value), value),
        );
      });
    const { triggers, effects } = eventSchema.shape;
    expect([triggers, effects].flatMap(ownKindsOf).filter((kind) => !used.has(kind))).toEqual([]);
  });
});
